#pragma once

#include "core/io/read_points.h"

namespace rpd {

/// Reads points to score against a polytope that was fitted to `columns`, and gives them in that order. When
/// `namedColumns` is set and the file names its columns too, they are matched by name and any others are left out;
/// otherwise they go by position. Columns chosen in `options` stand in for the polytope's, in the order given, unless
/// they are the same names. A column without any value is all gaps, which hold 0. Throws InvalidInput when a column is
/// missing or the dimensions differ, and Cancelled.
[[nodiscard]] Dataset readMatching(const std::filesystem::path& file, const std::vector<std::string>& columns,
                                   bool namedColumns, const ReadOptions& options = {}, const Progress& progress = {});
/// The same, where rows may be copied later.
[[nodiscard]] Dataset readSnapshotMatching(const Snapshot& snapshot, const std::vector<std::string>& columns,
                                           bool namedColumns, const Progress& progress = {});

} // namespace rpd
