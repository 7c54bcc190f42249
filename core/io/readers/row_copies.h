#pragma once

#include "core/io/readers/column_choice.h"

#include <iosfwd>

namespace rpd::io {

// Each writes all columns of some ascending rows of a table.

/// With each row's index, `labels` from another file if there are any, and a header that reads as the same points.
void copyAsCsv(const Table& table, const ReadOptions& options, const ColumnChoice& choice,
               const std::optional<Labels>& labels, char separator, std::span<const Count> rows, std::ostream& stream,
               const Progress& progress);

/// The columns of numbers, and each row's index.
void copyAsPly(const Table& table, std::span<const Count> rows, std::ostream& stream, const Progress& progress);

/// The rows of the table's arrays, their indices, and the archive's other arrays as they are.
void copyNpzRows(const Input& input, const Table& table, std::span<const Count> rows, std::ostream& stream,
                 const Progress& progress);

} // namespace rpd::io
