#pragma once

#include "core/base/points.h"

#include <optional>
#include <string>
#include <vector>

namespace rpd {

/// A class for each point.
struct Labels {
    /// The column or array that they came from.
    std::string source = {};
    /// The distinct labels, sorted: by value when all are numbers.
    std::vector<std::string> names = {};
    /// For each point, an index into `names`.
    std::vector<int> classes = {};

    /// The index of a label. Throws InvalidInput, listing the labels there are, when there is no such one.
    [[nodiscard]] int find(const std::string& name) const;
};

/// A column of the input that is no coordinate.
struct LeftOutColumn {
    std::string name;
    /// A few words for the summary, such as "text" or "row numbers".
    std::string reason;
    /// Whether it holds numbers, so that the user may choose it after all.
    bool numeric = false;
};

/// The usable points of one input, and where they came from. There is at least one point, and all are finite.
struct Dataset {
    /// The file's name or the generator's, for titles and messages.
    std::string name = {};
    Points points = {};
    /// One distinct name per coordinate.
    std::vector<std::string> columns = {};
    /// Whether the input named its columns; otherwise the names were made up.
    bool namedColumns = false;
    /// Whether the points are places in space: from a scan or mesh format, or a table's x, y and z alone.
    bool scan = false;
    /// The cells that had no value, as ascending indices into `points.data()`. Each holds its column's median. Every
    /// point has a cell with a value, and so has every column, except in new rows that are read to be scored.
    std::vector<Index> gaps = {};
    std::optional<Labels> labels = {};
    /// The 0-based data rows that gave no point, ascending.
    std::vector<Index> skippedRows = {};
    std::vector<LeftOutColumn> leftOut = {};
    /// Anything else that the user should know about how the input was read, a sentence each.
    std::vector<std::string> notes = {};

    [[nodiscard]] Index size() const { return points.rows(); }
    [[nodiscard]] Index dimension() const { return points.cols(); }
    /// Data rows in the input, skipped ones included.
    [[nodiscard]] Index rowCount() const { return size() + std::ssize(skippedRows); }
    /// The input's data row that a point came from: the index that users see.
    [[nodiscard]] Index rowOf(Index point) const;
    /// A cell as the input had it: NaN for a gap.
    [[nodiscard]] double cell(Index point, Index column) const;
};

/// For each column, how many gaps it has.
[[nodiscard]] std::vector<Index> gapCounts(const Dataset& data);

/// For work that needs every coordinate, such as a hull: the rows with gaps are skipped too. Throws InvalidInput when
/// that leaves none.
[[nodiscard]] Dataset withoutGaps(Dataset data);

/// Names for columns that have none: x, y, z up to 3-d, and x0, x1, ... above.
[[nodiscard]] std::vector<std::string> defaultColumnNames(Index dimension);

} // namespace rpd
