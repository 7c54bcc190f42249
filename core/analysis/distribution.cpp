#include "core/analysis/distribution.h"

#include "core/base/random.h"
#include "core/base/statistics.h"

#include <hwy/contrib/sort/vqsort.h>
#include <tbb/combinable.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace rpd {
namespace {

using Block = tbb::blocked_range<Index>;

Block blocksOf(const Vector& distances) {
    return {0, distances.size(), 32'768};
}

/// What an axis needs to know of some distances.
struct Extent {
    double near = 1, bulk = 0, farthest = 0;

    /// Far points may take up a linear axis only so far that the bulk keeps a fifth of it.
    [[nodiscard]] double linearEnd(double threshold) const {
        const double least = 1.15 * std::max(1.0, std::isfinite(threshold) ? threshold : 1);
        return std::max(least, std::min(1.03 * farthest, 5 * std::max(bulk, least / 2)));
    }
};

Extent extentOf(const Vector& distances) {
    if (distances.size() == 0) {
        return {};
    }
    const Vector sampled = distances(Random(0).stratifiedSample(distances.size(), 1024));
    std::vector<double> sample(sampled.begin(), sampled.end());
    return {quantile(sample, 0.005), quantile(sample, 0.8),
            tbb::parallel_reduce(
                blocksOf(distances), 0.0,
                [&](const Block& block, double greatest) {
                    return std::max(greatest, distances.segment(block.begin(), block.end() - block.begin()).maxCoeff());
                },
                [](double first, double second) { return std::max(first, second); })};
}

} // namespace

double Histogram::at(double share) const {
    return lower > 0 ? lower * std::pow(upper / lower, share) : upper * share;
}

double plotRange(const Vector& distances, double threshold) {
    return extentOf(distances).linearEnd(threshold);
}

Bins binsFor(const Vector& distances, double threshold, const Vector* second) {
    // A bin lacks its upper end, and the points on the boundary are inside.
    constexpr double hair = 1 + 1e-12;
    const Extent own = extentOf(distances);
    const Extent other = second != nullptr ? extentOf(*second) : own;
    const double wanted = std::clamp(3 * std::sqrt(static_cast<double>(distances.size())), 30.0, 100.0);
    const double range = std::max(own.linearEnd(threshold), other.linearEnd(threshold));
    const double farthest = std::max(own.farthest, other.farthest);
    // The threshold has no say in this, so that the axis keeps its kind while it is dragged.
    if (farthest > 2 * std::max(own.linearEnd(1), other.linearEnd(1))) {
        const double low = std::log(std::clamp(own.near, 0.05, 0.5));
        const double high = std::log(std::clamp(1.2 * farthest, range, 1000 * range));
        const double width = (high - low) / wanted;
        const double below = std::ceil(-low / width);
        const double above = std::ceil(high / width);
        return {std::exp(above * width) * hair, static_cast<int>(below + above), std::exp(-below * width) * hair};
    }
    const double perUnit = std::round(wanted / range);
    if (perUnit < 1) {
        return {range, static_cast<int>(wanted)};
    }
    const double count = std::ceil(range * perUnit);
    return {count / perUnit * hair, static_cast<int>(count)};
}

Histogram histogram(const Vector& distances, const Bins& layout) {
    const double upper = layout.upper;
    const double lower = layout.lower;
    const int bins = layout.count;
    tbb::combinable<std::vector<Index>> partial([&] { return std::vector<Index>(bins + 1); });
    const double binsPerUnit = bins / (lower > 0 ? std::log(upper / lower) : upper);
    tbb::parallel_for(blocksOf(distances), [&](const Block& block) {
        Index* const counts = partial.local().data();
        // Finding the bins apart from counting them lets the compiler use vectors for it.
        std::array<int, 512> found{};
        for (Index first = block.begin(); first < block.end(); first += std::ssize(found)) {
            const Index size = std::min(std::ssize(found), block.end() - first);
            const auto run = distances.segment(first, size).array();
            Eigen::Map<Eigen::ArrayXi> places(found.data(), size);
            if (lower > 0) {
                places = ((run.max(lower) / lower).log() * binsPerUnit).min(bins - 1).cast<int>();
            } else {
                places = (run * binsPerUnit).min(bins - 1).cast<int>();
            }
            for (Index i = 0; i < size; ++i) {
                ++counts[run[i] <= upper ? found[i] : bins];
            }
        }
    });
    Histogram result{.upper = upper, .counts = std::vector<Index>(bins), .lower = lower};
    partial.combine_each([&](const std::vector<Index>& counts) {
        std::transform(result.counts.begin(), result.counts.end(), counts.begin(), result.counts.begin(), std::plus());
        result.beyond += counts.back();
    });
    return result;
}

SortedCurve sortedCurve(const Vector& distances) {
    Vector sorted = distances;
    hwy::VQSort(sorted.data(), sorted.size(), hwy::SortAscending());
    constexpr Index largest = 1000;
    const Index step = 1 + sorted.size() / 2000;
    SortedCurve curve;
    for (Index rank = 0; rank < sorted.size();
         rank = std::max(rank + 1, std::min(rank + step, sorted.size() - largest))) {
        curve.ranks.push_back(static_cast<double>(rank + 1));
        curve.distances.push_back(sorted[rank]);
    }
    return curve;
}

} // namespace rpd
