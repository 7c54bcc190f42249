#include "core/geometry/boundedness.h"

#include "core/geometry/linear_program.h"

#include <Eigen/Cholesky>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace rpd {
namespace {

using Array = Eigen::ArrayXd;

/// (h + √(h² + 4)) / 2 for each height h: positive, rising, and the slope of the function that is minimised. It falls
/// only like 1 / |h|, so the normals that a step leaves far behind still steer the next.
Array weightsAt(const Array& heights) {
    const Array larger = (heights.abs() + (heights.square() + 4).sqrt()) / 2;
    return (heights > 0).select(larger, larger.inverse());
}

/// The lower triangle of Σ weight · normal · normalᵀ.
Eigen::MatrixXd weightedScatter(const Points& normals, const Array& weights) {
    constexpr Index strip = 96;
    const Index dimension = normals.cols();
    Eigen::MatrixXd scatter = Eigen::MatrixXd::Zero(dimension, dimension);
    tbb::parallel_for(Index{0}, dimension, strip, [&](Index first) {
        const Index width = std::min(strip, dimension - first);
        const Points weighted = weights.matrix().asDiagonal() * normals.middleCols(first, width);
        scatter.block(first, first, dimension - first, width).noalias() =
            normals.rightCols(dimension - first).transpose() * weighted;
    });
    return scatter;
}

/// How much of `change` to take from the heights so that the function is least, to within a few percent.
double stepLength(const Array& heights, const Array& change) {
    double least = 0x1p-16;
    double greatest = 0x1p16;
    while (greatest > 1.02 * least) {
        const double length = std::sqrt(least * greatest);
        ((weightsAt(heights - length * change) * change).sum() > 0 ? least : greatest) = length;
    }
    return least;
}

} // namespace

// They do exactly when some combination of them with positive weights is zero. Newton's method on a convex function of
// the heights ⟨normal, v⟩ finds such weights, or an open ray, in a few steps, even at m = 2d, where random normals are
// as likely as not to enclose. A linear program decides the cases that are close to within rounding.
bool enclose(const Points& normals, const Progress& progress) {
    if (normals.rows() <= normals.cols()) {
        return false;
    }
    Array heights = Array::Zero(normals.rows());
    for (int step = 0; step < 50; ++step) {
        progress.check();
        const Array weights = weightsAt(heights);
        // The weights' derivatives, as shares of themselves.
        const Array rates = (heights.square() + 4).rsqrt();
        const Eigen::LLT<Eigen::MatrixXd> factors(weightedScatter(normals, weights * rates));
        if (factors.info() != Eigen::Success || weights.minCoeff() < 1e-6) {
            break;
        }
        // The weights times 1 − rates · change combine the normals to zero.
        const Array change = normals * factors.solve(normals.transpose() * weights.matrix());
        if ((rates * change).maxCoeff() < 0.9) {
            return true;
        }
        heights -= stepLength(heights, change) * change;
        if (heights.maxCoeff() < 0) {
            return false;
        }
    }
    return LinearProgram(normals, Vector::Ones(normals.rows()), progress)
        .maximise(-normals.colwise().sum())
        .has_value();
}

} // namespace rpd
