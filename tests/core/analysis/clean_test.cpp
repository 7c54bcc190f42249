#include "core/analysis/automatic_threshold.h"
#include "core/analysis/far_values.h"
#include "core/analysis/reasons.h"
#include "core/base/random.h"
#include "core/io/read_points.h"
#include "tests/support/real_data.h"
#include "tests/support/samples.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <numeric>

using namespace rpd;
using namespace rpd::test;
using Rows = std::vector<Index>;

namespace {

const FitSettings clean = withGoal(Goal::Clean);

Points gaussian(Index size, Index dimension, std::uint64_t seed = 0) {
    return samplePoints(Shape::Gaussian, size, dimension, seed);
}

Rows firstRows(Index count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

/// Quantities, prices and their products, all with long tails, and a noisy weight.
Dataset invoices(Index size) {
    const Points drawn = gaussian(size, 3);
    Points points(size, 4);
    points.col(0) = (2 + 0.6 * drawn.col(0).array()).exp().ceil();
    points.col(1) = (3 + 0.9 * drawn.col(1).array()).exp();
    points.col(2) = points.col(0).cwiseProduct(points.col(1));
    points.col(3) = 50 + 5 * drawn.col(2).array();
    return {.points = points, .columns = {"quantity", "price", "total", "weight"}};
}

/// Blanks a share of the cells of each column but the first, from row `from` on.
void blank(Dataset& data, const std::vector<double>& shares, Index from) {
    Random random(3);
    for (Index row = from; row < data.size(); ++row) {
        for (Index column = 1; column < data.dimension(); ++column) {
            if (random.uniform() < shares[column - 1]) {
                data.gaps.push_back(row * data.dimension() + column);
                data.points(row, column) = data.points(0, column);
            }
        }
    }
}

std::string reasonOf(const Dataset& data, const Fit& fit, Index point) {
    return reasonFor(data, point, fit.placement.straightening, *fit.relations());
}

Rows flaggedIn(const char* file) {
    const Fitter fitter(share(readPoints(realData() / "cases" / file)));
    Rows rows = flaggedRows(fitter.fit(clean));
    std::ranges::transform(rows, rows.begin(), [&](Index point) { return fitter.data().rowOf(point); });
    return rows;
}

} // namespace

class CleanTest : public QObject {
    Q_OBJECT

private slots:
    void slipsAreFoundAndLongTailsKept() {
        Dataset data = invoices(3000);
        QVERIFY(flaggedRows(fitPoints(data.points, clean)).empty());
        const double total = data.points(0, 2);
        data.points.topRows(10).col(2) *= 100;
        const Fit fit = Fitter(share(data)).fit(clean);
        QCOMPARE(flaggedRows(fit), firstRows(10));
        QVERIFY(fit.thresholdReason.starts_with("Flags 10 points beyond a gap"));

        const QString reason = QString::fromStdString(reasonOf(data, fit, 0));
        QVERIFY2(reason.startsWith("total is ") && reason.contains("; the other columns suggest about "),
                 qPrintable(reason));
        QCOMPARE_LT(std::abs(std::log(reason.section(' ', -1).toDouble() / total)), 0.2);
    }

    void fillValuesAreFlaggedAndNamed() {
        for (const Index filled : {5, 100, 300, 500}) {
            Dataset data{.points = 50 + 4 * gaussian(1000, 3).array(), .columns = {"a", "b", "c"}};
            for (Index row = 0; row < filled; ++row) {
                data.points(row, row % 2) = -999;
            }
            data.points(filled, 2) = 500;
            QCOMPARE(flaggedRows(fitPoints(data.points, clean)), firstRows(filled + 1));
            QCOMPARE(fillValueNotes(data), std::vector{"−999 looks like a fill value: it stands in " +
                                                       std::to_string(filled) + " cells of a and b."});
        }
        for (const Index filled : {450, 900}) {
            Dataset data{.points = 50 + 4 * gaussian(1000, 2).array(), .columns = {"a", "b"}};
            data.points.topRows(filled).col(0).setConstant(-999);
            QCOMPARE(flaggedRows(fitPoints(data.points, clean)), firstRows(filled < 600 ? filled : 0));
            QCOMPARE(fillValueNotes(data).size(), 1U);
        }
        QVERIFY(fillValueNotes(invoices(1000)).empty());
    }

