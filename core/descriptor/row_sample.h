#pragma once

#include "core/base/statistics.h"

namespace rpd {

/// Cells without a value, as ascending indices into a matrix's data.
using Gaps = std::span<const Index>;

/// The gaps of the matrix that these ascending rows make up.
[[nodiscard]] std::vector<Index> gapsOfRows(Gaps gaps, Index dimension, std::span<const Index> rows);

/// A seeded sample of the rows, or of those `among` them, with NaN in the gaps. It has about `cells` values. A table
/// that fits whole gives the same statistics in any order of its rows.
[[nodiscard]] Points sampleRows(const PointsView& points, Gaps gaps, const std::vector<Index>* among = nullptr,
                                Index cells = 1 << 19);
[[nodiscard]] std::vector<Index> gapsIn(const Points& sample);

[[nodiscard]] Sorted sortedColumn(const PointsView& sample, Index column);

} // namespace rpd
