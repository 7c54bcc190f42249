#include "core/geometry/triangle_hull.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <cstdint>
#include <queue>
#include <utility>

namespace rpd {
namespace {

using Wide = __int128_t;
using Whole = Eigen::Vector<std::int64_t, 3>;
constexpr int none = -1;

std::array<Wide, 3> wideNormal(const GridPoints& points, const Triangle& triangle) {
    const auto [a, b, c] = triangle.corners;
    const Whole u = (points[b] - points[a]).cast<std::int64_t>();
    const Whole v = (points[c] - points[a]).cast<std::int64_t>();
    const auto minor = [&](int i, int j) { return Wide{u[i]} * v[j] - Wide{u[j]} * v[i]; };
    return {minor(1, 2), minor(2, 0), minor(0, 1)};
}

/// max(0, ⟨normal, step⟩) with the exact sign. The product takes 162 bits, so it is summed in two halves.
double exactHeight(const std::array<Wide, 3>& normal, const Whole& step) {
    constexpr int half = 54;
    constexpr Wide lowBits = (Wide{1} << half) - 1;
    Wide high = 0;
    Wide low = 0;
    for (int k = 0; k < 3; ++k) {
        high += (normal[k] >> half) * step[k];
        low += (normal[k] & lowBits) * step[k];
    }
    high += low >> half;
    return high < 0 ? 0 : 0x1p54 * static_cast<double>(high) + static_cast<double>(std::int64_t(low & lowBits));
}

struct Face : Triangle {
    Eigen::Vector3d normal = Eigen::Vector3d::Zero();
    /// A bound on the error of a height that is found with `normal`.
    double error = 0;
    /// The head of the list of points that wait above this face, which is the highest of them.
    int waiting = none;
    double greatestHeight = 0;
    /// The last point that was found to see this face.
    int seenBy = none;
    bool alive = true;
};

class Builder {
public:
    Builder(const GridPoints& points, std::array<int, 4> start, double tolerance)
        : points_(points), tolerance_(tolerance), next_(points.size()), coneFaceAt_(points.size()) {
        auto [a, b, c, d] = start;
        if (height(makeFace({{a, b, c}, {}}), d) > 0) {
            std::swap(b, c);
        }
        faces_ = {makeFace({{a, b, c}, {1, 2, 3}}), makeFace({{b, a, d}, {0, 3, 2}}), makeFace({{c, b, d}, {0, 1, 3}}),
                  makeFace({{a, c, d}, {0, 2, 1}})};
        cone_ = {0, 1, 2, 3};
        for (int point = 0; point < std::ssize(points); ++point) {
            handToCone(point);
        }
    }

    /// Faces take turns, so that the hull is refined evenly. Finishing one part first would give the vertices beside
    /// it huge fans of triangles.
    void grow(const QhullRun::Watcher& watcher) {
        constexpr Index workPerReport = 20'000;
        for (; !turns_.empty(); turns_.pop()) {
            const int face = turns_.front();
            while (faces_[face].waiting != none) {
                const int apex = std::exchange(faces_[face].waiting, next_[faces_[face].waiting]);
                if (findVisible(face, apex)) {
                    buildCone(apex);
                    clearVisible();
                }
            }
            if (work_ > workPerReport) {
                work_ = 0;
                watcher(std::ssize(faces_) - std::ssize(unused_), faces_.size() * sizeof(Face));
            }
        }
    }

    [[nodiscard]] std::vector<Triangle> triangles() const {
        std::vector<Triangle> result;
        std::vector<int> positions;
        for (const Face& face : faces_) {
            positions.push_back(static_cast<int>(result.size()));
            if (face.alive) {
                result.push_back({face.corners, face.across});
            }
        }
        for (Triangle& triangle : result) {
            std::ranges::transform(triangle.across, triangle.across.begin(), [&](int face) { return positions[face]; });
        }
        return result;
    }

private:
    [[nodiscard]] Face makeFace(const Triangle& triangle) const {
        const auto [a, b, c] = triangle.corners;
        const Eigen::Vector3d u = points_[b] - points_[a];
        const Eigen::Vector3d v = points_[c] - points_[a];
        // Fewer than eight roundings by 2⁻⁵³ each, of terms that are these products times a step of at most 2⁵³.
        return {triangle, u.cross(v), 8 * u.lpNorm<1>() * v.lpNorm<1>()};
    }

