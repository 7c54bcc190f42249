#include "app/results/hull_result.h"

#include "app/results/stopwatch.h"

namespace rpd {

HullPtr computeHull(const Points& points, const HullBudget& budget, const Progress& progress,
                    const std::function<Index(Index)>& rowOf) {
    const Stopwatch stopwatch;
    HullResult result;
    try {
        result.hull = convexHull(points, budget, progress, rowOf);
    } catch (const InvalidInput& error) {
        result.problem = error.what();
    }
    result.seconds = stopwatch.seconds();
    return std::make_shared<const HullResult>(std::move(result));
}

HullPtr hullOfWholeRows(const Dataset& data, const Points& points, const HullBudget& budget, const Progress& progress) {
    if (data.gaps.empty()) {
        return computeHull(points, budget, progress, std::bind_front(&Dataset::rowOf, &data));
    }
    try {
        const Dataset whole = withoutGaps({.name = data.name, .points = points, .gaps = data.gaps});
        return computeHull(whole.points, budget, progress, [&](Index point) { return data.rowOf(whole.rowOf(point)); });
    } catch (const InvalidInput& error) {
        return std::make_shared<const HullResult>(HullResult{.problem = error.what()});
    }
}

HullPtr shownHullOf(const StagedInput& stage, const Progress& progress) {
    return stage.frame.reduces()
               ? computeHull(stage.cloud->points(), {}, progress, std::bind_front(&Dataset::rowOf, &stage.data()))
               : hullOfWholeRows(stage.data(), stage.cloud->points(), {}, progress);
}

} // namespace rpd
