#pragma once

#include "core/base/points.h"

#include <optional>

namespace rpd {

struct Cell {
    Index row;
    Index column;
};

/// A value so far from the rest of its column that their differences would be rounded away beside it, as with a
/// marker for missing data such as 3e38. Differences that are themselves only rounding don't count, so the apex of a
/// cone is not far from a base at heights of ±1e-17.
[[nodiscard]] std::optional<Cell> farValue(const PointsView& points);

} // namespace rpd
