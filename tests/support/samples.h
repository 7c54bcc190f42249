#pragma once

#include "core/analysis/fitter.h"
#include "core/samples/generators.h"

namespace rpd::test {

inline Points samplePoints(Shape shape, Index size, Index dimension, std::uint64_t seed = 0) {
    return generate({.shape = shape, .size = size, .dimension = dimension, .seed = seed}).points;
}

inline std::shared_ptr<const Dataset> share(Dataset data) {
    return std::make_shared<const Dataset>(std::move(data));
}

inline Fit fitPoints(const Points& points, const FitSettings& settings = {}) {
    return Fitter(share({.points = points})).fit(settings);
}

inline Vector distancesFrom(const Fit& fit, const Points& points) {
    return scalingDistances(fit.descriptor.polytope, fit.descriptor.center, points).distances;
}

inline std::vector<Index> flaggedRows(const Fit& fit) {
    std::vector<Index> rows;
    for (Index row = 0; row < fit.scores.distances.size(); ++row) {
        if (fit.scores.distances[row] > fit.threshold) {
            rows.push_back(row);
        }
    }
    return rows;
}

inline double shareAbove(const Vector& distances, double threshold) {
    return (distances.array() > threshold).cast<double>().mean();
}

inline DepthRule depth(double l) {
    return {DepthRule::Kind::Count, l};
}

inline constexpr DepthRule rank{DepthRule::Kind::Rank, 0};
inline constexpr std::array everyGoal{Goal::Shape, Goal::Clean, Goal::Rank};

} // namespace rpd::test
