#include "core/kernels/filter.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace rpd::kernels {
namespace {

bool mayBeShort(const PointsView& points) {
    constexpr Index leastDimension = 8;
    return points.cols() >= leastDimension && points.rows() > 1;
}

/// Along each of a few directions, how much the products of a few points differ, as a share of the points' lengths.
/// Their size would not do: across points in a plane, as a one-hot code's are, they can be large and yet all alike.
Eigen::ArrayXd spreads(const PointsView& points, const Frame& frame, const Points& directions) {
    using Eigen::placeholders::all;
    Random random(0);
    Points sample = points(random.stratifiedSample(points.rows(), 16), all).rowwise() - frame.origin.transpose();
    sample.array().rowwise() /= frame.scales.transpose().array();
    const Eigen::ArrayXd lengths = sample.rowwise().stableNorm();
    const Points probes = directions(random.stratifiedSample(directions.rows(), 16), all);
    const Eigen::ArrayXXd products = sample.lazyProduct(probes.transpose());
    const Index pairs = sample.rows() - 1;
    const Eigen::ArrayXXd differences = (products.topRows(pairs) - products.bottomRows(pairs)).abs();
    const Eigen::ArrayXd sizes = (lengths.head(pairs) + lengths.tail(pairs)).max(1e-290) / std::numbers::sqrt2;
    return (differences.colwise() / sizes).colwise().mean();
}

} // namespace

Index wordCount(Index dimension, Precision precision) {
    return precision == Precision::Short ? (dimension + 1) / 2 : dimension;
}

float tolerance(Index dimension, Precision precision) {
    const auto size = static_cast<float>(dimension);
    // Floats: half an epsilon for each factor and each term of the sum, doubled to cover the steps around it.
    const float ofFloats = (size + 8) * std::numeric_limits<float>::epsilon();
    // Integers: each entry of either vector is off by half a unit at most.
    return precision == Precision::Float ? ofFloats : 1.02F * std::sqrt(size) / shortUnit + 1e-6F;
}

Precision choosePrecision(const PointsView& points, const Frame& frame, const Points& directions) {
    return mayBeShort(points) &&
                   tolerance(points.cols(), Precision::Short) < 0.05 * spreads(points, frame, directions).mean()
               ? Precision::Short
               : Precision::Float;
}

Precision choosePrecisionForRank(const PointsView& points, const Frame& frame, const Points& directions, Index rank) {
    if (!mayBeShort(points)) {
        return Precision::Float;
    }
    // Each direction leaves open the points within the error of its answer, and in the bulk those are many.
    const double blur = (tolerance(points.cols(), Precision::Short) / spreads(points, frame, directions)).mean();
    const bool deep = 32 * std::min(rank, points.rows() - rank) > points.rows();
    return blur < (deep ? 0.02 : 0.05) ? Precision::Short : Precision::Float;
}

RoundedDirections::RoundedDirections(const Points& directions, Precision precision)
    : words(wordCount(directions.cols(), precision)), groups((directions.rows() + groupSize - 1) / groupSize),
      data(groups * groupSize * words) {
    for (Index row = 0; row < groups * groupSize; ++row) {
        const auto direction = directions.row(std::min(row, directions.rows() - 1));
        std::uint32_t* rounded = data.data() + row * words;
        for (Index k = 0; k < direction.size(); ++k) {
            if (precision == Precision::Float) {
                rounded[k] = std::bit_cast<std::uint32_t>(static_cast<float>(direction[k]));
            } else {
                const auto half = static_cast<std::uint16_t>(std::lrint(direction[k] * shortUnit));
                rounded[k / 2] |= std::uint32_t{half} << (k % 2 * 16);
            }
        }
    }
}

} // namespace rpd::kernels
