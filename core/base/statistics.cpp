#include "core/base/statistics.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rpd {

double quantile(std::vector<double>& values, double share) {
    const auto rank = std::min(static_cast<Index>(share * static_cast<double>(values.size())), std::ssize(values) - 1);
    std::ranges::nth_element(values, values.begin() + rank);
    return values[rank];
}

double gaussianQuantile(double share) {
    double low = -40;
    double high = 40;
    while (high - low > 1e-12) {
        const double middle = (low + high) / 2;
        (std::erfc(-middle / std::numbers::sqrt2) < 2 * share ? low : high) = middle;
    }
    return (low + high) / 2;
}

Sorted::Sorted(std::vector<double> values) : values_(std::move(values)) {
    std::erase_if(values_, [](double value) { return std::isnan(value); });
    if (!std::ranges::is_sorted(values_)) {
        hwy::VQSort(values_.data(), values_.size(), hwy::SortAscending());
    }
}

double Sorted::at(double share) const {
    // A tie between two ranks goes to the inner one, which is the safer against outliers.
    const double position = share * static_cast<double>(size() - 1);
    return values_.empty() ? 0 : values_[std::llround(position + (share > 0.5 ? -1e-6 : 1e-6))];
}

Sorted Sorted::negated() const {
    std::vector<double> mirrored(values_.rbegin(), values_.rend());
    std::ranges::transform(mirrored, mirrored.begin(), std::negate());
    return Sorted(std::move(mirrored));
}

Sorted Sorted::withoutAtom() const {
    constexpr Index fewest = 8;
    const double median = at(0.5);
    std::vector<double> others = values_;
    std::erase_if(others, [median](double value) { return std::abs(value - median) <= 1e-9 * std::abs(median); });
    return std::ssize(others) >= fewest && 3 * std::ssize(others) <= 2 * size() ? Sorted(std::move(others)) : *this;
}

} // namespace rpd
