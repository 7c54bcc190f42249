#pragma once

#include "core/kernels/range_scan.h"

namespace rpd::kernels {

/// A tree of bounding boxes over panels in float precision. Up to this dimension it spares most projections.
class Boxes {
public:
    static constexpr Index greatestDimension = 5;
    /// The consecutive points in a smallest box.
    static constexpr Index leafSize = 16;
    /// The consecutive boxes in a box of the next level.
    static constexpr Index fanOut = 8;

    /// The boxes of one level, in blocks of `fanOut` that share a parent. A block has a row of least and a row of
    /// greatest values for each coordinate. Places without a box hold NaN.
    using Level = hwy::AlignedVector<float>;

    explicit Boxes(const Panels& panels);

    /// As `scanRanges` with one side, on the panels that these boxes were made from. A box that is surely above or
    /// below a range is not opened.
    void scan(const Panels& panels, const std::uint32_t* directions, std::span<Catch> catches) const;

private:
    /// From the leaves up to a single block.
    std::vector<Level> levels_;
};

} // namespace rpd::kernels