    /// Positive exactly when the point is above the face's plane.
    double height(const Face& face, int point) {
        ++work_;
        const Eigen::Vector3d step = points_[point] - points_[face.corners[0]];
        const double rounded = face.normal.dot(step);
        return std::abs(rounded) > face.error ? rounded
                                              : exactHeight(wideNormal(points_, face), step.cast<std::int64_t>());
    }

    [[nodiscard]] bool atCorner(const Face& face, int point) const {
        return std::ranges::any_of(face.corners, [&](int corner) {
            return (points_[corner] - points_[point]).squaredNorm() <= tolerance_ * tolerance_;
        });
    }

    /// A point that saw a face which the cone replaced, and sees none of the cone's, is inside.
    void handToCone(int point) {
        for (int& index : cone_) {
            Face& face = faces_[index];
            const double above = height(face, point);
            if (above <= 0) {
                continue;
            }
            if (atCorner(face, point)) {
                return;
            }
            if (face.waiting == none) {
                turns_.push(index);
            }
            // Of equal points the first becomes the vertex.
            const bool highest = std::pair(above, -point) > std::pair(face.greatestHeight, -face.waiting);
            next_[point] = std::exchange(highest ? face.waiting : next_[face.waiting], point);
            face.greatestHeight = std::max(face.greatestHeight, above);
            // The next point is likely to be a neighbour.
            std::swap(index, cone_.front());
            return;
        }
    }

    /// Lists the faces that the apex sees. Returns false if it is as good as one of their corners.
    bool findVisible(int first, int apex) {
        visible_ = {first};
        faces_[first].seenBy = apex;
        for (std::size_t i = 0; i < visible_.size(); ++i) {
            if (atCorner(faces_[visible_[i]], apex)) {
                return false;
            }
            for (const int neighbour : faces_[visible_[i]].across) {
                if (faces_[neighbour].seenBy != apex && height(faces_[neighbour], apex) > 0) {
                    faces_[neighbour].seenBy = apex;
                    visible_.push_back(neighbour);
                }
            }
        }
        return true;
    }

    int add(const Triangle& triangle) {
        if (unused_.empty()) {
            faces_.push_back(makeFace(triangle));
            return static_cast<int>(faces_.size()) - 1;
        }
        const int index = unused_.back();
        unused_.pop_back();
        faces_[index] = makeFace(triangle);
        return index;
    }

    /// Joins the apex to each edge of the horizon.
    void buildCone(int apex) {
        cone_.clear();
        for (const int index : visible_) {
            const Triangle old{faces_[index].corners, faces_[index].across};
            for (int i = 0; i < 3; ++i) {
                if (const int beyond = old.across[i]; faces_[beyond].seenBy != apex) {
                    const int from = old.corners[i];
                    const int to = old.corners[(i + 1) % 3];
                    cone_.push_back(coneFaceAt_[from] = add({{from, to, apex}, {beyond, none, none}}));
                    Face& kept = faces_[beyond];
                    kept.across[std::ranges::find(kept.corners, to) - kept.corners.begin()] = cone_.back();
                }
            }
        }
        for (const int index : cone_) {
            const int following = coneFaceAt_[faces_[index].corners[1]];
            faces_[index].across[1] = following;
            faces_[following].across[2] = index;
        }
    }

    void clearVisible() {
        for (const int index : visible_) {
            for (int point = std::exchange(faces_[index].waiting, none); point != none;) {
                handToCone(std::exchange(point, next_[point]));
            }
            faces_[index].alive = false;
            unused_.push_back(index);
        }
    }

    const GridPoints& points_;
    double tolerance_;
    /// For each point: the next that waits above the same face, and the cone's face whose horizon edge starts there.
    std::vector<int> next_;
    std::vector<int> coneFaceAt_;
    std::vector<Face> faces_;
    std::vector<int> unused_;
    std::queue<int> turns_;
    std::vector<int> visible_;
    std::vector<int> cone_;
    Index work_ = 0;
};

} // namespace

Eigen::Vector3d exactNormal(const GridPoints& points, const Triangle& triangle) {
    const auto [x, y, z] = wideNormal(points, triangle);
    return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)};
}

std::vector<Triangle> triangleHull(const GridPoints& points, std::array<int, 4> start, double tolerance,
                                   const QhullRun::Watcher& watcher) {
    Builder builder(points, start, tolerance);
    builder.grow(watcher);
    return builder.triangles();
}

} // namespace rpd
