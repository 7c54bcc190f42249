#pragma once

#include "core/io/readers/table.h"

namespace rpd::io {

/// Gives a reason to each column without one that holds times, codes, serial numbers or a constant, unless no column
/// would be left. What the values alone suggest is checked on all rows; without `readAll` it is passed over. Throws
/// InvalidInput or Cancelled.
void ruleOutNonMeasurements(const Table& table, bool readAll, std::vector<std::string>& reasons,
                            const Progress& progress);

} // namespace rpd::io
