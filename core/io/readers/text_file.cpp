#include "core/io/readers/formats.h"
#include "core/io/readers/formula_guard.h"
#include "core/io/readers/refuse.h"
#include "core/io/readers/text_table.h"

namespace rpd::io {
namespace {

/// Without columns called x and y, the first three of numbers are the coordinates.
void readAsPointList(Table& table) {
    table.scan = true;
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(table.columns, [&](const Column& column) { return lowerCase(column.name) == name; });
    };
    if (table.named && has("x") && has("y")) {
        table.convention = Convention::Scan;
        return;
    }
    table.convention = Convention::Arrays;
    std::string_view axes = "xyz";
    for (Column& column : table.columns) {
        const bool coordinate = column.reason.empty() && !axes.empty();
        if (!table.named) {
            column.name = axes.substr(0, coordinate ? 1 : 0);
        }
        if (coordinate) {
            axes.remove_prefix(1);
        } else if (column.reason.empty()) {
            column.reason = "follows x, y and z";
        }
    }
}

} // namespace

std::unique_ptr<Table> openText(const Input& input, const Progress& progress) {
    TextLayout layout = detectLayout(*input.source);
    layout.countLines = input.extension == ".pts";
    const bool named = !layout.names.empty();
    std::vector<Column> columns = unnamedColumns(layout.width);
    for (std::size_t k = 0; k < layout.names.size(); ++k) {
        columns[k].name = unguarded(trimmed(layout.names[k]));
    }
    auto table = std::make_unique<TextTable>(input.source, std::move(layout), std::move(columns), progress);
    table->named = named;
    table->inferContent();
    // R and pandas give the columns of row names no name.
    for (auto column = table->columns.begin(); column != table->columns.end() && column->name.empty(); ++column) {
        column->reason = column->reason.empty() ? "row numbers" : column->reason;
    }
    if (isOneOf(input.extension, {".xyz", ".pts", ".asc", ".xyzn", ".xyzrgb"})) {
        readAsPointList(*table);
    }
    return table;
}

} // namespace rpd::io
