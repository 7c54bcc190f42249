#include "core/descriptor/bulk.h"

#include "core/base/random.h"

#include <Eigen/QR>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rpd {
namespace {

using Eigen::placeholders::all;

constexpr double coreShare = 0.75;
/// Above it a second round of concentration costs more than it gives.
constexpr Index greatestConcentratedDimension = 48;
/// The largest matrix to decompose. With more columns than this, this many rows give the principal axes.
constexpr Index greatestRank = 512;
/// Keeps the covariance of flat points invertible.
constexpr double leastRidge = 1e-6;

/// A sample in standardised columns, on its way to the bulk.
struct Survey {
    /// The columns' medians and spreads.
    Whitening columns = {};
    std::vector<Index> varied = {};
    /// The least variance of each standardised column. The core has none in a tied column, and little in one of gaps.
    Vector floors = {};
    double ridge = leastRidge;
    Points rows = {};
    std::vector<Index> gaps = {};
    /// Of each row from the bulk as far as that is known.
    Vector radii = {};
    /// The core takes in the rows up to this multiple of the median radius, if they are more than its usual share.
    double coreRadius = 0;

    [[nodiscard]] Points within(double radius) const {
        std::vector<Index> kept;
        for (Index row = 0; row < rows.rows(); ++row) {
            if (radii[row] <= radius) {
                kept.push_back(row);
            }
        }
        return rows(kept, all);
    }

    [[nodiscard]] Sorted sortedRadii() const { return Sorted({radii.begin(), radii.end()}); }

    [[nodiscard]] Points core() const {
        const Sorted sorted = sortedRadii();
        // Rows that tie with its outermost belong to it, whatever their rounding.
        return within((1 + 1e-9) * std::max(sorted.at(coreShare), coreRadius * sorted.at(0.5)));
    }

    /// The multiple of the median radius that few points of a Gaussian pass.
    [[nodiscard]] double gaussianReach() const { return 1 + 2 / std::sqrt(std::max<double>(1, varied.size())); }
};

/// A constant column has no spread of its own, so it borrows the others' typical one, kept well above its rounding.
void scaleConstantColumns(Whitening& columns) {
    const auto varied = (columns.scales.array() > 0).eval();
    const double typical =
        std::exp(varied.select(columns.scales.array().log(), 0.0).sum() / std::max(1.0, double(varied.count())));
    columns.scales = varied.select(columns.scales, (1e-6 * columns.center.cwiseAbs()).cwiseMax(typical));
}

Survey standardise(const PointsView& points, Grain grain, Gaps gaps) {
    const bool coarse = grain == Grain::Coarse;
    const Index dimension = points.cols();
    // A verdict on a table should not hang on a sample. A slider's first fit should not wait for a large one.
    Points sample =
        coarse ? sampleRows(points, gaps) : sampleRows(points, gaps, nullptr, 6144 * std::min<Index>(dimension, 21));
    Survey survey{.columns = {Vector(dimension), Vector(dimension)}, .floors = Vector(dimension)};
    tbb::parallel_for(Index{0}, dimension, [&](Index column) {
        Sorted values = sortedColumn(sample, column);
        const double missing = 1 - static_cast<double>(values.size()) / static_cast<double>(sample.rows());
        const double median = values.at(0.5);
        if (!differ(values.at(0), values.at(1)) && gaps.empty() && (points.col(column).array() != median).any()) {
            values = sortedColumn(points, column);
        }
        survey.columns.center[column] = median;
        survey.columns.scales[column] = columnSpread(values, grain);
        survey.floors[column] = isTied(values) ? 1 : missing;
    });
    for (Index column = 0; column < dimension; ++column) {
        if (survey.columns.scales[column] > 0) {
            survey.varied.push_back(column);
        } else {
            survey.floors[column] = 0;
        }
    }
    scaleConstantColumns(survey.columns);
    survey.ridge += coarse ? 0.02 : 0;
    survey.gaps = gapsIn(sample);
    for (const Index gap : survey.gaps) {
        sample.data()[gap] = survey.columns.center[gap % dimension];
    }
    survey.rows = survey.columns.standardised(sample);
    survey.radii = survey.rows.rowwise().norm();
    return survey;
}

/// Of the core, in the survey's standardised columns.
Whitening coreShape(const Survey& survey) {
    Points core = survey.core();
    const Eigen::RowVectorXd mean = core.colwise().mean();
    const Index dimension = core.cols();
    if (dimension > greatestRank) {
        core = core(Random(0).stratifiedSample(core.rows(), greatestRank), all).eval();
    }
    core.rowwise() -= mean;
    const auto size = static_cast<double>(core.rows());
    // Few rows for their columns give a covariance that is too thin for any other row.
    const double crowding = std::pow(2 * static_cast<double>(survey.varied.size()) / size, 2);
    const double shrinkage = crowding / (1 + crowding);
    if (dimension <= greatestRank) {
        const Vector lacks = (size * survey.floors - core.colwise().squaredNorm().transpose()).cwiseMax(0);
        core.conservativeResize(core.rows() + dimension, dimension);
        core.bottomRows(dimension) = lacks.cwiseSqrt().asDiagonal();
        core *= std::sqrt(static_cast<double>(core.rows()) / size);
    }
    Whitening shape = principalAxes(core, survey.ridge + shrinkage);
    shape.variances *= 1 - shrinkage;
    shape.center = mean;
    return shape;
}

Whitening concentrate(Survey& survey) {
    Whitening shape = coreShape(survey);
    shape.complete(survey.rows, survey.gaps);
    survey.radii = shape.radii(survey.rows);
    return shape;
}

Survey surveyOf(const PointsView& points, Grain grain, Gaps gaps) {
    Survey survey = standardise(points, grain, gaps);
    if (std::ssize(survey.varied) <= greatestConcentratedDimension) {
        concentrate(survey);
        // Once the outliers are known, the rest of a well-behaved bulk makes its shape more exact.
        survey.coreRadius = grain == Grain::Fine ? survey.gaussianReach() : 0;
    }
    return survey;
}

/// A hull rests on its outermost points, so this is one step from the covariance towards the least enclosing
/// ellipsoid, by Titterington's weights. The limit on the radius bounds what gross outliers can do to it.
Points outlineFrame(const Survey& survey) {
    Points rows = survey.within(10 * survey.sortedRadii().withoutAtom().at(0.75))(all, survey.varied);
    rows.rowwise() -= rows.colwise().mean().eval();
    const Eigen::ArrayXd weights = 1 + principalAxes(rows, leastRidge).radii(rows).array().square();
    rows.rowwise() -= ((rows.array().colwise() * weights).colwise().sum() / weights.sum()).matrix().eval();
    rows.array().colwise() *= (weights / weights.mean()).sqrt();
    return principalAxes(rows, leastRidge).timesPower(Points::Identity(rows.cols(), rows.cols()), -0.5);
}

/// The rows beyond a radius that a Gaussian's would rarely reach.
Points outlyingRows(const Survey& survey, const Vector& center) {
    constexpr Index most = 256;
    const double reach = survey.sortedRadii().withoutAtom().at(0.5) * (0.3 + survey.gaussianReach());
    std::vector<Index> rows(survey.rows.rows());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [&](Index row) { return survey.radii[row] <= reach; });
    std::ranges::stable_sort(rows, std::greater{}, [&](Index row) { return survey.radii[row]; });
    rows.resize(std::min(most, std::ssize(rows)));
    return survey.rows(rows, all).rowwise() - center.transpose();
}

