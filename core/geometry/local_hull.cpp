#include "core/geometry/local_hull.h"

#include "core/geometry/solid_hull.h"

#include <Eigen/LU>

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>

namespace rpd {
namespace {

/// The facet opposite a corner has the gradient of that corner's barycentric coordinate as its inward normal.
LocalHull simplex(const Points& local, std::vector<Index> corners) {
    const Index rank = local.cols();
    std::ranges::sort(corners);
    const Points rows = local(corners, Eigen::placeholders::all);
    const Eigen::PartialPivLU<Eigen::MatrixXd> edges(rows.bottomRows(rank).rowwise() - rows.row(0));
    LocalHull hull{.normals = Points(rank + 1, rank), .vertices = corners};
    hull.volume = std::exp(edges.matrixLU().diagonal().array().abs().log().sum() -
                           Eigen::ArrayXd::LinSpaced(rank, 1, static_cast<double>(rank)).log().sum());
    hull.normals.bottomRows(rank) = -edges.inverse().transpose();
    hull.normals.row(0) = -hull.normals.bottomRows(rank).colwise().sum();
    hull.areas = static_cast<double>(rank) * hull.volume * hull.normals.rowwise().norm();
    hull.normals.rowwise().normalize();
    for (Index opposite = 0; opposite <= rank; ++opposite) {
        hull.anchors.push_back(corners[opposite == 0 ? 1 : 0]);
        if (rank <= 3) {
            std::vector<int>& facet = hull.corners.emplace_back(corners.begin(), corners.end());
            facet.erase(facet.begin() + opposite);
        }
    }
    return hull;
}

/// Whether every point is one of the corners.
bool onlyCorners(const PointsView& points, const std::vector<Index>& corners) {
    const auto rows = points.rowwise();
    return std::all_of(rows.begin(), rows.end(), [&](const auto& point) {
        return std::ranges::any_of(corners, [&](Index corner) { return point == points.row(corner); });
    });
}

} // namespace

LocalHull localHull(const PointsView& points, const AffineSpan& span, const QhullRun::Watcher& watcher) {
    const Index rank = span.rank();
    if (rank == 0) {
        return {.vertices = {0}};
    }
    Points local = (points.rowwise() - span.origin.transpose()) * span.toLocal;
    if (rank == 1) {
        std::vector<Index> ends(2);
        local.col(0).minCoeff(ends.data());
        local.col(0).maxCoeff(&ends[1]);
        return simplex(local, ends);
    }
    if (onlyCorners(points, span.corners)) {
        return simplex(local, span.corners);
    }
    if (std::optional<LocalHull> solid = rank == 3 ? solidHull(local, span, watcher) : std::nullopt) {
        return std::move(*solid);
    }
    const Vector inside = local(span.corners, Eigen::placeholders::all).colwise().mean();
    // Points far from the origin were rounded more coarsely than their local coordinates let Qhull know.
    const bool coarse = span.noise > 16 * static_cast<double>(rank) * std::numeric_limits<double>::epsilon();
    const QhullRun run(std::move(local), coarse ? std::format("FA E{:.3g}", span.noise) : "FA", watcher);
    LocalHull hull{.normals = Points(run.facetCount(), rank), .areas = Vector(run.facetCount())};
    std::vector<int> facetsAt(points.rows());
    run.forEachFacet([&](const QhullRun::Facet& facet) {
        const Index index = std::ssize(hull.anchors);
        hull.normals.row(index) = facet.normal;
        hull.areas[index] = facet.area;
        hull.volume += facet.area * (facet.offset - facet.normal.dot(inside)) / static_cast<double>(rank);
        hull.anchors.push_back(facet.corners.front());
        if (rank <= 3) {
            hull.corners.push_back(facet.corners);
        }
        for (const int corner : facet.corners) {
            ++facetsAt[corner];
        }
    });
    for (Index row = 0; row < points.rows(); ++row) {
        // Above 3-d, merging can leave Qhull a vertex in the middle of an edge or a face.
        if (facetsAt[row] >= (rank > 3 ? rank : 1)) {
            hull.vertices.push_back(row);
        }
    }
    return hull;
}

} // namespace rpd
