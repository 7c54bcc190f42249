#include "core/io/readers/pandas_metadata.h"

#include <nlohmann/json.hpp>

#include <map>

namespace rpd::io {
namespace {

using Json = nlohmann::json;

/// Null if there is none.
const Json& member(const Json& object, const char* key) {
    static const Json none;
    return object.contains(key) ? object[key] : none;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

} // namespace

void applyPandasMetadata(std::string_view json, std::span<Column> columns) {
    const Json metadata = Json::parse(json, nullptr, false);
    std::map<std::string, std::string> declared;
    for (const Json& column : member(metadata, "columns")) {
        const std::string type = textOf(member(column, "numpy_type"));
        if (type.starts_with("period") || type.starts_with("datetime")) {
            declared[textOf(member(column, "field_name"))] = "times";
        }
    }
    for (const Json& index : member(metadata, "index_columns")) {
        declared[textOf(index)] = "pandas' index";
    }
    declared.erase("");
    for (Column& column : columns) {
        if (const auto found = declared.find(column.name); found != declared.end()) {
            column.declaredAs = found->second;
        }
    }
}

} // namespace rpd::io
