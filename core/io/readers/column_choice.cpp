#include "core/io/readers/column_choice.h"

#include "core/base/limits.h"
#include "core/io/readers/default_columns.h"
#include "core/io/readers/refuse.h"

#include <set>

namespace rpd::io {
namespace {

std::vector<Count> findColumns(std::span<const Column> columns, std::string_view name) {
    std::vector<Count> found = columnsNamed(columns, name);
    if (const auto position = parseCount(name); found.empty() && position && *position < std::ssize(columns)) {
        found.push_back(*position);
    }
    if (found.empty()) {
        refuse("it has no column {}. Choose among {}, or give a position from 0 to {}.", excerpt(name),
               listedNames(columns), columns.size() - 1);
    }
    return found;
}

std::vector<Count> defaultCoordinates(const Table& table, const ColumnChoice& choice) {
    if (!table.ambiguity.empty()) {
        throw InvalidInput(table.ambiguity);
    }
    std::vector<Count> coordinates;
    for (Count column = 0; column < std::ssize(table.columns); ++column) {
        if (choice.reasons[column].empty()) {
            coordinates.push_back(column);
        }
    }
    if (coordinates.empty()) {
        refuse("none of its columns looks like a coordinate. Choose them among {}.", listedNames(table.columns));
    }
    if (table.convention == Convention::Scan) {
        std::ranges::stable_sort(coordinates, {}, [&](Count column) { return lowerCase(table.columns[column].name); });
    }
    return coordinates;
}

std::vector<Count> chosenCoordinates(const Table& table, std::span<const std::string> names,
                                     const ColumnChoice& choice) {
    std::vector<Count> coordinates;
    std::vector<bool> taken(table.columns.size());
    for (const std::string& name : names) {
        for (const Count column : findColumns(table.columns, name)) {
            const std::string shown = excerpt(table.columns[column].name);
            if (table.columns[column].content != Content::Numbers) {
                refuse("column {} cannot be a coordinate: {}. Choose another.", shown, choice.reasons[column]);
            }
            if (taken[column] || column == choice.label) {
                refuse("column {} is chosen twice. Choose it once, as a coordinate or as the labels.", shown);
            }
            taken[column] = true;
            coordinates.push_back(column);
        }
    }
    return coordinates;
}

/// The first column of text in which values repeat, or -1.
Count findRepeatingText(const Table& table, bool measurementsOnly) {
    std::vector<std::pair<Count, std::set<std::string>>> texts;
    for (Count column = 0; column < std::ssize(table.columns); ++column) {
        // Limits alone, such as <30 and >30, may name groups.
        const Column& found = table.columns[column];
        if (found.content == Content::Text || (found.manyLimits && (!measurementsOnly || !found.reason.empty()))) {
            texts.push_back({column, {}});
        }
    }
    const std::vector<Count> rows = firstRows(table, texts.empty() ? 0 : 200);
    const auto gather = [&](Count, std::span<const std::string_view> cells) {
        for (auto& [column, values] : texts) {
            values.emplace(cells[column]);
        }
    };
    table.visitCells(rows, gather, {});
    const auto found =
        std::ranges::find_if(texts, [&](const auto& text) { return 2 * text.second.size() <= rows.size(); });
    return found == texts.end() ? -1 : found->first;
}

void chooseDefaultLabel(const Table& table, bool measurementsOnly, ColumnChoice& choice) {
    for (Count k = 0; k < std::ssize(table.columns) && choice.label < 0; ++k) {
        const Column& column = table.columns[k];
        if ((column.name == table.labelName || isLabelName(column.name)) && column.hasCells() &&
            column.reason != "empty" && !choice.reasons[k].empty()) {
            choice.label = k;
        }
    }
    if (choice.label < 0) {
        choice.label = findRepeatingText(table, measurementsOnly);
        choice.labelIsGuess = true;
    }
}

void choose(const Table& table, const ReadOptions& options, ColumnChoice& choice, const Progress& progress) {
    const std::optional<std::string> label = options.labelFile ? "" : options.label;
    if (label && !label->empty()) {
        const Count column = findColumn(table.columns, *label);
        if (!table.columns[column].hasCells()) {
            refuse("column {} cannot be the labels: {}. Choose another.", excerpt(*label), choice.reasons[column]);
        }
        choice.label = column;
        if (choice.reasons[column].empty()) {
            choice.reasons[column] = "labels";
        }
    }
    if (options.measurementsOnly) {
        keepMeasurements(table, options, choice.reasons, progress);
    }
    choice.coordinates =
        options.columns.empty() ? defaultCoordinates(table, choice) : chosenCoordinates(table, options.columns, choice);
    std::ranges::replace(choice.reasons, std::string(), std::string("not chosen"));
    for (const Count column : choice.coordinates) {
        choice.reasons[column].clear();
    }
    const Count dimension = std::ssize(choice.coordinates);
    if (dimension > limits::dimension) {
        refuse(
            "its points have {} dimensions, and the limit is {}. Choose fewer columns, or transpose the data if each "
            "point is a column.",
            dimension, limits::dimension);
    }
    if (dimension * table.rowCount > limits::values) {
        refuse("it has {} rows of {} coordinates, and the limit is {} coordinates in all. Use fewer rows or columns.",
               table.rowCount, dimension, limits::values);
    }
    if (!label) {
        chooseDefaultLabel(table, options.measurementsOnly, choice);
    }
}

} // namespace

ColumnChoice chooseColumns(const Table& table, const ReadOptions& options, const Progress& progress) {
    ColumnChoice choice{.reasons = reasonsByConvention(table, options.measurementsOnly)};
    try {
        choose(table, options, choice, progress);
    } catch (const InvalidInput& error) {
        choice.problem = error.what();
    }
    return choice;
}

std::vector<Count> columnsNamed(std::span<const Column> columns, std::string_view name) {
    std::vector<Count> found;
    const auto gather = [&](const auto& matches) {
        for (Count k = 0; k < std::ssize(columns); ++k) {
            if (matches(columns[k])) {
                found.push_back(k);
            }
        }
        return !found.empty();
    };
    const std::string lower = lowerCase(name);
    if (name.empty() || gather([&](const Column& column) { return column.name == name; }) ||
        gather([&](const Column& column) { return column.array == name; })) {
        return found;
    }
    gather([&](const Column& column) { return lowerCase(column.name) == lower; });
    return found.size() == 1 ? found : std::vector<Count>{};
}

Count findColumn(std::span<const Column> columns, std::string_view name) {
    const std::vector<Count> found = findColumns(columns, name);
    if (found.size() > 1) {
        refuse("{} has {} values for each point. Choose a single column.", excerpt(name), found.size());
    }
    return found.front();
}

std::string listedNames(std::span<const Column> columns) {
    std::vector<std::string> names;
    for (const Column& column : columns) {
        const std::string& name = column.array.empty() ? column.name : column.array;
        if (names.empty() || names.back() != name) {
            names.push_back(name);
        }
    }
    return listed(names);
}

} // namespace rpd::io
