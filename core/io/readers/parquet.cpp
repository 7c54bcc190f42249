#include "core/base/tasks.h"
#include "core/io/readers/formats.h"
#include "core/io/readers/label_coder.h"
#include "core/io/readers/modules/load_module.h"
#include "core/io/readers/modules/parquet_module.h"
#include "core/io/readers/pandas_metadata.h"
#include "core/io/readers/refuse.h"

#include <tbb/task_arena.h>

namespace rpd::io {
namespace {

template <class Work>
void refusingFailures(const Work& work) {
    try {
        work();
    } catch (const ParquetFailure& failure) {
        refuseDamaged("Arrow cannot read it ({})", trimmed(failure.what()));
    }
}

/// A list of numbers, such as an embedding, gives a column for each of its items.
class ParquetTable final : public Table {
public:
    explicit ParquetTable(const Input& input);

    void read(const Destination& destination, const Progress& progress) const override;
    void visitCells(std::span<const Count> rows, const CellVisitor& visit, const Progress& progress) const override;

private:
    struct Place {
        Count field;
        Count item;
    };
    /// Is given a batch, its first row, and the places in it of the columns asked for.
    using BatchVisitor = std::function<bool(const ParquetBatch&, Count row, std::span<const Place>)>;

    [[nodiscard]] Count listWidth(Count field) const;
    void checkLengths(const ParquetBatch& batch, Count firstRow, Count inBatch, Count field) const;
    void visitGroup(Count group, std::span<const Count> wanted, const BatchVisitor& visit) const;

