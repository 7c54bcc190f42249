#include "core/io/preview.h"

#include "core/io/readers/column_choice.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"

namespace rpd {
namespace {

Preview previewTable(const io::Table& table, std::string_view name, const ReadOptions& options,
                     const Progress& progress) {
    const io::ColumnChoice choice = io::chooseColumns(table, options, progress.silent());
    Preview preview{.rowCount = table.rowCount};
    if (!choice.problem.empty()) {
        preview.problem = io::validUtf8(io::formatted("{}: {}", name, choice.problem));
    }
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        const io::Content content = table.columns[k].content;
        preview.columns.push_back({.name = table.columns[k].name,
                                   .reason = choice.reasons[k],
                                   .numeric = content == io::Content::Numbers || content == io::Content::OtherLength});
    }
    for (const Index column : choice.coordinates) {
        preview.columns[column].role = ColumnRole::Coordinate;
    }
    if (choice.label >= 0) {
        preview.columns[choice.label].role = ColumnRole::Label;
    }
    const auto keep = [&](Index, std::span<const std::string_view> cells) {
        for (std::size_t k = 0; k < cells.size(); ++k) {
            if (table.columns[k].hasCells()) {
                preview.columns[k].cells.push_back(io::validUtf8(cells[k]));
            }
        }
    };
    table.visitCells(io::firstRows(table, previewRows), keep, {});
    return preview;
}

} // namespace

Preview previewFile(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress) {
    return io::naming(file.string(), [&] {
        return previewTable(*io::openFile(file, options.columns, progress), file.filename().string(), options,
                            progress);
    });
}

Preview previewPastedCells(std::string_view text, const ReadOptions& options) {
    return io::naming(io::pastedName,
                      [&] { return previewTable(*io::openPasted(text, {}), io::pastedName, options, {}); });
}

} // namespace rpd
