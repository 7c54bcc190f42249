#pragma once

#include "core/analysis/straightening.h"

#include <string>

namespace rpd {

/// Lines for a file's comments that say how its coordinates follow from the columns' own values; none when they are
/// those values. They are ASCII and name columns by position, so they suit any format.
[[nodiscard]] std::vector<std::string> coordinateNote(const Straightening& straightening);

} // namespace rpd
