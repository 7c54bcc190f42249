#include "core/io/export_formats.h"

#include "core/base/errors.h"
#include "core/io/standard_streams.h"
#include "core/io/text.h"

#include <array>
#include <format>

namespace rpd {
namespace {

constexpr ExportFormatInfo json{ExportFormat::ModelJson, "RPD model", ".json"};
constexpr ExportFormatInfo csv{ExportFormat::Csv, "CSV table", ".csv"};
constexpr ExportFormatInfo npy{ExportFormat::Npy, "NumPy array", ".npy"};
constexpr ExportFormatInfo ply{ExportFormat::Ply, "PLY", ".ply"};
constexpr ExportFormatInfo obj{ExportFormat::Obj, "Wavefront OBJ", ".obj"};
constexpr ExportFormatInfo off{ExportFormat::Off, "OFF", ".off"};
constexpr ExportFormatInfo stl{ExportFormat::Stl, "STL", ".stl"};
constexpr ExportFormatInfo vtp{ExportFormat::Vtp, "VTK PolyData", ".vtp"};
constexpr ExportFormatInfo ine{ExportFormat::Ine, "cdd inequalities", ".ine"};

constexpr std::array modelFormats{json};
constexpr std::array scoreFormats{csv, npy};
constexpr std::array pointFormats{csv, npy, ply, vtp};
constexpr std::array polytopeFormats{ply, obj, off, stl, vtp, ine};

struct KindInfo {
    std::string_view title;
    std::span<const ExportFormatInfo> formats;
};

/// In the order of ExportKind.
constexpr std::array<KindInfo, 4> kinds{{
    {"a model", modelFormats},
    {"scores", scoreFormats},
    {"points", pointFormats},
    {"a polytope", polytopeFormats},
}};

} // namespace

std::span<const ExportFormatInfo> exportFormats(ExportKind kind) {
    return kinds[static_cast<std::size_t>(kind)].formats;
}

std::string outputExtension(const std::filesystem::path& file) {
    return isStandardStream(file) ? ".csv" : io::lowerCase(file.extension().string());
}

ExportFormat exportFormat(const std::filesystem::path& file, ExportKind kind) {
    const auto& [title, formats] = kinds[static_cast<std::size_t>(kind)];
    const std::string extension = outputExtension(file);
    std::string choices;
    for (const ExportFormatInfo& info : formats) {
        if (info.extension == extension) {
            return info.format;
        }
        choices += choices.empty() ? "" : (&info == &formats.back() ? " or " : ", ");
        choices += info.extension;
    }
    if (isStandardStream(file)) {
        throw InvalidInput(
            std::format("Standard output takes only tables. For {}, name a file that ends in {}.", title, choices));
    }
    throw InvalidInput(std::format("Cannot write {}: its extension names no format for {}. End the name in {}.",
                                   file.string(), title, choices));
}

std::vector<std::string> extensionsOf(ExportKind kind) {
    std::vector<std::string> extensions;
    for (const ExportFormatInfo& format : exportFormats(kind)) {
        extensions.emplace_back(format.extension);
    }
    return extensions;
}

} // namespace rpd
