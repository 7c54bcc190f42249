#pragma once

#include "core/kernels/filter.h"

#include <hwy/aligned_allocator.h>

#include <span>

namespace rpd::kernels {

using Rows = std::vector<std::uint32_t>;

/// 0, ..., count − 1.
[[nodiscard]] Rows firstNumbers(Index count);

/// The points in a panel.
inline constexpr Index panelSize = 64;

/// Points as the filters read them: each as its length in a frame and its rounded unit vector, stored word by word
/// for a panel's points at a time.
class Panels {
public:
    Panels(Index count, Index dimension, Precision precision);

    /// Fills one panel with at most `panelSize` rows of the points. The length is NaN in the places left over, and for
    /// a point too far out for a float.
    void pack(Index panel, const PointsView& points, std::span<const std::uint32_t> rows, const Frame& frame);

    [[nodiscard]] Index count() const { return count_; }
    [[nodiscard]] Index words() const { return words_; }
    [[nodiscard]] Precision precision() const { return precision_; }
    [[nodiscard]] float tolerance() const { return tolerance_; }
    [[nodiscard]] const std::uint32_t* units(Index panel) const { return units_.get() + panel * words_ * panelSize; }
    [[nodiscard]] const float* lengths(Index panel) const { return lengths_.get() + panel * panelSize; }

private:
    Index count_;
    Index words_;
    Precision precision_;
    float tolerance_;
    hwy::AlignedFreeUniquePtr<std::uint32_t[]> units_;
    hwy::AlignedFreeUniquePtr<float[]> lengths_;
};

} // namespace rpd::kernels
