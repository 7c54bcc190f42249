#pragma once

#include "core/descriptor/row_sample.h"

namespace rpd {

/// The centre and the covariance of some points. In standardised coordinates, (x − center) / scales, the covariance is
/// Σ = axes · diag(variances) · axesᵀ + ridge · I. No d × d matrix is held, so wide data costs no more than its size.
struct Whitening {
    Vector center = {};
    /// Positive.
    Vector scales = {};
    /// Orthonormal columns, by rising variance.
    Eigen::MatrixXd axes = {};
    Vector variances = {};
    /// Positive.
    double ridge = 1;

    [[nodiscard]] Points standardised(const PointsView& points) const;
    /// rows · Σ^power. A power of −½ makes standardised points round.
    [[nodiscard]] Points timesPower(const PointsView& rows, double power) const;
    /// The Mahalanobis distance of each point from the centre.
    [[nodiscard]] Vector radii(const PointsView& points) const;
    /// For each normal, as a row, the standard deviation of ⟨x, normal⟩ without the ridge.
    [[nodiscard]] Vector spreadsAlong(const PointsView& normals) const;
    /// With the `count` widest axes at most. The variance of the others goes into the ridge.
    [[nodiscard]] Whitening truncated(Index count) const;
    /// Gives each gap the value that the other cells of its row lead one to expect.
    void complete(Points& points, Gaps gaps) const;
};

/// Of rows about zero, with their mean square as the covariance. Axes along which they don't vary are left out.
[[nodiscard]] Whitening principalAxes(const Points& rows, double ridge);

} // namespace rpd
