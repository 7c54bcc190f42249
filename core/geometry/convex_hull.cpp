#include "core/geometry/convex_hull.h"

#include "core/base/random.h"
#include "core/geometry/far_value.h"
#include "core/geometry/local_hull.h"
#include "core/geometry/scaling_distance.h"

#include <Eigen/QR>

#include <algorithm>
#include <format>
#include <limits>
#include <numeric>

namespace rpd {
namespace {

using Eigen::placeholders::all;
using Rows = std::vector<Index>;

/// Throws once the budget is spent or a stop is asked for.
QhullRun::Watcher watcherFor(const PointsView& points, const HullBudget& budget, const Progress& progress) {
    return [&, start = std::chrono::steady_clock::now()](Index facets, std::size_t bytes) {
        progress.check();
        const double spent = (std::chrono::steady_clock::now() - start) / budget.time;
        if (spent > 1 || bytes > budget.bytes) {
            throw OverBudget(std::format(
                "The exact hull of {} points in {} dimensions was stopped at its {}, with {} facets so far. {}",
                points.rows(), points.cols(),
                spent > 1 ? std::format("time budget of {:g} s", budget.time.count())
                          : std::format("memory budget of {} MB", budget.bytes >> 20U),
                facets,
                points.cols() > 3 ? "A hull's facets multiply with each dimension; use fewer columns, or the RPD."
                                  : "Very many of the points lie on the hull; use a sample of them, or the RPD."));
        }
        progress.advance(std::max(spent, static_cast<double>(bytes) / static_cast<double>(budget.bytes)));
    };
}

Mesh meshOf(const PointsView& points, const ConvexHull& hull, LocalHull& local) {
    Mesh mesh{.dimension = static_cast<int>(hull.rank), .vertices = Points::Zero(std::ssize(hull.vertices), 3)};
    mesh.vertices.leftCols(points.cols()) = points(hull.vertices, all);
    std::vector<int> positions(points.rows());
    for (int i = 0; i < std::ssize(hull.vertices); ++i) {
        positions[hull.vertices[i]] = i;
    }
    for (std::vector<int>& corners : local.corners) {
        std::ranges::transform(corners, corners.begin(), [&](int row) { return positions[row]; });
        mesh.facets.push_back({std::move(corners), static_cast<int>(mesh.facets.size())});
    }
    orient(mesh, hull.facets.normals);
    return mesh;
}

ConvexHull hullOfAll(const PointsView& points, const QhullRun::Watcher& watcher) {
    const Index dimension = points.cols();
    const AffineSpan span = affineSpan(points, [&] { watcher(0, 0); });
    const Index rank = span.rank();
    LocalHull local = localHull(points, span, watcher);
    ConvexHull hull{.rank = rank, .vertices = std::move(local.vertices)};
    hull.equations.normals.resize(0, dimension);
    if (rank == dimension) {
        hull.facets.normals = local.normals * span.toLocal.transpose();
        // The rows of `axes` differ in scale, which a factorisation would lose digits to.
        const Vector scales = span.axes.rowwise().stableNorm();
        const double stretch =
            scales.prod() * (scales.cwiseInverse().asDiagonal() * span.axes).householderQr().absDeterminant();
        hull.volume = stretch * local.volume;
        hull.area = stretch * local.areas.dot(hull.facets.normals.rowwise().stableNorm());
    } else {
        const Eigen::HouseholderQR<Eigen::MatrixXd> factors(span.axes);
        const Eigen::MatrixXd basis = factors.householderQ();
        const auto triangle = factors.matrixQR().topRows(rank);
        hull.facets.normals = (basis.leftCols(rank) *
                               triangle.transpose().triangularView<Eigen::Lower>().solve(local.normals.transpose()))
                                  .transpose();
        hull.equations.normals = basis.rightCols(dimension - rank).transpose();
        hull.area = rank > 0 && rank == dimension - 1 ? 2 * local.volume * std::abs(triangle.diagonal().prod()) : 0;
    }
    hull.equations.offsets = hull.equations.normals * span.origin;
    hull.facets.offsets.resize(hull.facets.size());
    for (Index j = 0; j < hull.facets.size(); ++j) {
        hull.facets.normals.row(j).stableNormalize();
        hull.facets.offsets[j] = hull.facets.normals.row(j).dot(points.row(local.anchors[j]));
    }
    if (dimension <= 3) {
        hull.mesh = meshOf(points, hull, local);
    }
    return hull;
}

/// The rows that are not well inside the hull of a sample, which alone can be vertices; or nothing, if that hull is
/// flat, or blurred by a far value, or has too many of the sample as its vertices to be of use.
std::optional<Rows> outerRows(const PointsView& points, const QhullRun::Watcher& watcher, const Progress& progress) {
    const auto wanted = static_cast<Index>(4 * std::sqrt(static_cast<double>(points.rows())));
    const Points sample = points(Random(0).stratifiedSample(points.rows(), wanted), all);
    if (farValue(sample)) {
        return std::nullopt;
    }
    const ConvexHull inner = hullOfAll(sample, watcher);
    if (inner.rank < points.cols() || 2 * std::ssize(inner.vertices) > sample.rows()) {
        return std::nullopt;
    }
    constexpr double margin = 1e-4;
    const Vector center = sample(inner.vertices, all).colwise().mean();
    const Vector sizes = inner.facets.normals.cwiseAbs() * sample.cwiseAbs().colwise().maxCoeff().transpose();
    if ((margin * inner.facets.slacks(center).array() <= 64 * std::numeric_limits<double>::epsilon() * sizes.array())
            .any()) {
        return std::nullopt;
    }
    Rows rows;
    constexpr Index blockSize = 1 << 22;
    for (Index first = 0; first < points.rows(); first += blockSize) {
        const auto block = points.middleRows(first, std::min(blockSize, points.rows() - first));
        const Vector distances = scalingDistances(inner.facets, center, block, progress.silent()).distances;
        for (Index i = 0; i < distances.size(); ++i) {
            if (distances[i] > 1 - margin) {
                rows.push_back(first + i);
            }
        }
    }
    return rows;
}

ConvexHull checkedHull(const PointsView& points, const QhullRun::Watcher& watcher, const RowNumbers& rowOf) {
    if (const std::optional<Cell> far = farValue(points)) {
        throw InvalidInput(std::format(
            "Row {} (counting from 0) holds {:g}, which is so far from the other rows that an exact hull would lose "
            "their shape to rounding. If that value marks missing data, remove the rows that hold it.",
            rowOf(far->row), points(far->row, far->column)));
    }
    return hullOfAll(points, watcher);
}

ConvexHull filteredHull(const PointsView& points, const QhullRun::Watcher& watcher, const Progress& progress,
                        const RowNumbers& rowOf) {
    const bool worthwhile = points.cols() <= 4 && points.rows() >= 8192;
    const std::optional<Rows> rows = worthwhile ? outerRows(points, watcher, progress) : std::nullopt;
    if (!rows) {
        return checkedHull(points, watcher, rowOf);
    }
    const Points outer = points(*rows, all);
    const RowNumbers rowOfOuter = [&](Index row) { return rowOf((*rows)[row]); };
    ConvexHull hull = 2 * outer.rows() < points.rows() ? filteredHull(outer, watcher, progress, rowOfOuter)
                                                       : checkedHull(outer, watcher, rowOfOuter);
    std::ranges::transform(hull.vertices, hull.vertices.begin(), [&](Index row) { return (*rows)[row]; });
    return hull;
}

} // namespace

ConvexHull convexHull(const PointsView& points, const HullBudget& budget, const Progress& progress,
                      const RowNumbers& rowOf) {
    if (points.size() == 0) {
        throw InvalidInput("A convex hull needs at least one point.");
    }
    return filteredHull(points, watcherFor(points, budget, progress), progress, rowOf ? rowOf : std::identity());
}

std::string explain(const ConvexHull& hull) {
    const Index dimension = hull.facets.dimension();
    if (hull.rank == dimension) {
        return {};
    }
    switch (hull.rank) {
    case 0:
        return "All the points are in one place, so their hull is that point.";
    case 1:
        return "The points lie on a line, so their hull is a segment.";
    case 2:
        return "The points lie in a plane, so their hull is a polygon with no volume.";
    default:
        return std::format("The points span only {} of their {} dimensions, so their hull has no volume.", hull.rank,
                           dimension);
    }
}

} // namespace rpd
