#pragma once

#include "core/base/points.h"

namespace rpd::kernels {

/// Replaces positive values by their natural logarithms, to within a few roundings.
void takeLogarithms(double* values, Index count);

} // namespace rpd::kernels