    void aGrossValueAmongEqualOnesIsFlagged() {
        for (const Index size : {8, 18, 1000, 100'000}) {
            for (const double usual : {5.0, 0.0}) {
                Points points = Points::Constant(size, 1, usual);
                points(0, 0) = 9'000'000;
                QCOMPARE(flaggedRows(fitPoints(points, clean)), Rows{0});
            }
        }
        const Dataset five{.points = Points{{9e6}, {4.9}, {5}, {5.1}, {5.2}}, .columns = {"v"}};
        const Fit fit = Fitter(share(five)).fit(clean);
        QCOMPARE(flaggedRows(fit), Rows{0});
        QCOMPARE(reasonOf(five, fit, 0).substr(0, 34), "v is 9000000; the usual is about 5");
    }

    void aRareCategoryIsNoMistake() {
        Points points = gaussian(1000, 7);
        for (Index row = 0; row < points.rows(); ++row) {
            points.row(row).tail(4) =
                Eigen::RowVector4d::Unit(Index{row >= 600} + Index{row >= 950} + Index{row >= 997});
        }
        points(5, 0) = 10;
        QCOMPARE(flaggedRows(fitPoints(points, clean)), Rows{5});
    }

    void rowsWithGapsAreJudgedOnTheirOtherCells() {
        Dataset data = invoices(3000);
        data.points(1, 0) = 5000;
        blank(data, {0.1, 0.1, 0.97}, 1);
        const Fit fit = Fitter(share(data)).fit(clean);
        QCOMPARE(flaggedRows(fit), Rows{1});
        QVERIFY(reasonOf(data, fit, 1).starts_with("quantity is 5000;"));

        for (const Index gap : data.gaps) {
            data.points.data()[gap] *= 1.01;
        }
        QVERIFY(Fitter(share(data)).fit(clean).scores.distances == fit.scores.distances);
    }

    void gapsTakeTheirConditionalMean() {
        Random random(0);
        for (const auto [dimension, size] : {std::pair<Index, Index>(6, 50), {12, 3}}) {
            Whitening whitening = principalAxes(gaussian(size, dimension) * gaussian(dimension, dimension, 1), 0.05);
            whitening.center = random.direction(dimension);
            whitening.scales = Vector::LinSpaced(dimension, 0.1, 30);
            const Points identity = Points::Identity(dimension, dimension);
            const Eigen::MatrixXd covariance =
                whitening.scales.asDiagonal() *
                (whitening.axes * whitening.variances.asDiagonal() * whitening.axes.transpose() + 0.05 * identity) *
                whitening.scales.asDiagonal();
            for (Index missing = 1; missing < dimension; ++missing) {
                const Rows gaps = random.stratifiedSample(dimension, missing);
                Rows known;
                std::ranges::set_difference(firstRows(dimension), gaps, std::back_inserter(known));
                Points row = gaussian(1, dimension, missing);
                const Vector step = (row.transpose() - whitening.center)(known, 0);
                const Vector expected =
                    whitening.center(gaps) + covariance(gaps, known) * covariance(known, known).llt().solve(step);
                whitening.complete(row, gaps);
                QVERIFY(row(0, gaps).transpose().isApprox(expected, 1e-8));
                const Vector whole = row.transpose() - whitening.center;
                QCOMPARE_LT(std::abs(whitening.radii(row)[0] / std::sqrt(whole.dot(covariance.llt().solve(whole))) - 1),
                            1e-8);
            }
        }
    }

    void straighteningRisesAndLeadsBack() {
        Points points = gaussian(20'000, 3);
        points.col(0) = points.col(0).array().exp();
        points.col(1) = 100 - points.col(1).array().exp();
        const Straightening scales = fitStraightening(points, std::vector(3, Bending::WhereSkewed));
        QVERIFY(scales[0].curvature > 0 && scales[1].curvature < 0 && !scales[2].bends());
        for (Index column = 0; column < 3; ++column) {
            const Sorted values = sortedColumn(straightened(scales, points), column);
            for (const double share : {0.02, 0.2, 0.5, 0.8, 0.98}) {
                QCOMPARE_LT(std::abs(values.at(share) - gaussianQuantile(share)), 0.12);
            }
            for (int step = -200; step < 200; ++step) {
                const double straight = step / 7.0;
                QCOMPARE_LT(scales[column].own(straight), scales[column].own(straight + 0.01));
                QCOMPARE_LT(std::abs(scales[column].straight(scales[column].own(straight)) - straight), 1e-9);
            }
        }
        QCOMPARE_GT(scales[0].straight(1000), 50);
        QVERIFY(fitStraightening(gaussian(20'000, 3), std::vector(3, Bending::WhereSkewed)).empty());
    }

    void onlyTheChosenColumnsBend() {
        Dataset data = invoices(1000);
        FitSettings settings = clean;
        settingField("straighten").parse(settings, "weight,price");
        QCOMPARE(bentColumns(data, Fitter(share(data)).placement(settings).straightening),
                 (std::vector<std::string>{"price", "weight"}));
        settingField("straighten").parse(settings, "cost");
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)Fitter(share(data)).fit(settings));
        data.scan = true;
        QVERIFY(Fitter(share(data)).placement(clean).straightening.empty());
    }

    void guardedOffsetsFollowTheirFormula() {
        Points points = gaussian(500, 4);
        points.col(3) = (points.col(3).array() > 2).cast<double>();
        const TrainingSet training(points);
        const HalfSpaces polytope =
            training.halfSpaces({.l = 15, .directions = DirectionScheme::Columnwise, .offsets = OffsetKind::Guarded});
        const Whitening& bulk = training.bulk(Grain::Coarse).whitening;
        Index moved = 0;
        for (Index j = 0; j < polytope.size(); ++j) {
            const Vector along = points * polytope.normals.row(j).transpose();
            const double exact = Sorted({along.begin(), along.end()})[500 - 15];
            const double spread = bulk.timesPower(polytope.normals.row(j) * bulk.scales.asDiagonal(), 0.5).norm();
            const double least = polytope.normals.row(j).dot(bulk.center) - gaussianQuantile(14.5 / 500) * spread;
            QCOMPARE_LT(std::abs(polytope.offsets[j] - std::max(exact, least)), 1e-9);
            moved += least > exact ? 1 : 0;
        }
        QVERIFY(moved > 0 && moved < polytope.size());
    }

    void theThresholdHasNoQuotaAndNoUnit() {
        for (const Index size : {200, 5000, 300'000}) {
            for (const double part : {0.0, 0.005, 0.2}) {
                const Index far = std::llround(part * static_cast<double>(size));
                Vector distances = gaussian(size, 3).rowwise().norm();
                distances.head(far).array() += 9;
                for (const double unit : {1.0, 1e-3}) {
                    const Vector scaled = unit * distances;
                    const Sorted sample = sampleDistances(scaled);
                    const double threshold = automaticThreshold(scaled, sample, ordinaryReach(sample)).value;
                    QCOMPARE((scaled.array() > threshold).count(), far);
                }
            }
        }
    }

    void freshPointsAreRarelyFlagged() {
        for (const auto [size, dimension] :
             {std::pair<Index, Index>(100, 3), {100, 10}, {1000, 10}, {100, 50}, {3000, 50}, {300, 200}, {200, 500}}) {
            const Fitter fitter(share({.points = gaussian(size, dimension)}));
            const auto fresh = share({.points = gaussian(1000, dimension, 1)});
            for (const Goal goal : everyGoal) {
                const Fit fit = fitter.fit(withGoal(goal));
                const Placement placed = place(fresh, fit.placement.straightening, nullptr);
                const double flagged = shareAbove(distancesFrom(fit, *placed.points), fit.threshold);
                qInfo("%td × %td, %s: %.1f%% of fresh points", size, dimension, std::string(name(goal)).c_str(),
                      100 * flagged);
                QCOMPARE_LE(flagged, 0.02);
                const Points far = straightened(fit.placement.straightening, 20 * fresh->points);
                QCOMPARE_GT(shareAbove(distancesFrom(fit, far), fit.threshold), 0.9);
            }
        }
    }

    void orderConstantsAndOffsetsChangeNoFlag() {
        // Heavy tails with no gap leave many rows near the threshold.
        const Points drawn = gaussian(4000, 6);
        const Points points = (1000 * drawn.array() / gaussian(4000, 6, 1).array().abs().sqrt()).round();
        const Rows flagged = flaggedRows(fitPoints(points, clean));
        QCOMPARE_GT(flagged.size(), 5U);
        QCOMPARE(flaggedRows(fitPoints(points.rowwise().reverse(), clean)), flagged);
        QCOMPARE(flaggedRows(fitPoints(points.array() + 1e13, clean)), flagged);
        Points wider(4000, 7);
        wider << points.leftCols(2), Vector::Constant(4000, 2013), points.rightCols(4);
        QCOMPARE(flaggedRows(fitPoints(wider, clean)), flagged);
        Rows reversed = flaggedRows(fitPoints(points.colwise().reverse(), clean));
        std::ranges::transform(reversed, reversed.begin(), [](Index row) { return 3999 - row; });
        QVERIFY(std::ranges::is_permutation(reversed, flagged));
    }

    void realTablesComeOutRight() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        QCOMPARE(flaggedIn("gaps.csv"), Rows{8});
        QCOMPARE(flaggedIn("sentinels.csv"), firstRows(61));
        QCOMPARE(flaggedIn("onehot.csv"), Rows{5});
        QCOMPARE(flaggedIn("postcodes.csv"), Rows{100});
        QCOMPARE(flaggedIn("lab.csv"), Rows{0});
        const Rows bills = flaggedIn("invoices.csv");
        QVERIFY(std::ranges::includes(bills, firstRows(10)) && bills.size() <= 14);

        const Fit weather = Fitter(share(readPoints(realData() / "cases/weather.csv.gz"))).fit(clean);
        QVERIFY(weather.scores.distances[1009] == weather.scores.distances.maxCoeff() &&
                weather.scores.distances[1009] > weather.threshold);

        const Points stones =
            readPoints(realData() / "cases/diamonds.csv.gz", {.columns = {"carat", "x", "y", "z"}}).points;
        const Rows flagged = flaggedIn("diamonds.csv.gz");
        qInfo("diamonds: %zu flagged", flagged.size());
        QCOMPARE_LE(flagged.size(), 80U);
        for (Index row = 0; row < stones.rows(); ++row) {
            const auto sizes = stones.row(row).tail(3);
            if (const bool absurd = sizes.minCoeff() == 0 || sizes.maxCoeff() > 20; absurd || stones(row, 0) >= 3) {
                QCOMPARE(std::ranges::binary_search(flagged, row), absurd);
            }
        }
    }
};

QTEST_APPLESS_MAIN(CleanTest)
#include "clean_test.moc"
