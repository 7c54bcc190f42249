#pragma once

#include "core/base/progress.h"
#include "core/kernels/ranks.h"

namespace rpd::kernels {

/// Order statistics along the directions that follow one column with tied values, where a filter would leave every
/// tie to be settled. One pass in doubles counts the values at each end of a bracket, and keeps only those between.
///
/// Fills these directions' rows of `result`, and returns the other directions, ascending.
[[nodiscard]] std::vector<Index> settleTiedColumns(const Points& points, const PointsView& directions, Ranks ranks,
                                                   Points& result, const Progress& progress);

} // namespace rpd::kernels