    std::unique_ptr<ParquetFile> file_;
    /// For each row group, and the end.
    std::vector<Count> firstRows_{0};
    /// For each field.
    std::vector<Count> widths_;
    /// For each column.
    std::vector<Place> places_;
};

ParquetTable::ParquetTable(const Input& input) {
    const auto open = reinterpret_cast<decltype(&rpdOpenParquet)>(moduleFunction("rpd_parquet", "rpdOpenParquet"));
    refusingFailures([&] { open(fileOnDisk(input), file_); });
    Count unpacked = 0;
    for (const auto [rows, bytes] : file_->groups) {
        if (rows < 0 || bytes < 0) {
            refuseDamaged("its footer has a negative size");
        }
        checkShape(rows, 0);
        checkShape(firstRows_.emplace_back(rowCount += rows), 0);
        checkExpansion(input.source->size(), bytes);
        checkExpansion(input.source->size(), unpacked += bytes);
    }
    constexpr Count fewRows = 64;
    file_->setBatchRows(fewRows);
    for (Count k = 0; k < std::ssize(file_->fields); ++k) {
        const ParquetFile::Field& field = file_->fields[k];
        const Count width = widths_.emplace_back(field.isList && field.content == Content::Numbers ? listWidth(k) : 1);
        addColumns(columns, field.name, width,
                   {field.content == Content::Numbers ? Scalar::Real
                    : field.content == Content::Text  ? Scalar::Utf8
                                                      : Scalar::Opaque});
        if (field.isNull) {
            columns.back().reason = "empty";
        }
        for (Count item = 0; item < width; ++item) {
            places_.push_back({k, item});
        }
    }
    applyPandasMetadata(file_->pandasMetadata, columns);
    constexpr Count cachedValues = 1 << 16;
    file_->setBatchRows(std::max(4 * fewRows, cachedValues / std::max<Count>(1, std::ssize(columns))));
    named = true;
}

Count ParquetTable::listWidth(Count field) const {
    Count width = 0;
    const auto look = [&](const ParquetBatch& batch) {
        for (Count row = 0; row < batch.rows() && width == 0; ++row) {
            width = batch.length(0, row);
        }
        return width == 0;
    };
    for (Count group = 0; group < std::ssize(file_->groups) && width == 0; ++group) {
        refusingFailures([&] { file_->visit(group, {&field, 1}, look); });
    }
    return std::max<Count>(width, 1);
}

void ParquetTable::checkLengths(const ParquetBatch& batch, Count firstRow, Count inBatch, Count field) const {
    for (Count row = 0; row < batch.rows() && file_->fields[field].isList; ++row) {
        if (const Count length = batch.length(inBatch, row); length != 0 && length != widths_[field]) {
            refuse("the row with index {} has {} in column {}, where the first has {}. Leave that column out.",
                   firstRow + row, counted(length, "number"), excerpt(file_->fields[field].name), widths_[field]);
        }
    }
}

void ParquetTable::visitGroup(Count group, std::span<const Count> wanted, const BatchVisitor& visit) const {
    std::vector<Count> fields;
    for (const Count column : wanted) {
        fields.push_back(places_[column].field);
    }
    std::ranges::sort(fields);
    fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
    std::vector<Place> places;
    for (const Count column : wanted) {
        places.push_back(
            {std::ranges::lower_bound(fields, places_[column].field) - fields.begin(), places_[column].item});
    }
    Count row = firstRows_[group];
    bool wantsMore = true;
    const auto pass = [&](const ParquetBatch& batch) {
        row += batch.rows();
        return row <= firstRows_[group + 1] && (wantsMore = visit(batch, row - batch.rows(), places));
    };
    refusingFailures([&] { file_->visit(group, fields, pass); });
    if (wantsMore && row != firstRows_[group + 1]) {
        refuseDamaged("a group in it has another number of rows than its footer says");
    }
}

void ParquetTable::read(const Destination& destination, const Progress& progress) const {
    std::vector<Count> wanted = destination.columns;
    const Count width = std::ssize(wanted);
    if (destination.labels != nullptr) {
        wanted.push_back(destination.labelColumn);
    }
    // Threads share out the columns too if there are too few groups, and no list that each would have to unpack.
    const Count groups = std::ssize(file_->groups);
    const bool lists =
        std::ranges::any_of(wanted, [&](Count column) { return file_->fields[places_[column].field].isList; });
    const Count parts =
        lists ? 1 : std::clamp<Count>(2 * tbb::this_task_arena::max_concurrency() / groups, 1, std::ssize(wanted));
    std::atomic<Count> finished = 0;
    runTasks(groups * parts, [&](Count task) {
        const Count begin = task % parts * std::ssize(wanted) / parts;
        const Count end = (task % parts + 1) * std::ssize(wanted) / parts;
        LabelCoder::Writer labels(destination.labels);
        std::string text;
        const auto store = [&](const ParquetBatch& batch, Count firstRow, std::span<const Place> places) {
            for (Count k = begin; k < std::min(end, width); ++k) {
                const auto [field, item] = places[k - begin];
                if (k == begin || field != places[k - begin - 1].field) {
                    checkLengths(batch, firstRow, field, places_[wanted[k]].field);
                }
                batch.readNumbers(field, item, destination.values + firstRow * width + k, width);
            }
            for (Count row = 0; row < batch.rows() && end > width; ++row, text.clear()) {
                batch.appendText(places.back().field, places.back().item, row, text);
                labels.set(firstRow + row, text);
            }
            progress.advance(static_cast<double>(finished += batch.rows()) / static_cast<double>(rowCount * parts));
            return true;
        };
        visitGroup(task / parts, std::span(wanted).subspan(begin, end - begin), store);
    });
}

void ParquetTable::visitCells(std::span<const Count> rows, const CellVisitor& visit, const Progress& progress) const {
    std::vector<Count> wanted;
    for (Count column = 0; column < std::ssize(columns); ++column) {
        if (columns[column].hasCells()) {
            wanted.push_back(column);
        }
    }
    std::vector<std::string> texts(columns.size());
    std::vector<std::string_view> cells(columns.size());
    for (auto row = rows.begin(); row != rows.end();) {
        const Count group = std::ranges::upper_bound(firstRows_, *row) - firstRows_.begin() - 1;
        visitGroup(group, wanted, [&](const ParquetBatch& batch, Count firstRow, std::span<const Place> places) {
            progress.advance(static_cast<double>(firstRow) / static_cast<double>(rowCount));
            for (; row != rows.end() && *row < firstRow + batch.rows(); ++row) {
                for (std::size_t k = 0; k < wanted.size(); ++k) {
                    texts[k].clear();
                    batch.appendText(places[k].field, places[k].item, *row - firstRow, texts[k]);
                    cells[wanted[k]] = texts[k];
                }
                visit(*row, cells);
            }
            return row != rows.end() && *row < firstRows_[group + 1];
        });
    }
}

} // namespace

bool isParquet(std::string_view start) {
    // The first page header, or the footer, starts with this byte; a CSV header may start with the letters.
    return start.starts_with("PAR1\x15");
}

std::unique_ptr<Table> openParquet(const Input& input, const Progress&) {
    return std::make_unique<ParquetTable>(input);
}

} // namespace rpd::io
