#pragma once

#include "core/io/readers/table.h"

namespace rpd::io {

/// Declares the columns that are the index or hold dates, according to the JSON that pandas leaves in a Parquet
/// file's footer. Anything else in its place is ignored, since the columns can be read without it.
void applyPandasMetadata(std::string_view json, std::span<Column> columns);

} // namespace rpd::io
