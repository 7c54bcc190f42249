#pragma once

#include "core/base/points.h"

#include <vector>

namespace rpd::kernels {

/// The ranks from `first` to `last`, counted from 1 at the largest.
struct Ranks {
    Index first = 1;
    Index last = 1;

    [[nodiscard]] Index count() const { return last - first + 1; }
    [[nodiscard]] bool contains(Index rank) const { return first <= rank && rank <= last; }
    /// The same values' ranks once `above` larger ones are left out.
    [[nodiscard]] Ranks without(Index above) const { return {first - above, last - above}; }
};

/// A value that occurs `count` times.
struct Run {
    double value;
    Index count;
};

/// Writes the values that have these ranks among `singles` and `runs`, both of which it reorders.
void pickRanks(std::vector<double>& singles, std::vector<Run>& runs, Ranks ranks, double* values);

/// A bracket first allows for this many standard deviations of its sample, and for three times as many after a miss.
inline constexpr double firstDeviations = 3;

/// How far a count in a sample may stray from its mean. The second term allows for the skew of small counts.
[[nodiscard]] double countMargin(double variance, double deviations);

} // namespace rpd::kernels
