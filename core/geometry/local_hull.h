#pragma once

#include "core/geometry/affine_span.h"
#include "core/geometry/qhull_run.h"

namespace rpd {

/// A convex hull in the local coordinates of its points' span, where it has full dimension.
struct LocalHull {
    /// For each facet: its outward unit normal, its measure, and a row of the points that lies on it.
    Points normals = {};
    Vector areas = {};
    std::vector<Index> anchors = {};
    /// Up to rank 3, each facet's rows of the points, in order around it.
    std::vector<std::vector<int>> corners = {};
    /// Ascending.
    std::vector<Index> vertices = {};
    double volume = 0;
};

/// In closed form for a point, a segment and a simplex, by `solidHull` at rank 3, and otherwise by Qhull.
[[nodiscard]] LocalHull localHull(const PointsView& points, const AffineSpan& span, const QhullRun::Watcher& watcher);

} // namespace rpd
