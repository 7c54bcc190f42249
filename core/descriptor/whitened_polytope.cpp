#include "core/descriptor/whitened_polytope.h"

#include "core/geometry/linear_program.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <cmath>
#include <limits>

namespace rpd {

WhitenedPolytope::WhitenedPolytope(const HalfSpaces& polytope, const TrainingSet& training)
    : whitening_(training.bulk(Grain::Fine).whitening) {
    const Points normals = whitenedNormals(polytope.normals);
    spreads_ = normals.rowwise().stableNorm();
    whitened_ = {spreads_.cwiseInverse().asDiagonal() * normals,
                 polytope.slacks(whitening_.center).cwiseQuotient(spreads_)};
}

Points WhitenedPolytope::whitenedNormals(const Points& normals) const {
    return whitening_.timesPower(normals * whitening_.scales.asDiagonal(), 0.5);
}

Vector WhitenedPolytope::ownPoint(const Vector& whitened) const {
    return whitening_.center +
           whitening_.scales.cwiseProduct(whitening_.timesPower(whitened.transpose(), 0.5).transpose());
}

std::optional<WhitenedPolytope::DeepestPoint> WhitenedPolytope::deepest(const Vector& weights, double limit,
                                                                        const Progress& progress) const {
    const Index dimension = whitened_.dimension();
    const Index size = whitened_.size();
    const Vector depthAxis = Vector::Unit(dimension + 1, dimension);
    Points rows(size + 1, dimension + 1);
    rows << whitened_.normals, weights, depthAxis.transpose();
    Vector bounds(size + 1);
    bounds << whitened_.offsets, limit;
    const Index used = std::isinf(limit) ? size : size + 1;
    const auto best = LinearProgram(rows.topRows(used), bounds.head(used), progress).maximise(depthAxis);
    if (!best) {
        return std::nullopt;
    }
    return DeepestPoint{ownPoint(best->head(dimension)), (*best)[dimension]};
}

WhitenedPolytope::DeepestPoint WhitenedPolytope::deepestPoint(const Progress& progress) const {
    const auto found = deepest(Vector::Ones(whitened_.size()), 1, progress);
    return found.value_or(DeepestPoint{whitening_.center, std::min(1.0, whitened_.offsets.minCoeff())});
}

std::optional<Vector> WhitenedPolytope::chebyshevCenter(const Progress& progress) const {
    const auto found =
        deepest(spreads_.minCoeff() * spreads_.cwiseInverse(), std::numeric_limits<double>::infinity(), progress);
    return found ? std::optional(found->point) : std::nullopt;
}

std::optional<Points> WhitenedPolytope::extremeVertices(const Points& objectives, const Progress& progress) const {
    // Runs of fixed length, each with a solver of its own, give the same vertices for any number of threads.
    constexpr Index runSize = 16;
    const Points whitened = whitenedNormals(objectives);
    Points vertices(objectives.rows(), objectives.cols());
    std::atomic<Index> solved = 0;
    tbb::parallel_for(Index{0}, objectives.rows(), runSize, [&](Index first) {
        LinearProgram program(whitened_.normals, whitened_.offsets, progress);
        for (Index row = first; row < std::min(first + runSize, objectives.rows()); ++row) {
            if (const auto best = program.maximise(whitened.row(row).stableNormalized())) {
                vertices.row(row) = ownPoint(*best);
                progress.advance(static_cast<double>(++solved) / static_cast<double>(objectives.rows()));
            }
        }
    });
    return solved == objectives.rows() ? std::optional(vertices) : std::nullopt;
}

} // namespace rpd
