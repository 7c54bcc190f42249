#pragma once

#include "core/analysis/placement.h"

namespace rpd {

/// What is odd about a point, in the user's own values, as in "y is 58.9; the other columns suggest about 8.1". It
/// names up to three cells whose replacement would make the row ordinary. `relations` are of points straightened so.
[[nodiscard]] std::string reasonFor(const Dataset& data, Index point, const Straightening& straightening,
                                    const Whitening& relations);

} // namespace rpd
