#pragma once

#include "core/base/points.h"

#include <vector>

namespace rpd {

/// The least distance that at most `share` of the distances exceed, to the nearest point.
[[nodiscard]] double topShareThreshold(const Vector& distances, double share);

/// Takes `count` of the points out at random. They are the same for every seed, so that all fits share the rest.
[[nodiscard]] std::vector<Index> holdOut(std::vector<Index>& points, Index count);

/// The fewest held-out points that can calibrate a false-alarm rate.
[[nodiscard]] double calibrationSize(double rate);

/// Split conformal calibration: a fresh point like the held-out ones exceeds the result with a chance of at most
/// `rate`. There must be at least calibrationSize(rate) of them.
[[nodiscard]] double conformalThreshold(std::vector<double> heldOutDistances, double rate);

} // namespace rpd
