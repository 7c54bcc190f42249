#pragma once

#include "core/analysis/suggestions.h"

namespace rpd {

/// The least ℓ at which no half-space rests on a stray point; 1 when there are none. A point strays when the
/// automatic threshold, applied to the radii in the bulk's frame, sets it apart.
[[nodiscard]] DepthSuggestion suggestTrim(const TrainingSet& training, bool scan, const Progress& progress = {});

} // namespace rpd
