#pragma once

#include "core/kernels/box_scan.h"

#include <optional>

namespace rpd::kernels {

/// Some rows of the points, packed for a scan.
class PackedRows {
public:
    /// `boxed` rows must be in spatial order, and are scanned with one side only.
    PackedRows(const Points& points, Rows rows, const Frame& frame, Precision precision, bool boxed = false);

    /// By their places in a catch.
    [[nodiscard]] const Rows& rows() const { return rows_; }

    /// Adds to the catches as `scanRanges` does. A point too far out for a scan is caught with infinite bounds.
    void scan(const std::uint32_t* directions, std::span<Catch> catches, Index sides = 1) const;

private:
    Rows rows_;
    Panels panels_;
    /// The places of the points too far out.
    Rows unseen_;
    std::optional<Boxes> boxes_;
};

} // namespace rpd::kernels
