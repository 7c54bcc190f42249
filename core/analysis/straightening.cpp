#include "core/analysis/straightening.h"

#include "core/base/huge_pages.h"
#include "core/base/limits.h"
#include "core/descriptor/column_spread.h"
#include "core/kernels/logarithm.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace rpd {
namespace {

double curved(double t, double curvature) {
    return curvature == 0 ? t : std::log(1 + curvature * t) / curvature;
}

/// The curvature that makes some quantiles most like a Gaussian's, unless it gains less correlation than `leastGain`.
double bestCurvature(const Eigen::ArrayXd& quantiles, const Eigen::ArrayXd& gaussian, double leastGain) {
    const auto correlation = [&](double curvature) {
        const Eigen::ArrayXd values = quantiles.unaryExpr([=](double t) { return curved(t, curvature); });
        return (values - values.mean()).matrix().normalized().dot(gaussian.matrix().normalized());
    };
    const double low = quantiles.minCoeff();
    const double high = quantiles.maxCoeff();
    double best = 0;
    double greatest = correlation(0) + leastGain;
    // The logarithm's pole lies beyond the short side, from three times the range away to a three-hundredth of it.
    for (int step = 0; step <= 12; ++step) {
        const double shift = 3 * (high - low) * std::pow(10, -0.25 * step);
        const double curvature = high >= -low ? 1 / (shift - low) : -1 / (shift + high);
        if (const double fit = correlation(curvature); fit > greatest) {
            greatest = fit;
            best = curvature;
        }
    }
    return best;
}

/// The factor on the slope beyond the upper knot. Values that crowd towards a limit make a step past it count more,
/// and a long tail less. The few values that tell this are only half believed.
double tailFactor(const Sorted& values, double knotShare) {
    constexpr double shoulderShare = 0.1;
    const double knot = values.at(1 - knotShare);
    const auto below = std::ranges::lower_bound(values.values(), knot);
    const double step = below == values.values().begin() ? 1 : knot - *(below - 1);
    const double expected = gaussianQuantile(shoulderShare) - gaussianQuantile(knotShare);
    const double factor = std::pow(expected / std::max(knot - values.at(1 - shoulderShare), step), 0.6);
    return knotShare < shoulderShare / 2 && std::abs(std::log(factor)) > 0.2 ? std::clamp(factor, 0.2, 5.0) : 1;
}

constexpr Index runSize = 128;
using Run = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, runSize>;

Run straightRun(const ColumnScale& scale, const Run& values) {
    const Run t = (values - scale.origin) / scale.unit;
    Run inner = t.max(scale.low).min(scale.high);
    const Run beyond = t - inner;
    if (scale.curvature != 0) {
        inner = 1 + scale.curvature * inner;
        kernels::takeLogarithms(inner.data(), inner.size());
        inner *= 1 / scale.curvature;
    }
    // A gap stays NaN.
    return (inner + scale.lowSlope * beyond.min(0) + scale.highSlope * beyond.max(0))
               .max(-limits::magnitude)
               .min(limits::magnitude) +
           0 * values;
}

Sorted mapped(const Sorted& values, const ColumnScale& scale) {
    const Points results = straightened({scale}, Points::Map(values.values().data(), values.size(), 1));
    return Sorted({results.data(), results.data() + results.size()});
}

/// Gives the straight parts the slopes that the middle part ends with.
void smoothEnds(ColumnScale& scale) {
    scale.lowSlope = 1 / (1 + scale.curvature * scale.low);
    scale.highSlope = 1 / (1 + scale.curvature * scale.high);
}

ColumnScale fitScale(const Sorted& values, Bending bending) {
    const double spread = columnSpread(values, Grain::Coarse);
    ColumnScale scale{values.at(0.5), spread > 0 ? spread : 1};
    const double knotShare = std::clamp(2.5 / static_cast<double>(values.size()), 0.02, 0.1);
    const Eigen::Array<double, 7, 1> shares{knotShare, 0.1, 0.25, 0.5, 0.75, 0.9, 1 - knotShare};
    const Eigen::ArrayXd quantiles = shares.unaryExpr([&](double share) { return scale.straight(values.at(share)); });
    // Fewer values would bend to their own chance.
    constexpr Index fewest = 25;
    const bool unfit = values.size() < fewest || hasFewLevels(values.values());
    if (bending == Bending::Never || quantiles[0] == quantiles[6] || (unfit && bending != Bending::Always)) {
        return scale;
    }
    const double leastGain = 0.002 + 0.3 / static_cast<double>(values.size());
    scale.curvature =
        bestCurvature(quantiles, shares.unaryExpr(&gaussianQuantile), bending == Bending::Always ? -1 : leastGain);
    scale.low = quantiles[0];
    scale.high = quantiles[6];
    smoothEnds(scale);

    const double stretch = columnSpread(mapped(values, scale), Grain::Coarse);
    scale.unit *= stretch;
    scale.curvature *= stretch;
    scale.low /= stretch;
    scale.high /= stretch;
    if (scale.curvature != 0) {
        // The logarithm goes on for most of a deviation into the long tail, whose largest values still follow it.
        constexpr double further = 0.75;
        double& knot = scale.curvature > 0 ? scale.high : scale.low;
        const double gain = std::exp(further * std::abs(scale.curvature));
        knot = ((1 + scale.curvature * knot) * gain - 1) / scale.curvature;
        smoothEnds(scale);
    }
    const Sorted straight = mapped(values, scale);
    scale.lowSlope *= tailFactor(straight.negated(), knotShare);
    scale.highSlope *= tailFactor(straight, knotShare);
    return scale;
}

} // namespace

double ColumnScale::straight(double value) const {
    return straightRun(*this, Run::Constant(1, value))[0];
}

double ColumnScale::own(double straightened) const {
    const double inner = std::clamp(straightened, curved(low, curvature), curved(high, curvature));
    const double beyond = straightened - inner;
    const double t = curvature == 0 ? inner : std::expm1(curvature * inner) / curvature;
    return origin + unit * (t + beyond / (beyond < 0 ? lowSlope : highSlope));
}

Straightening fitStraightening(const Points& sample, std::span<const Bending> bendings) {
    Straightening scales(sample.cols());
    tbb::parallel_for(Index{0}, sample.cols(),
                      [&](Index column) { scales[column] = fitScale(sortedColumn(sample, column), bendings[column]); });
    const auto matters = [](const ColumnScale& scale) {
        return scale.bends() || std::abs(scale.origin) > 1e9 * scale.unit;
    };
    return std::ranges::any_of(scales, matters) ? scales : Straightening();
}

Points straightened(const Straightening& scales, const PointsView& points) {
    if (scales.empty()) {
        return points;
    }
    Points result(points.rows(), points.cols());
    adviseHugePages(result);
    tbb::parallel_for(Index{0}, points.rows(), runSize, [&](Index first) {
        const Index size = std::min(runSize, points.rows() - first);
        for (Index column = 0; column < points.cols(); ++column) {
            result.col(column).segment(first, size) =
                straightRun(scales[column], points.col(column).segment(first, size));
        }
    });
    return result;
}

Vector ownValues(const Straightening& scales, Vector point) {
    for (Index column = 0; column < std::ssize(scales); ++column) {
        point[column] = scales[column].own(point[column]);
    }
    return point;
}

} // namespace rpd
