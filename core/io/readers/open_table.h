#pragma once

#include "core/io/readers/table.h"

namespace rpd::io {

/// As Input has it.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& file);

/// Both unpack what is gzipped.
[[nodiscard]] Input unpacked(Input input, const Progress& progress);
[[nodiscard]] Input openInput(const std::filesystem::path& file, const Progress& progress);

/// Whether openTable would take it as lines of cells.
[[nodiscard]] bool isTextTable(const Input& input);

/// Knows the format by its first bytes, or else by its extension. Its columns get distinct names in valid UTF-8.
[[nodiscard]] std::unique_ptr<Table> openTable(const Input& input, const Progress& progress);

/// Both steps, for a user who chose `columns`.
[[nodiscard]] std::unique_ptr<Table> openFile(const std::filesystem::path& file, std::span<const std::string> columns,
                                              const Progress& progress);

inline constexpr std::string_view pastedName = "Pasted cells";
/// The text must outlive the table.
[[nodiscard]] std::unique_ptr<Table> openPasted(std::string_view text, const Progress& progress);

} // namespace rpd::io
