#include "core/geometry/solid_hull.h"

#include "core/geometry/triangle_hull.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <cmath>

namespace rpd {
namespace {

constexpr int none = -1;

struct Facet {
    /// The plane of its largest triangle, which has no point above it.
    Eigen::Vector3d normal;
    int anchor;
    std::vector<int> corners = {};
};

/// Gathers triangles into facets. A facet stays a disc as it grows, so its boundary is one loop.
class Merger {
public:
    Merger(const GridPoints& points, const std::vector<Triangle>& triangles, double tolerance)
        : points_(points), triangles_(triangles), tolerance_(tolerance), ownerOfTriangle_(triangles.size(), none),
          ownerOfPoint_(points.size(), none), following_(points.size()) {}

    [[nodiscard]] bool taken(int triangle) const { return ownerOfTriangle_[triangle] != none; }

    /// Takes the seed, and the free triangles around it that lie in its plane.
    Facet facetFrom(int seed) {
        Facet facet{exactNormal(points_, triangles_[seed]).normalized(), triangles_[seed].corners[0]};
        members_.clear();
        take(seed, seed);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
        for (std::size_t i = 0; i < members_.size(); ++i) {
            for (const int neighbour : triangles_[members_[i]].across) {
                if (!taken(neighbour) && fits(triangles_[neighbour], facet, seed)) {
                    take(neighbour, seed);
                }
            }
        }
        facet.corners = boundary(seed);
        return facet;
    }

private:
    void take(int triangle, int seed) {
        members_.push_back(triangle);
        ownerOfTriangle_[triangle] = seed;
        for (const int corner : triangles_[triangle].corners) {
            ownerOfPoint_[corner] = seed;
        }
    }

    /// A neighbour either brings a new corner, which must lie in the plane, or fills a notch between two edges.
    [[nodiscard]] bool fits(const Triangle& triangle, const Facet& facet, int seed) const {
        for (const int corner : triangle.corners) {
            if (ownerOfPoint_[corner] != seed) {
                return facet.normal.dot(points_[facet.anchor] - points_[corner]) <= tolerance_;
            }
        }
        return std::ranges::count(triangle.across, seed, [&](int other) { return ownerOfTriangle_[other]; }) == 2;
    }

    std::vector<int> boundary(int seed) {
        int start = none;
        for (const int member : members_) {
            const auto& [corners, across] = triangles_[member];
            for (int i = 0; i < 3; ++i) {
                if (ownerOfTriangle_[across[i]] != seed) {
                    start = corners[i];
                    following_[start] = corners[(i + 1) % 3];
                }
            }
        }
        std::vector<int> loop{start, following_[start], following_[following_[start]]};
        while (following_[loop.back()] != start) {
            loop.push_back(following_[loop.back()]);
        }
        return loop;
    }

    const GridPoints& points_;
    const std::vector<Triangle>& triangles_;
    double tolerance_;
    /// Seeds of facets. A point has that of the last facet to reach it.
    std::vector<int> ownerOfTriangle_;
    std::vector<int> ownerOfPoint_;
    std::vector<int> following_;
    std::vector<int> members_;
};

/// Large triangles go first, since rounding tilts them least.
std::vector<Facet> mergedFacets(const GridPoints& points, const std::vector<Triangle>& triangles, double tolerance) {
    std::vector<std::pair<double, int>> bySize;
    for (const Triangle& triangle : triangles) {
        const auto [a, b, c] = triangle.corners;
        bySize.emplace_back(-(points[b] - points[a]).cross(points[c] - points[a]).squaredNorm(), bySize.size());
    }
    std::ranges::sort(bySize);
    Merger merger(points, triangles, tolerance);
    std::vector<Facet> facets;
    for (const auto& [size, seed] : bySize) {
        if (!merger.taken(seed)) {
            facets.push_back(merger.facetFrom(seed));
        }
    }
    return facets;
}

/// Drops the corners that lie within an edge, and the slivers that this leaves with no area. Returns the vertices.
std::vector<Index> keepTrueCorners(std::vector<Facet>& facets, Index pointCount) {
    std::vector<int> facetsAt;
    do {
        facetsAt.assign(pointCount, 0);
        for (const Facet& facet : facets) {
            std::ranges::for_each(facet.corners, [&](int corner) { ++facetsAt[corner]; });
        }
        for (Facet& facet : facets) {
            std::erase_if(facet.corners, [&](int corner) { return facetsAt[corner] < 3; });
        }
    } while (std::erase_if(facets, [](const Facet& facet) { return facet.corners.size() < 3; }) > 0);
    std::vector<Index> vertices;
    for (Index point = 0; point < pointCount; ++point) {
        if (facetsAt[point] >= 3) {
            vertices.push_back(point);
        }
    }
    return vertices;
}

double areaOf(const Facet& facet, const GridPoints& points) {
    const Eigen::Vector3d& first = points[facet.corners.front()];
    double twice = 0;
    for (std::size_t i = 2; i < facet.corners.size(); ++i) {
        twice += facet.normal.dot((points[facet.corners[i - 1]] - first).cross(points[facet.corners[i]] - first));
    }
    return twice / 2;
}

} // namespace

std::optional<LocalHull> solidHull(const Points& local, const AffineSpan& span, const QhullRun::Watcher& watcher) {
    // The grid is half as fine as doubles are at the largest coordinate.
    const double step = std::exp2(std::ilogb(local.cwiseAbs().maxCoeff()) - 51);
    GridPoints points(local.rows());
    for (Index row = 0; row < local.rows(); ++row) {
        points[row] = (local.row(row) / step).array().rint();
    }
    // The test of a corner involves four points, each of which was rounded where it came from and again here.
    const double tolerance = 6 * (span.noise / step + 3);
    std::array<int, 4> start{};
    std::ranges::copy(span.corners, start.begin());
    std::vector<Facet> facets = mergedFacets(points, triangleHull(points, start, tolerance, watcher), tolerance);
    watcher(std::ssize(facets), facets.size() * sizeof(Facet));

    LocalHull hull{.vertices = keepTrueCorners(facets, local.rows())};
    if (facets.size() < 4) {
        return std::nullopt;
    }
    hull.normals.resize(std::ssize(facets), 3);
    hull.areas.resize(std::ssize(facets));
    for (Index j = 0; j < std::ssize(facets); ++j) {
        Facet& facet = facets[j];
        hull.normals.row(j) = facet.normal;
        hull.areas[j] = step * step * areaOf(facet, points);
        hull.volume += hull.areas[j] * step * facet.normal.dot(points[facet.anchor] - points[start[0]]) / 3;
        hull.anchors.push_back(facet.anchor);
        hull.corners.push_back(std::move(facet.corners));
    }
    return hull;
}

} // namespace rpd
