#pragma once

#include "core/base/points.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace rpd {

/// One run of Qhull, and what it found. Nothing else knows Qhull's interface.
class QhullRun {
public:
    /// Called now and then with the facets and the bytes held so far. What it throws ends the run.
    using Watcher = std::function<void(Index facets, std::size_t bytes)>;

    /// The hull of points that span their space, whose dimension is at least 2; or, with the option "H0", the
    /// intersection of half-spaces ⟨normal, v⟩ + last column ≤ 0 around the origin. Throws std::bad_alloc if Qhull runs
    /// out of memory, and InvalidInput if it fails otherwise.
    QhullRun(Points input, const std::string& options, Watcher watcher = {});
    QhullRun(const QhullRun&) = delete;
    QhullRun& operator=(const QhullRun&) = delete;
    ~QhullRun();

    struct Facet {
        Eigen::Map<const Vector> normal;
        /// The facet lies on ⟨normal, v⟩ = offset.
        double offset;
        /// With the option "FA".
        double area;
        /// Rows of the input; in 3-d, in order around the facet.
        const std::vector<int>& corners;
    };

    [[nodiscard]] Index facetCount() const;
    void forEachFacet(const std::function<void(const Facet&)>& visit) const;
    /// Visits each vertex's row with the positions of its facets; in 3-d, in order around the vertex.
    void forEachVertexStar(const std::function<void(int, const std::vector<int>&)>& visit) const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace rpd
