#pragma once

#include "core/base/statistics.h"

namespace rpd {

/// How closely the shape of the bulk is followed.
enum class Grain {
    /// As closely as the points allow: a step off a tight relation, or a rare value, is a long way.
    Fine,
    /// As far as a real table can be trusted: relations are blurred a little, and a rare category is near.
    Coarse
};

/// A robust standard deviation of a column's values. It is 0 only when they are all the same.
[[nodiscard]] double columnSpread(const Sorted& values, Grain grain);

/// The standard deviation that a Gaussian with the same median absolute deviation has.
[[nodiscard]] double medianDeviation(const Sorted& values);

/// Whether most of the values are one and the same, as in a 0/1 flag or a count of rare events.
[[nodiscard]] bool isTied(const Sorted& values);

/// Whether they have fewer than eight different values, and so are categories or grades rather than a scale.
[[nodiscard]] bool hasFewLevels(std::span<const double> ascending);

} // namespace rpd
