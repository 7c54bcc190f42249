#pragma once

#include "core/base/progress.h"
#include "core/kernels/filter.h"
#include "core/kernels/ranks.h"

#include <memory>

namespace rpd::kernels {

/// Projection fused with selection. Samples bracket the answer, a rounded scan of the points that can matter
/// narrows it to a few, and doubles settle it. Safe to use from several threads.
class OrderStatistics {
public:
    /// The points must outlive this. The frame affects the speed alone.
    OrderStatistics(const Points& points, Frame frame);
    OrderStatistics(OrderStatistics&&) noexcept;
    ~OrderStatistics();

    /// A row for each direction: the values of ⟨point, direction⟩ with these ranks, duplicates counted.
    /// Neighbours that are exactly opposite share their projections.
    [[nodiscard]] Points largest(const PointsView& directions, Ranks ranks, const Progress& progress = {}) const;

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

} // namespace rpd::kernels
