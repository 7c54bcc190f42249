#pragma once

#include "core/analysis/straightening.h"
#include "core/base/dataset.h"
#include "core/descriptor/whitening.h"

#include <memory>

namespace rpd {

/// A data set's points in the coordinates that a polytope lives in.
struct Placement {
    Straightening straightening = {};
    /// What filled the gaps; null when there were none.
    std::shared_ptr<const Whitening> relations = {};
    /// The data set's own points when it has no gaps and is not straightened.
    std::shared_ptr<const Points> points = {};

    /// Whether they share the very same points.
    bool operator==(const Placement& other) const { return points == other.points; }
};

/// Straightens the columns, and gives each gap the value that the other cells of its row suggest. `relations` are of
/// straightened points, and are needed only where there are gaps.
[[nodiscard]] Placement place(const std::shared_ptr<const Dataset>& data, Straightening straightening,
                              std::shared_ptr<const Whitening> relations);

/// The names of the columns that are bent, and not merely moved and stretched.
[[nodiscard]] std::vector<std::string> bentColumns(const Dataset& data, const Straightening& straightening);

} // namespace rpd
