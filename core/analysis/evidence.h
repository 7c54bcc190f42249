#pragma once

#include "core/analysis/fitter.h"

namespace rpd {

/// One column's term in ⟨p − c, y⟩ / (b − ⟨c, y⟩) for the deciding facet. The terms add up to the scaling distance.
struct Contribution {
    Index column = 0;
    double amount = 0;
};

/// Why `point` has its distance: every column's term, the largest first. The descriptor must have an interior.
[[nodiscard]] std::vector<Contribution> contributions(const Descriptor& descriptor, const Vector& point, int facet);

/// The training points that put a half-space where it is, as points of the data set.
struct FacetSupport {
    /// The ℓ-th most extreme point.
    Index supporting = 0;
    /// The ℓ − 1 points before it, the most extreme first, as far as they are outside.
    std::vector<Index> cutOff = {};
    /// Whether the half-space touches the supporting point. A guarded one may have moved out from it.
    bool rests = true;
};
[[nodiscard]] FacetSupport facetSupport(const Fit& fit, int facet);

} // namespace rpd
