#pragma once

#include "core/descriptor/column_spread.h"
#include "core/descriptor/whitening.h"

#include <memory>

namespace rpd {

/// Where most of some points lie, whatever a quarter of outliers does, and whatever the columns' units are.
struct Bulk {
    Whitening whitening = {};
    /// The columns that vary, in an order that follows from their values, so that the file's own order doesn't matter.
    std::vector<Index> varied = {};
    /// Standardised rows from here on. These span the directions in which varied columns determine each other.
    Points dependencies = {};
    /// Points that lie well outside the bulk, the farthest first.
    Points outlying = {};
    /// Where at most three columns vary, the frame of the points' outline in them: what lies far out counts most.
    Points outline = {};
};

/// From a bounded sample, by concentration as in Rousseeuw and Van Driessen's FAST-MCD, from a start at the medians.
/// What the `gaps` hold plays no part.
[[nodiscard]] Bulk findBulk(const PointsView& points, Grain grain = Grain::Fine, Gaps gaps = {});

/// The centre of the fine bulk, which in high dimensions costs far less than its shape.
[[nodiscard]] Vector robustMean(const PointsView& points, Gaps gaps = {});

/// The little of a coarse bulk that it takes to tell what a row's other cells suggest for one of them.
[[nodiscard]] std::shared_ptr<const Whitening> columnRelations(const Bulk& coarse);

} // namespace rpd
