#include "core/io/export_remarks.h"

#include "core/io/export_formats.h"
#include "core/io/text.h"

namespace rpd {

std::vector<std::string> remarksOnRows(const std::filesystem::path& file, const ReadOptions& options) {
    std::vector<std::string> remarks;
    const std::string extension = outputExtension(file);
    if (!io::isOneOf(extension, {".csv", ".tsv", ".npz", ".ply"})) {
        remarks.emplace_back("This format has no place for the rows' indices; .csv and .tsv have.");
    }
    if (options.labelFile && !io::isOneOf(extension, {".csv", ".tsv"})) {
        remarks.emplace_back("The labels from their own file go only into .csv and .tsv.");
    }
    return remarks;
}

std::vector<std::string> remarksOnPolytope(const std::filesystem::path& file, State state, bool straightened) {
    std::vector<std::string> remarks;
    if (state == State::Unbounded && exportFormat(file, ExportKind::ForPolytope) != ExportFormat::Ine) {
        remarks.emplace_back("The polytope is unbounded, so its mesh is cut off a little outside the points.");
    }
    if (straightened) {
        remarks.emplace_back("It is in straightened coordinates, as the file says. Straighten no column to get it in "
                             "the columns' own values.");
    }
    return remarks;
}

} // namespace rpd
