#include "tests/core/io/readers/library_samples.h"

#include <arrow/array.h>
#include <arrow/io/memory.h>
#include <arrow/json/from_string.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <laszip/laszip_api.h>
#include <parquet/arrow/writer.h>

#include <sstream>

namespace rpd::test {
namespace {

struct JsonColumn {
    std::string name;
    std::shared_ptr<arrow::DataType> type;
    std::string values;
};

std::string parquetFile(const std::vector<JsonColumn>& columns, const std::string& pandasMetadata = "") {
    arrow::FieldVector fields;
    arrow::ArrayVector arrays;
    for (const auto& [name, type, values] : columns) {
        fields.push_back(arrow::field(name, type));
        arrays.push_back(arrow::json::ArrayFromJSONString(type, values).ValueOrDie());
    }
    const auto stream = arrow::io::BufferOutputStream::Create().ValueOrDie();
    const auto table =
        arrow::Table::Make(arrow::schema(fields, arrow::key_value_metadata({"pandas"}, {pandasMetadata})), arrays);
    const auto withMetadata = parquet::ArrowWriterProperties::Builder().store_schema()->build();
    if (!parquet::arrow::WriteTable(*table, arrow::default_memory_pool(), stream, 2,
                                    parquet::default_writer_properties(), withMetadata)
             .ok()) {
        throw std::runtime_error("cannot write a Parquet sample");
    }
    return stream->Finish().ValueOrDie()->ToString();
}

} // namespace

std::string laz(int format, int rows) {
    laszip_POINTER writer = nullptr;
    laszip_header* header = nullptr;
    laszip_point* point = nullptr;
    laszip_create(&writer);
    laszip_get_header_pointer(writer, &header);
    header->version_minor = 4;
    header->header_size = 375;
    header->offset_to_point_data = 375;
    header->point_data_format = format;
    header->point_data_record_length = format == 1 ? 28 : 30;
    header->number_of_point_records = format == 1 ? rows : 0;
    header->extended_number_of_point_records = rows;
    header->x_scale_factor = header->y_scale_factor = header->z_scale_factor = 1;
    laszip_request_native_extension(writer, 1);
    std::stringstream stream;
    laszip_open_writer_stream(writer, stream, 1, 0);
    laszip_get_point_pointer(writer, &point);
    for (int row = 0; row < rows; ++row) {
        laszip_set_coordinates(writer, &sampleValues[row % 4 * 3]);
        point->extended_point_type = format == 1 ? 0 : 1;
        point->classification = point->extended_classification = row % 20;
        laszip_write_point(writer);
    }
    laszip_close_writer(writer);
    laszip_destroy(writer);
    return stream.str();
}

std::string parquetColumns() {
    return parquetFile({{"x", arrow::int16(), "[1, 4, -7, 10]"},
                        {"kind", arrow::utf8(), R"(["a", "b", "a", "b"])"},
                        {"y", arrow::float32(), "[2, 6, 8, -11]"},
                        {"z", arrow::decimal128(5, 1), R"(["3.0", "5.0", "9.0", "12.0"])"},
                        {"__index_level_0__", arrow::int64(), "[5, 7, 8, 9]"}});
}

std::string parquetWithNulls() {
    return parquetFile(
        {{"a", arrow::int8(), "[1, 3]"}, {"b", arrow::null(), "[null, null]"}, {"c", arrow::int8(), "[2, 4]"}});
}

std::string parquetFromPandas() {
    return parquetFile({{"a", arrow::float64(), "[0.5, 3]"},
                        {"when", arrow::int64(), "[648, 650]"},
                        {"key", arrow::int64(), "[34, 17]"}},
                       R"({"index_columns": ["key"], "columns": [{"field_name": "when", "numpy_type": "period[M]"}]})");
}

std::string parquetLists(const std::vector<int>& lengths) {
    std::string json;
    std::size_t next = 0;
    for (const int length : lengths) {
        json += json.empty() ? "[" : ",";
        for (int item = 0; item < length; ++item) {
            json.append(item == 0 ? "[" : ",").append(std::to_string(sampleValues.at(next++)));
        }
        json += length == 0 ? "null" : "]";
    }
    return parquetFile({{"embedding", arrow::list(arrow::float32()), json + "]"}});
}

} // namespace rpd::test
