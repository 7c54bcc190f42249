#include "core/io/readers/measurements.h"

#include "core/base/limits.h"
#include "core/base/tasks.h"
#include "core/io/readers/attributes.h"
#include "core/io/readers/code_columns.h"
#include "core/io/readers/column_choice.h"
#include "core/io/readers/time_columns.h"
#include "core/io/text.h"

namespace rpd::io {
namespace {

/// All coordinates but the axes of a drawing, which may be flat or on a grid, and the items of an array.
std::vector<Count> columnsInDoubt(const Table& table, std::span<const std::string> reasons) {
    const bool hasAxes = !columnsNamed(table.columns, "x").empty() && !columnsNamed(table.columns, "y").empty();
    std::vector<Count> found;
    for (Count k = 0; k < std::ssize(reasons); ++k) {
        const Column& column = table.columns[k];
        const bool item = !column.array.empty() && column.name.ends_with(']');
        if (reasons[k].empty() && !item && !(hasAxes && isAxisName(column.name))) {
            found.push_back(k);
        }
    }
    return found;
}

/// The first rows of some columns, without their gaps.
struct Head {
    std::vector<ColumnValues> columns;
    std::vector<std::vector<std::string>> cells;
};

Head readHead(const Table& table, std::span<const Count> columns) {
    Head head;
    for (const Count column : columns) {
        head.columns.push_back({ColumnName(table.columns[column].name)});
    }
    head.cells.resize(columns.size());
    const auto keep = [&](Count, std::span<const std::string_view> cells) {
        for (std::size_t k = 0; k < columns.size(); ++k) {
            if (const double value = table.number(columns[k], cells[columns[k]]); std::isfinite(value)) {
                head.columns[k].values.push_back(value);
                head.cells[k].emplace_back(trimmed(cells[columns[k]]));
            }
        }
    };
    constexpr Count enoughCells = 16'000;
    table.visitCells(firstRows(table, std::clamp<Count>(enoughCells / std::ssize(table.columns), 32, 1000)), keep, {});
    return head;
}

bool varies(const ColumnValues& column) {
    return std::ranges::adjacent_find(column.values, std::not_equal_to()) != column.values.end();
}

std::string_view reasonFromHead(const ColumnValues& column, std::span<const std::string> cells) {
    if (holdsCodes(column)) {
        return "codes";
    }
    if (holdsSerialNumbers(column)) {
        return "serial numbers";
    }
    if (holdsTimes(column)) {
        return "times";
    }
    return hasLeadingZeros(column.name, cells) ? "codes with leading zeros" : "";
}

std::string_view reasonFromAll(const ColumnValues& column, Count rows) {
    if (column.values.empty()) {
        return "empty";
    }
    if (!varies(column)) {
        constexpr Count beyondChance = 5;
        return rows >= beyondChance ? "constant" : "";
    }
    if (runsLikeAClock(column)) {
        return "times";
    }
    return counts(column) ? "serial numbers" : "";
}

void checkAllRows(const Table& table, const std::vector<Count>& suspects, std::vector<std::string>& reasons,
                  const Progress& progress) {
    const Count width = std::ssize(suspects);
    // A table past the limit is about to be refused.
    if (width == 0 || width * table.rowCount > limits::values) {
        return;
    }
    const auto values = std::make_unique_for_overwrite<double[]>(width * table.rowCount);
    // A mistyped cell is one more odd value. It is refused later if its column stays.
    table.read({.columns = suspects, .values = values.get(), .word = -limits::magnitude}, progress);
    runTasks(width, [&](Count k) {
        ColumnValues column{ColumnName(table.columns[suspects[k]].name)};
        column.values.reserve(table.rowCount);
        for (Count row = 0; row < table.rowCount; ++row) {
            if (const double value = values[row * width + k]; std::isfinite(value)) {
                column.values.push_back(value);
            }
        }
        reasons[suspects[k]] = reasonFromAll(column, table.rowCount);
    });
}

} // namespace

void ruleOutNonMeasurements(const Table& table, bool readAll, std::vector<std::string>& reasons,
                            const Progress& progress) {
    const std::vector<Count> columns = columnsInDoubt(table, reasons);
    if (columns.empty()) {
        return;
    }
    const Head head = readHead(table, columns);
    const std::vector<bool> calendar = calendarParts(head.columns);
    std::vector<std::string> found = reasons;
    std::vector<Count> suspects;
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const ColumnValues& column = head.columns[k];
        std::string& reason = found[columns[k]] = table.columns[columns[k]].declaredAs;
        if (reason.empty()) {
            reason = calendar[k] ? "part of a date or time" : reasonFromHead(column, head.cells[k]);
        }
        if (reason.empty() && readAll &&
            (!varies(column) || runsLikeAClock(column) || mayCount(column, table.rowCount))) {
            suspects.push_back(columns[k]);
        }
    }
    checkAllRows(table, suspects, found, progress);
    const bool someLeft = std::ranges::count(found, "") > 0;
    for (const Count column : columns) {
        if (someLeft || found[column] == "empty") {
            reasons[column] = found[column];
        }
    }
}

} // namespace rpd::io
