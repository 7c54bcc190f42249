#pragma once

#include "core/io/readers/column_values.h"

#include <span>

namespace rpd::io {

/// Whether it holds moments, as opposed to durations, by its name and its first values.
[[nodiscard]] bool holdsTimes(const ColumnValues& column);

/// Whether it holds Unix times in their order, whatever it is called. The start of a sorted measurement may pass too.
[[nodiscard]] bool runsLikeAClock(const ColumnValues& column);

/// For each column, whether it is a part of a date or of a time of day, such as the month.
[[nodiscard]] std::vector<bool> calendarParts(std::span<const ColumnValues> columns);

} // namespace rpd::io
