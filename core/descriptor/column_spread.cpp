#include "core/descriptor/column_spread.h"

#include <algorithm>
#include <cmath>

namespace rpd {
namespace {

/// How far each value that is not the median lies from it.
std::vector<double> stepsFromMedian(const Sorted& values) {
    const double median = values.at(0.5);
    std::vector<double> steps;
    for (const double value : values.values()) {
        if (differ(median, value)) {
            steps.push_back(std::abs(value - median));
        }
    }
    return steps;
}

/// The quantiles of a tied column see nothing of its other values, so their usual step from the median sets the
/// spread. The rarer they are the farther out they lie, though more slowly than by a standard deviation.
double tiedSpread(const Sorted& values, Grain grain) {
    const std::vector<double> steps = stepsFromMedian(values);
    if (steps.empty()) {
        return 0;
    }
    double step = Vector::Map(steps.data(), std::ssize(steps)).stableNorm() / std::sqrt(std::ssize(steps));
    if (steps.size() <= 2 && values.size() >= 8 * std::ssize(steps)) {
        // So few cannot vouch for their own size.
        step = std::min(std::ranges::min(steps), std::max(1.0, std::abs(values.at(0.5))));
    }
    const double share = static_cast<double>(steps.size()) / static_cast<double>(values.size());
    const double rarity = std::pow(share, 0.4);
    return step * (grain == Grain::Coarse ? std::max(rarity, 0.5) : rarity);
}

} // namespace

double columnSpread(const Sorted& values, Grain grain) {
    if (values.size() == 0 || isTied(values)) {
        return tiedSpread(values, grain);
    }
    // A wide range is steadier than the quartiles on lumpy columns. The bound is for a large share of gross
    // outliers, which a coarse fit has set aside before.
    constexpr double gaussianRange = 3.29;
    const double spread = (values.at(0.95) - values.at(0.05)) / gaussianRange;
    return grain == Grain::Coarse ? spread
                                  : std::min(spread, 20 * (values.at(0.75) - values.at(0.25)) + 1e-12 * spread);
}

double medianDeviation(const Sorted& values) {
    const double median = values.at(0.5);
    std::vector<double> deviations(values.size());
    std::ranges::transform(values.values(), deviations.begin(), [&](double value) { return std::abs(value - median); });
    return deviations.empty() ? 0 : 1.4826 * quantile(deviations, 0.5);
}

bool isTied(const Sorted& values) {
    const double median = values.at(0.5);
    return 5 * std::ranges::count_if(values.values(), [&](double value) { return !differ(median, value); }) >
           3 * values.size();
}

bool hasFewLevels(std::span<const double> ascending) {
    constexpr int scale = 8;
    int levels = 1;
    for (std::size_t i = 1; i < ascending.size() && levels < scale; ++i) {
        levels += differ(ascending[i - 1], ascending[i]) ? 1 : 0;
    }
    return levels < scale;
}

} // namespace rpd
