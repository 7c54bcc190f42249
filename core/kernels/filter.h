#pragma once

#include "core/base/points.h"

#include <cstdint>
#include <vector>

namespace rpd::kernels {

/// Coordinates (x − origin) / scales, in which a few digits say much about a point.
struct Frame {
    Vector origin = {};
    Vector scales = {};
};

/// How a filter rounds vectors of length at most 1. Either way they are held in 32-bit words: a float each, or two
/// 16-bit integers, which multiply twice as fast and have a third of the digits.
enum class Precision { Float, Short };

/// What stands for 1 in a 16-bit integer. It leaves the room that rounding needs, there and in 32-bit sums.
inline constexpr float shortUnit = 32'000;

[[nodiscard]] Index wordCount(Index dimension, Precision precision);

/// A bound on the error of a filter's product of two vectors of length at most 1.
[[nodiscard]] float tolerance(Index dimension, Precision precision);

/// Short where its error is small beside the spread of these points along `directions`, which are given in the frame.
[[nodiscard]] Precision choosePrecision(const PointsView& points, const Frame& frame, const Points& directions);

/// The same for finding one rank along each direction, where a few in which the points are thin can cost the most.
[[nodiscard]] Precision choosePrecisionForRank(const PointsView& points, const Frame& frame, const Points& directions,
                                               Index rank);

/// The kernels take this many directions at a time.
inline constexpr Index groupSize = 6;

/// Directions of length at most 1, rounded for a filter. The last is repeated to fill its group.
struct RoundedDirections {
    RoundedDirections(const Points& directions, Precision precision);

    [[nodiscard]] const std::uint32_t* row(Index direction) const { return data.data() + direction * words; }

    Index words;
    Index groups;
    std::vector<std::uint32_t> data;
};

} // namespace rpd::kernels
