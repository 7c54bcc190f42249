#pragma once

#include "core/analysis/straightening.h"

#include <QString>

#include <vector>

namespace rpd {

struct Tick {
    double value;
    /// With every digit that tells it from its neighbours.
    QString label;
};

/// Round values from `low` to `high`, at least a `parts`-th of that range apart.
[[nodiscard]] std::vector<Tick> ticks(double low, double high, double parts);

/// For an axis that is a straightened column. The labels are round in the column's own values.
[[nodiscard]] std::vector<Tick> ticks(double low, double high, double parts, const ColumnScale& scale);

} // namespace rpd
