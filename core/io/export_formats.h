#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rpd {

/// What can be exported. A polytope is written as a mesh or as inequalities.
enum class ExportKind { ForModel, ForScores, ForPoints, ForPolytope };

enum class ExportFormat { ModelJson, Csv, Npy, Ply, Obj, Off, Stl, Vtp, Ine };

struct ExportFormatInfo {
    ExportFormat format;
    /// For file dialogs, such as "PLY".
    std::string_view title;
    /// In lower case, with its dot.
    std::string_view extension;
};

/// The usual one comes first.
[[nodiscard]] std::span<const ExportFormatInfo> exportFormats(ExportKind kind);
[[nodiscard]] std::vector<std::string> extensionsOf(ExportKind kind);

/// In lower case and with its dot. Standard output takes ".csv".
[[nodiscard]] std::string outputExtension(const std::filesystem::path& file);

/// The format that the file's extension names, in any case. Throws InvalidInput, listing the choices, for another.
ExportFormat exportFormat(const std::filesystem::path& file, ExportKind kind);

} // namespace rpd
