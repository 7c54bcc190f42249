#include "core/io/readers/table.h"

#include "core/base/dataset.h"
#include "core/base/limits.h"
#include "core/io/readers/number_cell.h"
#include "core/io/readers/refuse.h"

#include <cmath>
#include <numeric>

namespace rpd::io {

double Table::number(Count, std::string_view cell) const {
    return parsePlainNumber(cell).value_or(NAN);
}

const std::filesystem::path& fileOnDisk(const Input& input) {
    if (input.file.empty()) {
        refuse("this format cannot be read from within a gzip file or from a pipe. Unpack or save it first.");
    }
    return input.file;
}

Count cappedProduct(std::span<const Count> lengths) {
    constexpr Count cap = Count{1} << 60;
    Count product = 1;
    for (const Count length : lengths) {
        product = length > 0 && product > cap / length ? cap : product * length;
    }
    return product;
}

void checkShape(Count rows, Count columns) {
    if (rows > limits::rows) {
        refuse("it has more than {} rows, which is the limit. Use a sample of them.", limits::rows);
    }
    // There is room for columns that are no coordinates.
    if (columns > 2 * limits::dimension) {
        refuse("it has {} columns, and the limit is {}. If each point is a column, transpose the data.", columns,
               2 * limits::dimension);
    }
}

void checkExpansion(Count packed, Count unpacked) {
    constexpr Count largestContent = Count{16} << 30;
    // Up to this size any ratio is harmless. Real tables, even sparse ones, stay well below the ratio.
    constexpr Count harmlessContent = Count{128} << 20;
    constexpr Count largestRatio = 200;
    if (unpacked > largestContent || (unpacked > harmlessContent && unpacked / largestRatio > packed)) {
        refuse("it expands past the limit for compressed files, which is {} times their size or {} GiB. If you trust "
               "it, save it without compression.",
               largestRatio, largestContent >> 30);
    }
}

void checkPromise(Count records, Count recordSize, Count available) {
    if (recordSize > 0 && records > std::max<Count>(available, 0) / recordSize) {
        refuseBrokenPromise(records, std::max<Count>(available, 0) / recordSize);
    }
}

void refuseBrokenPromise(Count promised, Count held) {
    refuseDamaged("its header promises {}, but it holds only {}", counted(promised, "point"), held);
}

std::vector<Count> firstRows(const Table& table, Count count) {
    std::vector<Count> rows(std::min(count, table.rowCount));
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

void addColumns(std::vector<Column>& columns, const std::string& name, Count width, const Scalar& type) {
    checkShape(0, width);
    checkShape(0, std::ssize(columns) + width);
    for (Count k = 0; k < width; ++k) {
        columns.push_back({width == 1 ? name : formatted("{}[{}]", name, k), type.content(), {}, name, type});
    }
}

std::vector<Column> unnamedColumns(Count width) {
    checkShape(0, width);
    std::vector<Column> columns;
    for (std::string& name : defaultColumnNames(width)) {
        columns.push_back({std::move(name)});
    }
    return columns;
}

std::string indexName(const std::vector<Column>& taken) {
    std::string name = "index";
    while (std::ranges::any_of(taken, [&](const Column& c) { return lowerCase(c.name) == name || c.array == name; })) {
        name.insert(0, "source_");
    }
    return name;
}

} // namespace rpd::io
