#pragma once

#include "core/io/read_points.h"
#include "core/io/readers/table.h"

namespace rpd::io {

/// What to take from a table.
struct ColumnChoice {
    std::vector<Count> coordinates = {};
    /// A column, or -1.
    Count label = -1;
    /// Whether that is merely text that repeats, to be dropped if it has too many different values.
    bool labelIsGuess = false;
    /// For each column, why it is no coordinate; empty for those that are.
    std::vector<std::string> reasons = {};
    /// Why there are no points to read; empty when there are.
    std::string problem = {};
};

/// Follows the user's options, and the table's convention for the rest. It may read all rows. Throws Cancelled.
[[nodiscard]] ColumnChoice chooseColumns(const Table& table, const ReadOptions& options, const Progress& progress);

/// The column or array with this name, or else with it in another letter case; none if there is no such one.
[[nodiscard]] std::vector<Count> columnsNamed(std::span<const Column> columns, std::string_view name);
/// The one column with this name or position. Refuses any other.
[[nodiscard]] Count findColumn(std::span<const Column> columns, std::string_view name);
/// For a message.
[[nodiscard]] std::string listedNames(std::span<const Column> columns);

} // namespace rpd::io
