#include "core/io/readers/modules/parquet_module.h"

#include <arrow/array.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/util/float16.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>
#include <parquet/exception.h>

#include <array>
#include <charconv>
#include <cmath>

namespace rpd::io {
namespace {

void check(const arrow::Status& status) {
    if (!status.ok()) {
        throw ParquetFailure{status.message()};
    }
}

template <class Value>
Value checked(arrow::Result<Value> result) {
    check(result.status());
    return std::move(result).ValueUnsafe();
}

/// Calls `use` with a function from an index to a number. Returns false if the array holds no numbers.
template <class Use>
bool withNumbers(const arrow::Array& array, const Use& use) {
    const auto plain = [&]<class Value>(Value) {
        use([values = array.data()->GetValues<Value>(1)](Count k) { return values[k]; });
        return true;
    };
    switch (array.type_id()) {
    case arrow::Type::DOUBLE:
        return plain(0.0);
    case arrow::Type::FLOAT:
        return plain(0.0F);
    case arrow::Type::INT8:
        return plain(std::int8_t{});
    case arrow::Type::INT16:
        return plain(std::int16_t{});
    case arrow::Type::INT32:
        return plain(std::int32_t{});
    case arrow::Type::INT64:
        return plain(std::int64_t{});
    case arrow::Type::UINT8:
        return plain(std::uint8_t{});
    case arrow::Type::UINT16:
        return plain(std::uint16_t{});
    case arrow::Type::UINT32:
        return plain(std::uint32_t{});
    case arrow::Type::UINT64:
        return plain(std::uint64_t{});
    case arrow::Type::HALF_FLOAT:
        use([&](Count k) {
            return arrow::util::Float16::FromBits(array.data()->GetValues<std::uint16_t>(1)[k]).ToDouble();
        });
        return true;
    default:
        return false;
    }
}

void appendValue(const arrow::Array& array, Count index, std::string& text) {
    const auto appendNumber = [&](const auto& numberAt) {
        std::array<char, 32> digits;
        const auto value = numberAt(index);
        using Exact = std::conditional_t<std::is_integral_v<decltype(value)>, decltype(value), double>;
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<Exact>(value)).ptr);
    };
    if (array.IsNull(index) || withNumbers(array, appendNumber)) {
        return;
    }
    if (array.type_id() == arrow::Type::STRING || array.type_id() == arrow::Type::BINARY) {
        text += static_cast<const arrow::BinaryArray&>(array).GetView(index);
    } else if (array.type_id() == arrow::Type::DICTIONARY) {
        const auto& coded = static_cast<const arrow::DictionaryArray&>(array);
        appendValue(*coded.dictionary(), coded.GetValueIndex(index), text);
    } else {
        text += checked(array.GetScalar(index))->ToString();
    }
}

/// A column as a run of items for each row: one, unless it holds lists.
class Items {
public:
    explicit Items(std::shared_ptr<arrow::Array> column) : column_(std::move(column)), values_(column_) {
        withLists([&](const auto& lists) { values_ = lists.values(); });
    }

    [[nodiscard]] const arrow::Array& values() const { return *values_; }
    [[nodiscard]] bool isList() const { return values_ != column_; }

    /// The index of a row's first item, and how many it has.
    [[nodiscard]] std::pair<Count, Count> run(Count row) const {
        std::pair<Count, Count> found(row, 1);
        withLists([&](const auto& lists) {
            found = {lists.value_offset(row), lists.IsNull(row) ? 0 : lists.value_length(row)};
        });
        return found;
    }

private:
    template <class Use>
    void withLists(const Use& use) const {
        if (column_->type_id() == arrow::Type::LIST) {
            use(static_cast<const arrow::ListArray&>(*column_));
        } else if (column_->type_id() == arrow::Type::LARGE_LIST) {
            use(static_cast<const arrow::LargeListArray&>(*column_));
        } else if (column_->type_id() == arrow::Type::FIXED_SIZE_LIST) {
            use(static_cast<const arrow::FixedSizeListArray&>(*column_));
        }
    }

    std::shared_ptr<arrow::Array> column_;
    std::shared_ptr<arrow::Array> values_;
};

class Batch final : public ParquetBatch {
public:
    explicit Batch(const arrow::RecordBatch& batch) : rows_(batch.num_rows()) {
        for (const auto& column : batch.columns()) {
            columns_.emplace_back(column);
        }
    }

    [[nodiscard]] Count rows() const override { return rows_; }
    [[nodiscard]] Count length(Count field, Count row) const override { return columns_[field].run(row).second; }

