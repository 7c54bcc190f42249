#pragma once

#include "core/geometry/local_hull.h"

#include <optional>

namespace rpd {

/// The hull of points of rank 3, given in the local coordinates of their span. Its triangles are found first and
/// merged once, which takes near-linear time however large the flat faces are; Qhull merges after each point.
/// Returns nothing if the points are so thin beside their rounding that merging leaves no solid.
[[nodiscard]] std::optional<LocalHull> solidHull(const Points& local, const AffineSpan& span,
                                                 const QhullRun::Watcher& watcher);

} // namespace rpd
