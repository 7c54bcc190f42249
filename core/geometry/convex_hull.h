#pragma once

#include "core/base/progress.h"
#include "core/geometry/half_spaces.h"
#include "core/geometry/mesh.h"

#include <chrono>
#include <string>
#include <vector>

namespace rpd {

/// What an exact hull may cost. Its facets grow exponentially with the dimension.
struct HullBudget {
    std::chrono::duration<double> time{30.0};
    std::size_t bytes = std::size_t{2} << 30U;
};

/// The exact hull would take more than its budget. The message says which part, and how far it got.
class OverBudget : public InvalidInput {
public:
    using InvalidInput::InvalidInput;
};

struct ConvexHull {
    /// The dimension of the smallest affine subspace that holds the points.
    Index rank = 0;
    /// Rows of the points, ascending.
    std::vector<Index> vertices = {};
    /// One per facet, in the points' coordinates. For flat points the normals lie in their subspace.
    HalfSpaces facets = {};
    /// With `facets` these give the hull of flat points: ⟨normal, v⟩ = offset, one per missing dimension.
    HalfSpaces equations = {};
    /// In the points' dimension d, so 0 for flat points.
    double volume = 0;
    /// The (d − 1)-dimensional measure of the boundary. A hull of rank d − 1 has both its sides counted.
    double area = 0;
    /// Empty above 3-d.
    Mesh mesh = {};
};

/// The number by which users know a point, such as `Dataset::rowOf` gives.
using RowNumbers = std::function<Index(Index)>;

/// The exact hull, in the points' own subspace. Throws OverBudget or Cancelled; or InvalidInput for no points, and for
/// one so far out that the others' shape would be lost. That one is named by `rowOf`, or else by its index.
[[nodiscard]] ConvexHull convexHull(const PointsView& points, const HullBudget& budget = {},
                                    const Progress& progress = {}, const RowNumbers& rowOf = {});

/// A sentence on why the hull is flat; empty when it has full dimension.
[[nodiscard]] std::string explain(const ConvexHull& hull);

} // namespace rpd
