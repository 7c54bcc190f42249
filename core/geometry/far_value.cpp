#include "core/geometry/far_value.h"

#include <algorithm>
#include <vector>

namespace rpd {
namespace {

/// The median distance of the rows from `base`, in the column where each is farthest. Rows at `base` don't count.
double typicalDistance(const PointsView& points, const std::vector<Index>& rows, const Eigen::RowVectorXd& base) {
    std::vector<double> distances(rows.size());
    std::ranges::transform(rows, distances.begin(),
                           [&](Index row) { return (points.row(row) - base).cwiseAbs().maxCoeff(); });
    std::erase(distances, 0.0);
    const auto middle = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, middle);
    return *middle;
}

} // namespace

std::optional<Cell> farValue(const PointsView& points) {
    // Markers are large, so each column's value nearest to zero is a true one even where most are markers.
    Eigen::RowVectorXd base = points.row(0);
    for (const auto& point : points.rowwise()) {
        base = (point.array().abs() < base.array().abs()).select(point, base);
    }
    for (Index column = 0; column < points.cols(); ++column) {
        const Eigen::ArrayXd distances = (points.col(column).array() - base[column]).abs();
        Index farthest = 0;
        const double reach = distances.maxCoeff(&farthest);
        // Rows this close together keep fewer than four digits of their differences in a hull.
        const double blur = 1e-11 * reach;
        std::vector<Index> blurred;
        double width = 0;
        for (Index row = 0; row < points.rows(); ++row) {
            if (distances[row] <= blur) {
                blurred.push_back(row);
                width = std::max(width, distances[row]);
            }
        }
        const Index others = points.rows() - std::ssize(blurred);
        if (width > 0 && (2 * others < points.rows() || (distances == reach).count() == others)) {
            const double typical = typicalDistance(points, blurred, base);
            if (width > 1e-12 * typical && reach > 1e3 * typical) {
                return Cell{farthest, column};
            }
        }
    }
    return std::nullopt;
}

} // namespace rpd
