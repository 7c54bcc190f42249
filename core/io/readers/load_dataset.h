#pragma once

#include "core/io/read_points.h"
#include "core/io/readers/column_choice.h"
#include "core/io/readers/gaps.h"

namespace rpd::io {

/// The share of a read's progress that opening the table makes up.
inline constexpr double openingShare = 0.3;

/// Reads the points and labels. `file` is where the table is from, or just its name.
[[nodiscard]] Dataset loadDataset(const Table& table, const std::filesystem::path& file, const ReadOptions& options,
                                  const Progress& progress);

/// The same with columns that are chosen already.
[[nodiscard]] Dataset loadChoice(const Table& table, const ColumnChoice& choice, EmptyColumns emptyColumns,
                                 const std::filesystem::path& file, const ReadOptions& options,
                                 const Progress& progress);

/// The labels that loadDataset takes from another file, for all rows; none if it takes none from there.
[[nodiscard]] std::optional<Labels> separateLabels(const Table& table, const ColumnChoice& choice,
                                                   const std::filesystem::path& file, const ReadOptions& options,
                                                   const Progress& progress);

} // namespace rpd::io
