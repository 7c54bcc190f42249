#pragma once

#include "core/base/points.h"

#include <vector>

namespace rpd::kernels {

/// The points that fill more than about one row in 300, going by a sample. No filter can tell a point from its
/// copies, so the kernels work on each of these once.
class CommonRows {
public:
    static constexpr int none = -1;

    /// A few thousand rows cost little whatever they hold, and are taken to have none.
    explicit CommonRows(const PointsView& points);

    [[nodiscard]] const Points& points() const { return common_; }
    [[nodiscard]] bool empty() const { return common_.rows() == 0; }

    /// The row of `points()` that equals this point bit for bit, or `none`.
    [[nodiscard]] int find(const double* point) const;

private:
    Points common_;
    /// A hash table of its rows.
    std::vector<int> slots_;
};

} // namespace rpd::kernels
