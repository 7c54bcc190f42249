#pragma once

#include "core/base/dataset.h"

namespace rpd {

/// What was read, as lines of plain text: first the number of points and their dimension, then the columns used, the
/// labels, the columns left out and why, the gaps, the rows skipped and the reader's notes. Long lists are cut short.
[[nodiscard]] std::vector<std::string> readSummary(const Dataset& data);

} // namespace rpd