/// What the shape's axes leave of the varied columns, if there are rows enough to tell.
Points dependenciesOf(const Survey& survey, const Whitening& shape) {
    const Index count = std::ssize(survey.varied);
    const bool known = survey.rows.cols() <= greatestRank && survey.rows.rows() > 3 * count;
    Points rows = Points::Zero(known ? std::max<Index>(0, count - shape.axes.cols()) : 0, survey.rows.cols());
    if (rows.rows() > 0) {
        const Eigen::MatrixXd basis = Eigen::MatrixXd(shape.axes(survey.varied, all)).householderQr().householderQ();
        rows(all, survey.varied) = basis.rightCols(rows.rows()).transpose();
    }
    return rows;
}

} // namespace

Bulk findBulk(const PointsView& points, Grain grain, Gaps gaps) {
    Survey survey = surveyOf(points, grain, gaps);
    Bulk bulk{.whitening = concentrate(survey), .varied = survey.varied};
    if (grain == Grain::Fine && bulk.varied.size() <= 3) {
        bulk.outline = bulk.varied.empty() ? Points() : outlineFrame(survey);
    } else {
        const Vector keys = (survey.rows.array().abs().min(3) - 1).square().colwise().sum();
        std::ranges::stable_sort(bulk.varied, {}, [&](Index column) { return keys[column]; });
        bulk.outlying = outlyingRows(survey, bulk.whitening.center);
        survey.varied = bulk.varied;
        bulk.dependencies = dependenciesOf(survey, bulk.whitening);
    }
    bulk.whitening.center = survey.columns.center + survey.columns.scales.cwiseProduct(bulk.whitening.center);
    bulk.whitening.scales = survey.columns.scales;
    return bulk;
}

Vector robustMean(const PointsView& points, Gaps gaps) {
    const Survey survey = surveyOf(points, Grain::Fine, gaps);
    return survey.columns.center + survey.columns.scales.cwiseProduct(survey.core().colwise().mean().transpose());
}

std::shared_ptr<const Whitening> columnRelations(const Bulk& coarse) {
    return std::make_shared<const Whitening>(coarse.whitening.truncated(64));
}

} // namespace rpd
