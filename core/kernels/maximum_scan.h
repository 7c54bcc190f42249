#pragma once

#include "core/kernels/common_rows.h"
#include "core/kernels/filter.h"

namespace rpd::kernels {

/// Projection fused with the maximum, in any dimension. A rounded scan finds the groups of directions that can hold
/// a point's maximum, and doubles settle it.
class MaximumScan {
public:
    /// `points` affect the speed alone: they serve to choose the precision and to find the common rows. If each odd
    /// direction is a negative multiple of the one before, the two share a projection.
    MaximumScan(Points directions, const Vector& origin, const PointsView& points);

    /// For each point, max_j ⟨point − origin, direction j⟩ and the first j that attains it.
    void find(const PointsView& points, double* maxima, int* winners) const;

    struct Filter {
        Frame frame;
        Precision precision;
        /// Every direction, or the longer of each pair.
        RoundedDirections rounded;
        /// For pairs: what turns the projection on each of `rounded` into that on its partner.
        std::vector<float> partnerFactors;
    };

private:
    Filter filter_;
    Points directions_;
    CommonRows common_;
    Vector commonMaxima_;
    Eigen::VectorXi commonWinners_;
};

} // namespace rpd::kernels
