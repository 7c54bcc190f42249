#pragma once

#include "core/io/readers/scalar.h"

#include <atomic>
#include <optional>
#include <string_view>
#include <vector>

namespace rpd::io {

class LabelCoder;

struct Column {
    std::string name = {};
    Content content = Content::Numbers;
    /// Set where the format or the content rules it out as a coordinate by default.
    std::string reason = {};
    /// The array or list that it is a part of, if any.
    std::string array = {};
    /// A type that holds each of its numbers exactly.
    Scalar type = {};
    /// What the file says it is, if that is no measurement.
    std::string declaredAs = {};
    /// Whether so many cells are limits, such as <0.5, that it would be text if those were no numbers.
    bool manyLimits = false;

    [[nodiscard]] bool hasCells() const { return content == Content::Numbers || content == Content::Text; }
};

/// Where a format keeps its coordinates.
enum class Convention {
    /// In whichever numeric columns are not something else.
    Spreadsheet,
    /// In x, y and z.
    Scan,
    /// In the columns that the reader gave no reason against.
    Arrays
};

/// Where Table::read puts what it reads.
struct Destination {
    /// Numeric columns, each at most once.
    std::vector<Count> columns = {};
    /// Row after row, with NaN for a missing value.
    double* values = nullptr;
    Count labelColumn = -1;
    LabelCoder* labels = nullptr;
    /// If given, counts for each of `columns` the cells such as <0.5, which are read as their limit.
    std::atomic<Count>* limits = nullptr;
    /// If given, what a word among numbers is read as. Otherwise it is refused.
    std::optional<double> word = {};
};

using CellVisitor = std::function<void(Count row, std::span<const std::string_view> cells)>;
using RecordVisitor = std::function<void(Count row, std::string_view bytes)>;

/// An open file of any format, seen as rows and columns. Its functions throw InvalidInput or Cancelled.
class Table {
public:
    Table() = default;
    virtual ~Table() = default;
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    virtual void read(const Destination& destination, const Progress& progress) const = 0;
    /// Gives all cells of some ascending rows, as text that loses nothing.
    virtual void visitCells(std::span<const Count> rows, const CellVisitor& visit, const Progress& progress) const = 0;
    /// The value of such a cell; NaN if it has none.
    [[nodiscard]] virtual double number(Count column, std::string_view cell) const;

    std::vector<Column> columns;
    Count rowCount = 0;
    /// Whether the names are the file's own.
    bool named = false;
    /// Whether the format is one for scans or meshes.
    bool scan = false;
    Convention convention = Convention::Spreadsheet;
    /// Why the user has to choose the coordinates, if they have to.
    std::string ambiguity;
    /// The column in which the format keeps labels, if it is not named like one.
    std::string labelName;
    /// The axes of an array of points after the first.
    std::vector<Count> rowShape;
    std::vector<std::string> notes;
};

/// A table whose rows can also be had as the file stores them.
class StoredTable : public Table {
public:
    virtual void visitRecords(std::span<const Count> rows, const RecordVisitor& visit,
                              const Progress& progress) const = 0;
};

/// What a reader is given.
struct Input {
    Source source = {};
    /// In lower case and with its dot; for a gzipped file, the one before ".gz".
    std::string extension = {};
    /// Empty unless `source` is this file as it is on the disk.
    std::filesystem::path file = {};
    /// The user's first choice of column. It tells an archive which array sets the number of rows.
    std::string firstColumn = {};
};

/// For a library that opens the file itself. Refuses a gzipped or piped one.
[[nodiscard]] const std::filesystem::path& fileOnDisk(const Input& input);

/// The product of lengths from a header, or a number past all limits if it would overflow.
[[nodiscard]] Count cappedProduct(std::span<const Count> lengths);
/// Refuses a table that is past the limits. Call it before allocating anything of that size.
void checkShape(Count rows, Count columns);
/// Refuses compressed data that expands beyond reason.
void checkExpansion(Count packed, Count unpacked);
/// Refuses a header that promises more records of `recordSize` bytes than fit in `available`.
void checkPromise(Count records, Count recordSize, Count available);
[[noreturn]] void refuseBrokenPromise(Count promised, Count held);

/// Up to `count` rows from the start.
[[nodiscard]] std::vector<Count> firstRows(const Table& table, Count count);

/// Adds one column called `name`, or `width` of them called name[0], name[1], ...
void addColumns(std::vector<Column>& columns, const std::string& name, Count width, const Scalar& type = {});
/// Names `width` columns as defaultColumnNames does.
[[nodiscard]] std::vector<Column> unnamedColumns(Count width);
/// A name for the rows' indices that none of `taken` has.
[[nodiscard]] std::string indexName(const std::vector<Column>& taken);

} // namespace rpd::io
