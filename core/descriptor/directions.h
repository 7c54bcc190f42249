#pragma once

#include "core/descriptor/bulk.h"

#include <cstdint>

namespace rpd {

/// The first m of the seed's endless sequence of independent directions, uniform on the unit sphere.
[[nodiscard]] Points uniformDirections(Index dimension, int m, std::uint64_t seed);

/// The first m of the seed's endless sequence of directions spread evenly around the bulk, as unit normals in the
/// points' own coordinates. Row 2k + 1 is exactly minus row 2k, and the first 2d rows bound a polytope. A `columnwise`
/// sequence begins with each column, and with what the other columns leave unexplained of each.
[[nodiscard]] Points adaptedDirections(const Bulk& bulk, int m, std::uint64_t seed, bool columnwise = false);

/// With more columns than this, the 2d half-spaces that bound a polytope would outweigh most data sets.
inline constexpr Index greatestBoundedDimension = 2048;
/// With more columns than this, there are too few sampled rows to tell a column from its residual.
inline constexpr Index greatestRegressedDimension = 256;

} // namespace rpd
