#pragma once

#include "core/base/statistics.h"

#include <string>

namespace rpd {

struct ReasonedThreshold {
    double value = 1;
    /// A line for the user on what was seen.
    std::string reason = {};
};

/// The distance that ordinary points don't reach, going by the middle of their distances.
[[nodiscard]] double ordinaryReach(const Sorted& distances);

/// The distances, or enough of them to tell their quantiles.
[[nodiscard]] Sorted sampleDistances(const Vector& distances);

/// Flags what lies above the lowest gap in the distances that the tail below it doesn't explain, and whatever is very
/// far. Nothing within `reach` is flagged, and there is no quota. Where nothing is, the threshold is the distance at
/// which one more point would be. `sample` is from sampleDistances. Multiplying all distances changes no flag.
/// In a `scan` only a gap counts, since its limbs and treetops may reach any distance.
[[nodiscard]] ReasonedThreshold automaticThreshold(const Vector& distances, const Sorted& sample, double reach,
                                                   bool scan = false);

} // namespace rpd
