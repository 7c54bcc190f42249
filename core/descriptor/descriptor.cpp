#include "core/descriptor/descriptor.h"

#include "core/base/random.h"
#include "core/base/tasks.h"
#include "core/descriptor/directions.h"
#include "core/descriptor/whitened_polytope.h"
#include "core/geometry/boundedness.h"
#include "core/geometry/intersection.h"

#include <algorithm>
#include <format>
#include <limits>

namespace rpd {
namespace {

/// For each half-space, how much of a point's slack may be rounding.
Vector slackNoise(const HalfSpaces& polytope, const Vector& point) {
    constexpr double roundings = 64 * std::numeric_limits<double>::epsilon();
    return (roundings * (polytope.normals.cwiseAbs() * point.cwiseAbs())).cwiseMax(1e-270);
}

bool strictlyInside(const HalfSpaces& polytope, const Vector& point) {
    return (polytope.slacks(point).array() > slackNoise(polytope, point).array()).all();
}

/// Whether no facet is much nearer to the point than both the other facets and the points' spread are. Each slack is
/// measured in the spread along its own normal, so units don't matter.
bool wellInside(const HalfSpaces& polytope, const Vector& point, const Points& points) {
    if (!strictlyInside(polytope, point)) {
        return false;
    }
    const Points sample = points(Random(0).stratifiedSample(points.rows(), 15), Eigen::placeholders::all);
    Points along = (polytope.normals * (sample.rowwise() - point.transpose()).transpose()).cwiseAbs();
    Vector depths = polytope.slacks(point);
    constexpr double share = 0.05;
    for (Index j = 0; j < polytope.size(); ++j) {
        auto row = along.row(j);
        const Index middle = row.size() / 2;
        if ((row.array() <= depths[j]).count() > middle) {
            depths[j] = 1;
        } else {
            std::nth_element(row.begin(), row.begin() + middle, row.end());
            depths[j] /= row[middle];
        }
    }
    std::nth_element(depths.begin(), depths.begin() + depths.size() / 2, depths.end());
    return depths.minCoeff() >= share * depths[depths.size() / 2];
}

/// Adapted directions come in opposite pairs, and one pair that has crossed spares the linear program.
bool pairHasCrossed(const HalfSpaces& polytope, const Vector& point) {
    const Vector noise = slackNoise(polytope, point);
    for (Index j = 0; j + 1 < polytope.size(); j += 2) {
        if (polytope.offsets[j] + polytope.offsets[j + 1] < -noise[j]) {
            return true;
        }
    }
    return false;
}

/// Sets the state, and the robust centre if there is an interior.
void findInterior(Descriptor& descriptor, const TrainingSet& training, const Progress& progress) {
    const HalfSpaces& polytope = descriptor.polytope;
    const bool adapted = descriptor.options.directions != DirectionScheme::Uniform;
    Vector center = training.robustMean(descriptor.options.directions);
    if (descriptor.options.offsets == OffsetKind::Exact && !wellInside(polytope, center, training.points())) {
        if (adapted && pairHasCrossed(polytope, center)) {
            descriptor.state = State::Empty;
            return;
        }
        constexpr double negligible = 1e-8;
        const auto [point, depth] = WhitenedPolytope(polytope, training).deepestPoint(progress);
        if (depth > negligible && strictlyInside(polytope, point)) {
            center = point;
        } else if (!strictlyInside(polytope, center) || depth <= negligible) {
            const bool touches = (polytope.slacks(point).array() >= -slackNoise(polytope, point).array()).all();
            descriptor.state = depth >= -negligible || touches ? State::Flat : State::Empty;
            return;
        }
    }
    descriptor.center = center;
    const bool bounded = adapted ? polytope.size() >= 2 * polytope.dimension() : enclose(polytope.normals, progress);
    descriptor.state = bounded ? State::Bounded : State::Unbounded;
}

std::optional<Vector> barycenter(const Descriptor& descriptor, const TrainingSet& training, const Progress& progress) {
    const HalfSpaces& polytope = descriptor.polytope;
    if (descriptor.state != State::Bounded) {
        return std::nullopt;
    }
    if (polytope.dimension() <= 3) {
        const Points vertices = intersectionMesh(polytope, descriptor.center).vertices.leftCols(polytope.dimension());
        return descriptor.center + (vertices.rowwise() - descriptor.center.transpose()).colwise().mean().transpose();
    }
    const auto vertices =
        WhitenedPolytope(polytope, training)
            .extremeVertices(barycenterObjectives(polytope.dimension(), descriptor.options.seed), progress);
    return vertices ? std::optional<Vector>(vertices->colwise().mean()) : std::nullopt;
}

} // namespace

std::string_view name(State state) {
    constexpr std::array<std::string_view, 4> names{"bounded", "unbounded", "flat", "empty"};
    return names.at(static_cast<std::size_t>(state));
}

Points barycenterObjectives(Index dimension, std::uint64_t seed) {
    // Opposite objectives give vertices whose errors about the mean largely cancel.
    const Points half = uniformDirections(dimension, 32, ~seed);
    Points objectives(2 * half.rows(), dimension);
    objectives << half, -half;
    return objectives;
}

Descriptor fitDescriptor(const TrainingSet& training, const DescriptorOptions& options, const Progress& progress) {
    const double offsetsShare = options.center == CenterKind::Robust ? 1 : 0.5;
    Descriptor descriptor{.options = options};
    // Each has stretches that keep only one thread busy.
    runTasks(2, [&](Index task) {
        if (task == 0) {
            std::ignore = training.robustMean(options.directions);
        } else {
            descriptor.polytope = training.halfSpaces(options, progress.part(0, offsetsShare));
        }
    });
    findInterior(descriptor, training, progress.silent());
    if (descriptor.hasInterior() && options.center != CenterKind::Robust) {
        const Progress rest = progress.part(offsetsShare, 1);
        const std::optional<Vector> center =
            options.center == CenterKind::Barycenter
                ? barycenter(descriptor, training, rest)
                : WhitenedPolytope(descriptor.polytope, training).chebyshevCenter(rest);
        if (center && strictlyInside(descriptor.polytope, *center)) {
            descriptor.center = *center;
            descriptor.centerUsed = options.center;
        }
    }
    return descriptor;
}

std::string explain(const Descriptor& descriptor) {
    std::string line;
    switch (descriptor.state) {
    case State::Bounded:
        line = "The half-spaces enclose a bounded polytope.";
        break;
    case State::Unbounded:
        line = "The directions leave a gap, so the polytope is unbounded. Raise m to close it.";
        break;
    case State::Flat:
        return descriptor.options.l > 1
                   ? "The half-spaces meet in a set with no interior, so there are no scores. Lower ℓ."
                   : "The points are too few or too alike for these half-spaces to have an interior, so there are no "
                     "scores. Adapted directions give them one.";
    case State::Empty:
        return "The half-spaces have no point in common, so there are no scores. Lower ℓ.";
    }
    if (descriptor.centerUsed != descriptor.options.center) {
        line += std::format(" It has no {}, so the robust centre is used.",
                            descriptor.options.center == CenterKind::Barycenter ? "usable barycenter"
                                                                                : "largest inscribed ball");
    }
    return line;
}

} // namespace rpd
