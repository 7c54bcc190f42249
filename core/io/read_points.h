#pragma once

#include "core/base/dataset.h"
#include "core/base/progress.h"

#include <filesystem>
#include <string_view>

namespace rpd {

/// The user's choices. With none, an ordinary file is read as its author meant it.
struct ReadOptions {
    /// The coordinates, in this order: names of columns, names of an archive's arrays, or 0-based positions.
    std::vector<std::string> columns = {};
    /// The column or array that holds the labels, in `labelFile` if there is one. An empty name asks for no labels.
    std::optional<std::string> label = {};
    /// A file with one label per data row.
    std::optional<std::filesystem::path> labelFile = {};
    /// Whether the default coordinates leave out times, codes, serial numbers and constants. A session of version 1
    /// has them in.
    bool measurementsOnly = true;

    bool operator==(const ReadOptions&) const = default;
};

class Snapshot;

/// Reads a file of any supported format, and refuses one that changes meanwhile. Throws InvalidInput or Cancelled.
[[nodiscard]] Dataset readSnapshot(const Snapshot& snapshot, const Progress& progress = {});
/// The same, where no rows are to be copied.
[[nodiscard]] Dataset readPoints(const std::filesystem::path& file, const ReadOptions& options = {},
                                 const Progress& progress = {});

/// Reads UTF-8 cells copied from a spreadsheet, or any other table as text. Throws InvalidInput or Cancelled.
[[nodiscard]] Dataset readPastedCells(std::string_view text, const ReadOptions& options = {},
                                      const Progress& progress = {});

} // namespace rpd
