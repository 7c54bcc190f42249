#pragma once

#include "core/io/snapshot.h"

#include <span>

namespace rpd {

/// The extensions that copyRows can give rows of `input`, such as ".csv", with the input's own first if it is one.
[[nodiscard]] std::vector<std::string> rowExtensions(const std::filesystem::path& input);

/// Throws InvalidInput if `output` has none of those extensions or is the input itself. Call it before long work.
void checkRowOutput(const std::filesystem::path& input, const std::filesystem::path& output);

/// Copies data rows of `input` to `output`: all their columns, at full precision, whole or not at all. `rows` ascend
/// and are what Dataset::rowOf gives. CSV, TSV, NPZ and PLY files also get each row's index. Throws InvalidInput, also
/// when the input is no longer what it was, or Cancelled.
void copyRows(const Snapshot& input, std::span<const Index> rows, const std::filesystem::path& output,
              const Progress& progress = {});

/// The same for the text that readPastedCells takes, to a .csv or .tsv file.
void copyPastedRows(std::string_view text, std::span<const Index> rows, const std::filesystem::path& output,
                    const Progress& progress = {});

} // namespace rpd
