#pragma once

#include "core/descriptor/training_set.h"

#include <optional>

namespace rpd {

/// A polytope in the whitened frame of its points, about their robust mean, where linear programs over it are well
/// scaled whatever the columns' units. Arguments and results are in the points' own coordinates.
class WhitenedPolytope {
public:
    /// `training` must outlive it.
    WhitenedPolytope(const HalfSpaces& polytope, const TrainingSet& training);

    struct DeepestPoint {
        Vector point;
        /// From the nearest facet, in the points' spreads and at most 1. It is negative when the polytope is empty.
        double depth;
    };
    [[nodiscard]] DeepestPoint deepestPoint(const Progress& progress) const;

    /// The centre of the largest ball inside, if there is a largest. The polytope must not be empty.
    [[nodiscard]] std::optional<Vector> chebyshevCenter(const Progress& progress) const;

    /// For each objective, as a row, a vertex at which it is greatest; nothing if one is unbounded. The polytope must
    /// not be empty.
    [[nodiscard]] std::optional<Points> extremeVertices(const Points& objectives, const Progress& progress) const;

private:
    /// The point and the greatest t, at most `limit`, for which ⟨normal, point⟩ + t · weight ≤ offset throughout.
    [[nodiscard]] std::optional<DeepestPoint> deepest(const Vector& weights, double limit,
                                                      const Progress& progress) const;

    [[nodiscard]] Points whitenedNormals(const Points& normals) const;
    [[nodiscard]] Vector ownPoint(const Vector& whitened) const;

    const Whitening& whitening_;
    HalfSpaces whitened_;
    /// For each half-space, the true length of a whitened step of 1 off it.
    Vector spreads_;
};

} // namespace rpd
