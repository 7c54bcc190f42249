#pragma once

#include "core/kernels/filter.h"

namespace rpd::kernels {

/// The rows of the points along a Hilbert curve, so that runs of them lie close together. For up to five dimensions.
[[nodiscard]] std::vector<std::uint32_t> spatialOrder(const Points& points, const Frame& frame);

} // namespace rpd::kernels
