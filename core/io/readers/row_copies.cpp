#include "core/io/readers/row_copies.h"

#include "core/io/csv_cell.h"
#include "core/io/readers/attributes.h"
#include "core/io/readers/default_columns.h"
#include "core/io/readers/number_cell.h"
#include "core/io/readers/ply_types.h"
#include "core/io/readers/refuse.h"

#include <cmath>
#include <ostream>

namespace rpd::io {
namespace {

std::vector<Count> columnsWith(const Table& table, std::initializer_list<Content> contents) {
    std::vector<Count> found;
    for (Count k = 0; k < std::ssize(table.columns); ++k) {
        if (std::ranges::count(contents, table.columns[k].content) > 0) {
            found.push_back(k);
        }
    }
    return found;
}

/// Double where the specification has no such type.
const PlyType& plyTypeOf(const Scalar& type) {
    const auto* found = std::ranges::find_if(plyTypes, [&](const PlyType& ply) {
        return !ply.name.empty() && ply.type.kind == type.kind && ply.type.size == type.size;
    });
    return found != plyTypes.end() ? *found : plyTypeOf({});
}

/// The columns' names, changed where a reader of the copy would take the column for a coordinate that it is not.
/// Times, codes and the like keep their names, since the copy shows what they are as the input does.
std::vector<std::string> namesInCopy(const Table& table, const ReadOptions& options, const ColumnChoice& chosen) {
    std::vector<std::string> usual = reasonsByConvention(table, options.measurementsOnly);
    if (options.measurementsOnly && table.convention == Convention::Scan) {
        keepMeasurements(table, options, usual, {});
    }
    const std::vector<bool> known = scanAttributes(table.columns);
    std::vector<std::string> names;
    for (Count k = 0; k < std::ssize(table.columns); ++k) {
        const Column& column = table.columns[k];
        std::string& name = names.emplace_back(column.name);
        const bool askedFor = chosen.reasons[k].empty() || (k == chosen.label && options.label);
        const bool leftOutByName = known[k] || isIdName(name) || isLabelName(name) || name == "scaling_distance" ||
                                   name.ends_with(attributeMark);
        if (column.reason == "row numbers") {
            // The copy has gaps in them, so only a name can mark them.
            name = "rownames";
        } else if (column.content == Content::Numbers && (!usual[k].empty() || !column.declaredAs.empty()) &&
                   !column.manyLimits && !askedFor && !leftOutByName) {
            name = k == chosen.label ? "label" : name.append(attributeMark);
        }
    }
    return names;
}

} // namespace

void copyAsCsv(const Table& table, const ReadOptions& options, const ColumnChoice& choice,
               const std::optional<Labels>& labels, char separator, std::span<const Count> rows, std::ostream& stream,
               const Progress& progress) {
    const std::vector<Count> columns = columnsWith(table, {Content::Numbers, Content::Text});
    std::string line = indexName(table.columns);
    const std::vector<std::string> names = namesInCopy(table, options, choice);
    for (const Count k : columns) {
        appendCsvText(line += separator, names[k], separator);
    }
    if (labels) {
        (line += separator) += "label";
        line += std::ranges::count(names, "label") > 0 ? attributeMark : "";
    }
    stream << line << '\n';
    const auto write = [&](Count row, std::span<const std::string_view> cells) {
        line.clear();
        appendInteger(line, row);
        for (const Count k : columns) {
            line += separator;
            if (parsePlainNumber(cells[k])) {
                line += cells[k];
            } else {
                appendCsvText(line, cells[k], separator);
            }
        }
        if (labels) {
            appendCsvText(line += separator, labels->names[labels->classes[row]], separator);
        }
        stream << (line += '\n');
    };
    table.visitCells(rows, write, progress);
}

void copyAsPly(const Table& table, std::span<const Count> rows, std::ostream& stream, const Progress& progress) {
    const std::vector<Count> columns = columnsWith(table, {Content::Numbers});
    std::vector<Scalar> types;
    stream << "ply\nformat binary_little_endian 1.0\nelement vertex " << rows.size() << '\n';
    for (const Count k : columns) {
        const PlyType& ply = plyTypeOf(table.columns[k].type);
        types.push_back(ply.type);
        std::string name = table.columns[k].name;
        std::ranges::replace_if(name, isSpace, '_');
        stream << "property " << ply.name << ' ' << name << '\n';
    }
    stream << "property int " << indexName(table.columns) << "\nend_header\n";
    std::string record;
    const auto write = [&](Count row, std::span<const std::string_view> cells) {
        record.clear();
        for (std::size_t k = 0; k < columns.size(); ++k) {
            const std::string_view cell = cells[columns[k]];
            if (!types[k].append(parseNumber(cell, {}).value_or(NAN), record)) {
                refuse("the row with index {} has {} in column {}, which its type cannot hold. Save the rows as CSV.",
                       row, excerpt(cell), excerpt(table.columns[columns[k]].name));
            }
        }
        Scalar{Scalar::Signed, 4}.append(static_cast<double>(row), record);
        stream << record;
    };
    table.visitCells(rows, write, progress);
}

} // namespace rpd::io
