#pragma once

#include "app/results/stage.h"
#include "core/geometry/convex_hull.h"

#include <memory>
#include <optional>

namespace rpd {

struct HullResult {
    std::optional<ConvexHull> hull = {};
    /// Why there is none.
    std::string problem = {};
    double seconds = 0;
};
using HullPtr = std::shared_ptr<const HullResult>;

/// A hull that is over its budget is a result like any other. Throws Cancelled.
[[nodiscard]] HullPtr computeHull(const Points& points, const HullBudget& budget = {}, const Progress& progress = {},
                                  const std::function<Index(Index)>& rowOf = {});
/// Of the data set's points in any coordinates, without the rows that have gaps.
[[nodiscard]] HullPtr hullOfWholeRows(const Dataset& data, const Points& points, const HullBudget& budget,
                                      const Progress& progress);
/// The exact hull up to 3-d, and above that the hull of all the points as they are projected.
[[nodiscard]] HullPtr shownHullOf(const StagedInput& stage, const Progress& progress);

} // namespace rpd
