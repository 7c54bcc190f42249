#pragma once

#include "tests/core/io/readers/sample_files.h"

namespace rpd::test {

/// `rows` points that repeat the sample points, packed by LASzip. Their classes count from 0 to 19 over and over.
[[nodiscard]] std::string laz(int format, int rows);

/// The sample points in two row groups, as pandas would save them: with an index, and a column "kind" of a, b, a, b.
[[nodiscard]] std::string parquetColumns();
/// Columns a, b and c of two rows, where b has the type for nulls alone.
[[nodiscard]] std::string parquetWithNulls();
/// Columns a, when and key, of which pandas' metadata calls the second periods and the third the index.
[[nodiscard]] std::string parquetFromPandas();
/// Lists of the sample values with these lengths, in a column "embedding". A length of 0 gives a null.
[[nodiscard]] std::string parquetLists(const std::vector<int>& lengths);

} // namespace rpd::test
