#include "core/descriptor/whitening.h"

#include "core/base/limits.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

#include <algorithm>
#include <cmath>

namespace rpd {
namespace {

using Matrix = Eigen::MatrixXd;
using Block = tbb::blocked_range<Index>;

/// rowsᵀ · rows, in its lower triangle.
Matrix scatter(const Points& rows) {
    return tbb::parallel_deterministic_reduce(
        Block(0, rows.rows(), 512), Matrix::Zero(rows.cols(), rows.cols()).eval(),
        [&](const Block& block, Matrix sum) {
            sum.selfadjointView<Eigen::Lower>().rankUpdate(
                rows.middleRows(block.begin(), block.end() - block.begin()).transpose());
            return sum;
        },
        [](const Matrix& first, const Matrix& second) { return (first + second).eval(); });
}

/// Fills the gaps of one row after another. With Σ⁻¹ a multiple of I − U Uᵀ, the gaps g of a standardised row x that is
/// 0 in them solve (I − U_g U_gᵀ) x_g = U_g Uᵀ x, or the same system pushed through to the rank of U if that is less.
class RowCompleter {
public:
    RowCompleter(const Whitening& whitening, const Points& loadings)
        : whitening_(whitening), loadings_(loadings), system_(loadings.cols(), loadings.cols()),
          ofGaps_(loadings.rows(), loadings.cols()), row_(loadings.rows()), factors_(loadings.cols()),
          values_(loadings.rows()) {}

    void operator()(Eigen::Ref<Eigen::RowVectorXd> point, std::span<const Index> columns) {
        const Index count = std::ssize(columns);
        row_ = (point.transpose() - whitening_.center)
                   .cwiseQuotient(whitening_.scales)
                   .cwiseMax(-limits::magnitude)
                   .cwiseMin(limits::magnitude);
        auto ofGaps = ofGaps_.topRows(count);
        for (Index i = 0; i < count; ++i) {
            row_[columns[i]] = 0;
            ofGaps.row(i) = loadings_.row(columns[i]);
        }
        factors_.noalias() = loadings_.transpose() * row_;
        auto values = values_.head(count);
        if (count <= factors_.size()) {
            values.noalias() = ofGaps * factors_;
            solve(ofGaps.lazyProduct(ofGaps.transpose()), values);
        } else {
            solve(ofGaps.transpose() * ofGaps, factors_);
            values.noalias() = ofGaps * factors_;
        }
        for (Index i = 0; i < count; ++i) {
            point[columns[i]] = std::clamp(whitening_.center[columns[i]] + whitening_.scales[columns[i]] * values[i],
                                           -limits::magnitude, limits::magnitude);
        }
    }

private:
    /// With I − gram, in place.
    template <class Gram, class Side>
    void solve(const Gram& gram, Side& side) {
        Eigen::Ref<Matrix> system = system_.topLeftCorner(side.size(), side.size());
        system.noalias() = -gram;
        system.diagonal().array() += 1;
        Eigen::LLT<Eigen::Ref<Matrix>>(system).solveInPlace(side);
    }

    const Whitening& whitening_;
    const Points& loadings_;
    Matrix system_;
    Points ofGaps_;
    Vector row_, factors_, values_;
};

} // namespace

Points Whitening::standardised(const PointsView& points) const {
    // The bound keeps squares finite when a column of tiny spread has a huge outlier.
    return ((points.rowwise() - center.transpose()).array().rowwise() / scales.transpose().array())
        .max(-limits::magnitude)
        .min(limits::magnitude);
}

Points Whitening::timesPower(const PointsView& rows, double power) const {
    const double offAxes = std::pow(ridge, power);
    const Vector changes = (variances.array() + ridge).pow(power) - offAxes;
    return offAxes * rows + (rows * axes) * changes.asDiagonal() * axes.transpose();
}

Vector Whitening::radii(const PointsView& points) const {
    constexpr Index blockSize = 512;
    const Vector weights = (variances.array() + ridge).inverse();
    Vector lengths(points.rows());
    tbb::parallel_for(Index{0}, points.rows(), blockSize, [&](Index first) {
        const Points rows = standardised(points.middleRows(first, std::min(blockSize, points.rows() - first)));
        const Matrix squares = (rows * axes).cwiseAbs2();
        Vector sums = squares * weights;
        if (axes.cols() < axes.rows()) {
            sums += (rows.rowwise().squaredNorm() - squares.rowwise().sum()).cwiseMax(0) / ridge;
        }
        lengths.segment(first, rows.rows()) = sums.cwiseSqrt();
    });
    return lengths;
}

Vector Whitening::spreadsAlong(const PointsView& normals) const {
    const Matrix loadings = scales.asDiagonal() * axes * variances.cwiseSqrt().asDiagonal();
    return (normals * loadings).rowwise().norm();
}

Whitening Whitening::truncated(Index count) const {
    const Index dropped = variances.size() - count;
    if (dropped <= 0) {
        return *this;
    }
    const double rest = variances.head(dropped).sum() / static_cast<double>(scales.size() - count);
    return {center, scales, axes.rightCols(count), (variances.tail(count).array() - rest).max(0), ridge + rest};
}

void Whitening::complete(Points& points, Gaps gaps) const {
    const Index dimension = points.cols();
    const Points loadings = axes * (variances.array() / (variances.array() + ridge)).sqrt().matrix().asDiagonal();
    tbb::parallel_for(Block(0, gaps.empty() ? 0 : points.rows(), 1024), [&](const Block& block) {
        RowCompleter completer(*this, loadings);
        std::vector<Index> columns;
        auto gap = std::ranges::lower_bound(gaps, block.begin() * dimension);
        while (gap != gaps.end() && *gap < block.end() * dimension) {
            const Index row = *gap / dimension;
            for (columns.clear(); gap != gaps.end() && *gap < (row + 1) * dimension; ++gap) {
                columns.push_back(*gap - row * dimension);
            }
            completer(points.row(row), columns);
        }
    });
}

Whitening principalAxes(const Points& rows, double ridge) {
    // A variance below this share of the greatest is rounding.
    constexpr double flatVariance = 1e-13;
    const bool wide = rows.cols() > rows.rows();
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(scatter(wide ? Points(rows.transpose()) : rows) /
                                                       static_cast<double>(rows.rows()));
    const Vector& variances = solver.eigenvalues();
    const Index rank = (variances.array() > flatVariance * variances.maxCoeff()).count();
    Whitening whitening{Vector::Zero(rows.cols()), Vector::Ones(rows.cols()), solver.eigenvectors().rightCols(rank),
                        variances.tail(rank), ridge};
    if (wide) {
        whitening.axes = rows.transpose() * whitening.axes;
        whitening.axes.colwise().normalize();
    }
    return whitening;
}

} // namespace rpd
