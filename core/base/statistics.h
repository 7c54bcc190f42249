#pragma once

#include "core/base/points.h"

#include <span>
#include <vector>

namespace rpd {

/// The value below which `share` of the values lie. It reorders them, and there must be some.
[[nodiscard]] double quantile(std::vector<double>& values, double share);

/// The value below which `share` of a standard Gaussian lies, for a share strictly between 0 and 1.
[[nodiscard]] double gaussianQuantile(double share);

/// Values in ascending order, for many quantiles of the same ones.
class Sorted {
public:
    /// NaNs are dropped.
    explicit Sorted(std::vector<double> values);

    [[nodiscard]] Index size() const { return std::ssize(values_); }
    [[nodiscard]] double operator[](Index rank) const { return values_[rank]; }
    [[nodiscard]] std::span<const double> values() const { return values_; }
    /// The value nearest to that share of the way from the least to the greatest; 0 when there are none. Negating
    /// the values mirrors it, but for a median of an even number.
    [[nodiscard]] double at(double share) const;
    /// Of the values with their signs changed.
    [[nodiscard]] Sorted negated() const;
    /// Without an atom: one value at the median that a third or more of them share, such as that of a table's all-zero
    /// rows. An atom says nothing about the spread of the others, unless they are too few to have one.
    [[nodiscard]] Sorted withoutAtom() const;

private:
    std::vector<double> values_;
};

/// Whether two values differ in more than their last bits, unlike 0.3 and 0.1 + 0.2.
[[nodiscard]] inline bool differ(double first, double second) {
    return std::abs(first - second) > 4e-16 * std::abs(first);
}

} // namespace rpd
