#pragma once

#include "core/io/readers/byte_source.h"
#include "core/io/readers/column_values.h"

namespace rpd::io {

/// Whether it holds postcodes, phone numbers or the like, by its name and its first values.
[[nodiscard]] bool holdsCodes(const ColumnValues& column);

/// Whether its cells are digits that zeros fill up to one length.
[[nodiscard]] bool hasLeadingZeros(const ColumnName& name, std::span<const std::string> cells);

/// Whether it numbers invoices, records, points or the like, by its name and its first values.
[[nodiscard]] bool holdsSerialNumbers(const ColumnValues& column);

/// Whether these values could be some of `rows` consecutive numbers, none of which comes twice.
[[nodiscard]] bool mayCount(const ColumnValues& column, Count rows);
/// Whether all values of a column are consecutive numbers, in any order and whatever it is called.
[[nodiscard]] bool counts(const ColumnValues& column);

} // namespace rpd::io
