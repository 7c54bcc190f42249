#pragma once

#include "core/base/points.h"

#include <vector>

namespace rpd {

/// Equal bins from 0 to `upper`; or, with a positive `lower`, equal on a logarithmic axis from there.
struct Bins {
    double upper = 1;
    int count = 1;
    double lower = 0;
};

/// Counts of scaling distances. The first bin also has those below it.
struct Histogram {
    double upper = 1;
    std::vector<Index> counts = {};
    /// Distances above `upper`.
    Index beyond = 0;
    double lower = 0;

    /// The distance at that share of the way from the first bin's start to the last one's end.
    [[nodiscard]] double at(double share) const;
    [[nodiscard]] double edge(std::size_t bin) const {
        return at(static_cast<double>(bin) / static_cast<double>(counts.size()));
    }
    bool operator==(const Histogram&) const = default;
};

/// An end for the axis that shows s = 1, the threshold and the bulk of the distances, however far the farthest is.
[[nodiscard]] double plotRange(const Vector& distances, double threshold);

/// For some distances, and perhaps a second file's beside them. They are logarithmic when the farthest would be far off
/// a linear axis. One ends at s = 1, so that no bar mixes points inside the polytope with points outside.
[[nodiscard]] Bins binsFor(const Vector& distances, double threshold, const Vector* second = nullptr);

[[nodiscard]] Histogram histogram(const Vector& distances, const Bins& layout);

/// Points of the curve of the distances in ascending order: all of them, or for many distances a few thousand that
/// trace it, with every one of the largest.
struct SortedCurve {
    std::vector<double> ranks = {};
    std::vector<double> distances = {};
};
[[nodiscard]] SortedCurve sortedCurve(const Vector& distances);

} // namespace rpd
