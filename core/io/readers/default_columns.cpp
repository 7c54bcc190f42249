#include "core/io/readers/default_columns.h"

#include "core/io/readers/attributes.h"
#include "core/io/readers/column_choice.h"
#include "core/io/readers/measurements.h"
#include "core/io/readers/number_cell.h"
#include "core/io/text.h"

namespace rpd::io {
namespace {

/// Whether a column counts the rows from 0 or 1, in more of them than coordinates would by chance.
bool countsRows(const Table& table, Count column) {
    const Count enough = table.named ? 5 : 10;
    if (table.rowCount < enough ||
        (lowerCase(table.columns[column].name) == "x" && table.named && !columnsNamed(table.columns, "y").empty())) {
        return false;
    }
    bool counts = true;
    double first = 0;
    const auto check = [&](Count row, std::span<const std::string_view> cells) {
        const double value = parseNumber(cells[column], {}).value_or(-1);
        first = row == 0 ? value : first;
        counts = counts && (first == 0 || first == 1) && value == first + static_cast<double>(row);
    };
    table.visitCells(firstRows(table, 100), check, {});
    if (counts) {
        table.visitCells(std::vector{table.rowCount / 2, table.rowCount - 1}, check, {});
    }
    return counts;
}

/// Leaves only x, y and z if all the other coordinates would be attributes of a scan.
void ruleOutScanAttributes(const Table& table, std::vector<std::string>& reasons) {
    const std::vector<bool> known = scanAttributes(table.columns);
    for (std::size_t k = 0; k < reasons.size(); ++k) {
        if (!known[k] && reasons[k].empty() != isAxisName(table.columns[k].name)) {
            return;
        }
    }
    for (std::size_t k = 0; k < reasons.size(); ++k) {
        if (known[k] && reasons[k].empty()) {
            reasons[k] = "scan attribute";
        }
    }
}

void ruleOutInSpreadsheet(const Table& table, std::vector<std::string>& reasons) {
    for (std::size_t k = 0; k < reasons.size() && table.named; ++k) {
        const std::string& name = table.columns[k].name;
        if (reasons[k].empty() && isIdName(name)) {
            reasons[k] = lowerCase(name).starts_with("row") ? "row numbers" : "named like an id";
        } else if (reasons[k].empty() && isLabelName(name)) {
            reasons[k] = "named like a label";
        } else if (reasons[k].empty() && name.ends_with(attributeMark)) {
            reasons[k] = "by its name";
        }
    }
    const auto ruleOutUnlessLast = [&](Count column, const char* reason) {
        if (reasons[column].empty() && std::ranges::count(reasons, "") > 1) {
            reasons[column] = reason;
        }
    };
    if (reasons.front().empty() && countsRows(table, 0)) {
        ruleOutUnlessLast(0, "row numbers");
    }
    for (const Count column : columnsNamed(table.columns, "scaling_distance")) {
        ruleOutUnlessLast(column, "scores");
    }
    ruleOutScanAttributes(table, reasons);
}

/// Leaves only x, y and z if the attributes of a scan show it to be one, whatever other fields it has.
void ruleOutFieldsOfScan(const Table& table, std::vector<std::string>& reasons) {
    const std::vector<bool> known = scanAttributes(table.columns);
    Count axes = 0;
    Count unknown = 0;
    for (std::size_t k = 0; k < reasons.size(); ++k) {
        if (reasons[k].empty() && !known[k]) {
            ++(isAxisName(table.columns[k].name) ? axes : unknown);
        }
    }
    constexpr Count proof = 3;
    if (axes != 3 || std::ranges::count(known, true) < std::min(proof, unknown)) {
        return;
    }
    for (std::size_t k = 0; k < reasons.size(); ++k) {
        if (reasons[k].empty() && !isAxisName(table.columns[k].name)) {
            reasons[k] = "scan attribute";
        }
    }
}

/// A scan's attribute may be called Z beside its z.
void ruleOutSecondAxes(const Table& table, std::vector<std::string>& reasons) {
    for (Count k = 0; k < std::ssize(reasons); ++k) {
        if (reasons[k].empty()) {
            const std::vector<Count> axis = columnsNamed(table.columns, lowerCase(table.columns[k].name));
            reasons[k] = axis.size() == 1 && axis.front() != k ? "scan attribute" : "";
        }
    }
}

} // namespace

std::vector<std::string> reasonsByConvention(const Table& table, bool measurementsOnly) {
    std::vector<std::string> reasons;
    for (const Column& column : table.columns) {
        std::string& reason = reasons.emplace_back(column.reason);
        if (reason.empty() && column.content != Content::Numbers) {
            reason = column.content == Content::Text ? "text" : "no real numbers";
        } else if (reason.empty() && column.manyLimits && !measurementsOnly) {
            reason = "text";
        } else if (reason.empty() && table.convention == Convention::Scan && !isAxisName(column.name)) {
            reason = "not x, y or z";
        }
    }
    if (table.convention == Convention::Spreadsheet) {
        ruleOutInSpreadsheet(table, reasons);
    }
    return reasons;
}

void keepMeasurements(const Table& table, const ReadOptions& options, std::vector<std::string>& reasons,
                      const Progress& progress) {
    if (table.convention == Convention::Scan) {
        ruleOutSecondAxes(table, reasons);
    } else if (table.convention == Convention::Spreadsheet && table.named) {
        // The first time spares reading a scan's fields, and the second counts only those that are measurements.
        ruleOutFieldsOfScan(table, reasons);
        ruleOutNonMeasurements(table, options.columns.empty(), reasons, progress);
        ruleOutFieldsOfScan(table, reasons);
    }
}

bool isIdName(std::string_view name) {
    const std::string lower = lowerCase(name);
    const bool endsInId = name.size() > 2 && lower.ends_with("id");
    const char before = endsInId ? name[name.size() - 3] : '\0';
    // As in user_id and PassengerId, but not in acid or GRID.
    if (endsInId && (std::string_view(" _.-").find(before) != std::string_view::npos ||
                     (before >= 'a' && before <= 'z' && name[name.size() - 2] == 'I'))) {
        return true;
    }
    return lower.starts_with("unnamed: 0") || lower.starts_with("__index_level_") || lower.ends_with("source_index") ||
           isOneOf(lower, {"id", "index", "idx", "#", "...1", "rowid", "rowname", "rownames", "row.names", "row_names",
                           "row_number", "row number", "rownumber"});
}

bool isLabelName(std::string_view name) {
    return isOneOf(lowerCase(name), {"label", "labels", "class", "classes", "classification", "class_label",
                                     "class label", "target", "targets", "outlier", "is_outlier", "is_anomaly"});
}

} // namespace rpd::io
