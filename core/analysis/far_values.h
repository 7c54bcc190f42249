#pragma once

#include "core/base/dataset.h"
#include "core/descriptor/row_sample.h"

namespace rpd {

/// The rows to set aside from a fit, ascending: those with a value beyond a gap much wider than the rest of its column,
/// such as a fill value or another unit, and a clump that lies beyond a gap in all columns together. Where that would
/// be over three fifths of the rows, there is no rest to go by, and none is far.
[[nodiscard]] std::vector<Index> farRows(const PointsView& points, Gaps gaps);

/// A sentence for each value that recurs far from the rest of its column, such as −999, with the columns that have it.
[[nodiscard]] std::vector<std::string> fillValueNotes(const Dataset& data);

} // namespace rpd
