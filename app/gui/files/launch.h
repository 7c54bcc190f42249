#pragma once

#include "core/analysis/fit_settings.h"
#include "core/io/read_points.h"

namespace rpd {

/// What to open, and how.
struct Launch {
    /// A data file or a session. Without one, the first scene opens.
    std::filesystem::path file = {};
    ReadOptions readOptions = {};
    /// Changes the settings that would otherwise be used.
    std::function<void(FitSettings&)> adjust = [](FitSettings&) {};
};

} // namespace rpd
