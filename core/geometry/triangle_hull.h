#pragma once

#include "core/geometry/qhull_run.h"

#include <array>

namespace rpd {

/// Points in space whose coordinates are whole numbers of at most 2⁵² in size, so that their differences are exact.
using GridPoints = std::vector<Eigen::Vector3d>;

struct Triangle {
    /// Indices of points, anticlockwise from outside.
    std::array<int, 3> corners;
    /// The triangle beyond the edge from each corner to the next.
    std::array<int, 3> across;
};

/// Outward and twice as long as the triangle's area. Each entry is correctly rounded, however thin the triangle is.
[[nodiscard]] Eigen::Vector3d exactNormal(const GridPoints& points, const Triangle& triangle);

/// The boundary of the points' convex hull, by Quickhull (Barber, Dobkin and Huhdanpaa) with exact signs, so that
/// coplanar points need no special care. `start` names four points that span space. A point within `tolerance` of a
/// vertex counts as that vertex.
[[nodiscard]] std::vector<Triangle> triangleHull(const GridPoints& points, std::array<int, 4> start, double tolerance,
                                                 const QhullRun::Watcher& watcher);

} // namespace rpd