    void readNumbers(Count field, Count item, double* values, Count step) const override {
        const Items& items = columns_[field];
        const bool full = items.values().null_count() == 0;
        const auto read = [&](const auto& numberAt) {
            if (full && !items.isList()) {
                for (Count row = 0; row < rows_; ++row) {
                    values[row * step] = static_cast<double>(numberAt(row));
                }
                return;
            }
            for (Count row = 0; row < rows_; ++row) {
                const auto [start, count] = items.run(row);
                const bool present = item < count && (full || items.values().IsValid(start + item));
                values[row * step] = present ? static_cast<double>(numberAt(start + item)) : NAN;
            }
        };
        if (!withNumbers(items.values(), read)) {
            // Decimals, and numbers in a dictionary.
            read([&](Count index) {
                std::string text;
                appendValue(items.values(), index, text);
                double value = NAN;
                std::from_chars(text.data(), text.data() + text.size(), value);
                return value;
            });
        }
    }

    void appendText(Count field, Count item, Count row, std::string& text) const override {
        if (const auto [start, count] = columns_[field].run(row); item < count) {
            appendValue(columns_[field].values(), start + item, text);
        }
    }

private:
    Count rows_;
    std::vector<Items> columns_;
};

Content contentOf(const arrow::DataType& type) {
    if (type.id() == arrow::Type::DICTIONARY) {
        return contentOf(*static_cast<const arrow::DictionaryType&>(type).value_type());
    }
    if (arrow::is_numeric(type.id()) || arrow::is_decimal(type.id()) || type.id() == arrow::Type::NA) {
        return Content::Numbers;
    }
    return arrow::is_nested(type.id()) || type.id() == arrow::Type::EXTENSION ? Content::Unreadable : Content::Text;
}

class File final : public ParquetFile {
public:
    explicit File(const std::filesystem::path& file) {
        parquet::ReaderProperties properties;
        properties.enable_buffered_stream();
        properties.set_page_checksum_verification(true);
        parquet::ArrowReaderProperties arrowProperties;
        arrowProperties.set_pre_buffer(false);
        parquet::arrow::FileReaderBuilder builder;
        check(builder.OpenFile(file.string(), false, properties));
        reader_ = checked(builder.properties(arrowProperties)->Build());

        const auto metadata = reader_->parquet_reader()->metadata();
        for (int group = 0; group < metadata->num_row_groups(); ++group) {
            groups.push_back({metadata->RowGroup(group)->num_rows(), metadata->RowGroup(group)->total_byte_size()});
        }
        if (const auto& entries = metadata->key_value_metadata()) {
            pandasMetadata = entries->Get("pandas").ValueOr("");
        }
        for (const parquet::arrow::SchemaField& field : reader_->manifest().schema_fields) {
            const bool list = arrow::is_list(field.field->type()->id()) && field.children.size() == 1;
            const parquet::arrow::SchemaField& leaf = list ? field.children.front() : field;
            const Content content = leaf.is_leaf() ? contentOf(*leaf.field->type()) : Content::Unreadable;
            fields.push_back({field.field->name(), list && content == Content::Text ? Content::Unreadable : content,
                              list, leaf.field->type()->id() == arrow::Type::NA});
            leaves_.push_back(leaf.column_index);
        }
    }

    void setBatchRows(Count rows) override { reader_->set_batch_size(rows); }

    void visit(Count group, std::span<const Count> wanted,
               const std::function<bool(const ParquetBatch&)>& use) const override {
        std::vector<int> leaves;
        for (const Count field : wanted) {
            leaves.push_back(leaves_[field]);
        }
        try {
            const auto batches = checked(reader_->GetRecordBatchReader({static_cast<int>(group)}, leaves));
            while (const auto batch = checked(batches->Next())) {
                check(batch->ValidateFull());
                if (!use(Batch(*batch))) {
                    return;
                }
            }
        } catch (const parquet::ParquetException& error) {
            throw ParquetFailure{error.what()};
        }
    }

private:
    std::unique_ptr<parquet::arrow::FileReader> reader_;
    /// For each field, its column in the file.
    std::vector<int> leaves_;
};

} // namespace

void rpdOpenParquet(const std::filesystem::path& file, std::unique_ptr<ParquetFile>& opened) {
    try {
        opened = std::make_unique<File>(file);
    } catch (const parquet::ParquetException& error) {
        throw ParquetFailure{error.what()};
    }
}

} // namespace rpd::io
