#pragma once

#include "core/base/dataset.h"

namespace rpd::io {

/// Whether a column may lack all its values, as in new rows that are scored.
enum class EmptyColumns { Refused, Accepted };

/// Takes points that are the input's rows, with NaN or an infinity in each gap, and makes them what Dataset promises.
/// Refuses a coordinate past the limit, and an input that leaves no point.
void settleGaps(Dataset& data, EmptyColumns emptyColumns);

} // namespace rpd::io
