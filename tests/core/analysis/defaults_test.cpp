#include "core/analysis/roc.h"
#include "core/io/read_points.h"
#include "tests/support/real_data.h"
#include "tests/support/samples.h"

#include <algorithm>
#include <fstream>

using namespace rpd;
using namespace rpd::test;

namespace {

Points gaussian(Index size, Index dimension, std::uint64_t seed = 0) {
    return samplePoints(Shape::Gaussian, size, dimension, seed);
}

Points withZeroRows(Points points) {
    for (Index row = 0; row < points.rows(); ++row) {
        points.row(row) *= row % 5 == 0 ? 1 : 0;
    }
    return points;
}

Points fiveClusters() {
    Points points = 0.02 * gaussian(1000, 4);
    for (Index row = 0; row < 800; ++row) {
        points(row, row / 200) += 10;
    }
    return points;
}

Points edited(Points points, const std::function<void(Points&)>& edit) {
    edit(points);
    return points;
}

void checkLittleIsLost(const Fitter& fitter) {
    for (const Goal goal : everyGoal) {
        const auto flagged = std::ssize(flaggedRows(fitter.fit(withGoal(goal))));
        qInfo("%s flags %td of %td", std::string(name(goal)).c_str(), flagged, fitter.data().size());
        QCOMPARE_LT(flagged, fitter.data().size() / (goal == Goal::Clean ? 200 : 25));
    }
}

} // namespace

class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void hardInputsGetFiniteScores_data() {
        QTest::addColumn<Points>("points");
        QTest::newRow("z = 0") << Points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0.3, 0.6, 0}};
        QTest::newRow("a line") << Points{{0, 0, 0}, {1, 2, 3}, {2, 4, 6}, {5, 10, 15}};
        QTest::newRow("one point") << Points{{1, -2, 3}};
        QTest::newRow("the origin") << Points(Points::Zero(1, 2));
        QTest::newRow("one point repeated") << Points(Points::Constant(50, 3, 5648000.1));
        QTest::newRow("two points") << Points{{1, 2}, {3, 5}};
        QTest::newRow("two equal of four") << Points{{0, 0, 0}, {0, 0, 0}, {1, 0, 2}, {0, 3, 1}};
        QTest::newRow("a triangle") << Points{{0, 0}, {5000, 5000}, {0, 12000}, {0, 6000}};
        QTest::newRow("a cube's corners")
            << Points(Points::NullaryExpr(8, 3, [](Index row, Index column) { return double(row >> column & 1); }));
        QTest::newRow("x < 0") << Points(gaussian(200, 3).array() - 50);
        QTest::newRow("one column") << gaussian(200, 1);
        QTest::newRow("10-d") << gaussian(400, 10);
        QTest::newRow("tiny") << Points(1e-90 * gaussian(200, 3));
        QTest::newRow("huge") << Points(1e90 * gaussian(200, 3));
        QTest::newRow("constant column") << edited(gaussian(300, 4), [](Points& p) { p.col(2).setConstant(7.1); });
        QTest::newRow("sum column") << edited(gaussian(300, 3), [](Points& p) { p.col(2) = p.col(0) + p.col(1); });
        QTest::newRow("more columns than rows") << gaussian(12, 40);
        QTest::newRow("far more columns") << gaussian(20, 520);
        QTest::newRow("five clusters") << fiveClusters();
        QTest::newRow("80% zero rows") << withZeroRows(gaussian(1000, 6));
        QTest::newRow("80% zero rows of counts") << withZeroRows((3 * gaussian(1000, 3)).array().abs().round());
        QTest::newRow("binary columns") << Points((gaussian(1000, 3).array() > 0.8).cast<double>());
    }

    void hardInputsGetFiniteScores() {
        QFETCH(const Points, points);
        const Fitter fitter(share({.points = points}));
        for (const Goal goal : everyGoal) {
            const Fit fit = fitter.fit(withGoal(goal));
            QCOMPARE(fit.descriptor.state, State::Bounded);
            QCOMPARE(fit.scores.distances.size(), points.rows());
            QVERIFY(fit.scores.distances.allFinite() && std::isfinite(fit.threshold));
            // None of these has a far outlier, so a huge score would come from a sliver.
            QCOMPARE_LT(fit.scores.distances.maxCoeff(), 100);
            QVERIFY(!fit.depthReason.empty() && !fit.thresholdReason.empty());
        }
        if (points.cols() < 100 && !(points.rowwise() - points.row(0)).isZero(0)) {
            QVERIFY(fitter.fit({.l = rank, .directions = DirectionScheme::Uniform}).descriptor.hasInterior());
        }
    }

    void veryRareValuesOfAColumnAreTheOnlyOutliers() {
        const Points points = edited(gaussian(2000, 5), [](Points& p) {
            p.col(1).setOnes();
            p.col(1).head(4).setZero();
        });
        for (const Goal goal : {Goal::Shape, Goal::Rank}) {
            QCOMPARE(flaggedRows(fitPoints(points, withGoal(goal))), (std::vector<Index>{0, 1, 2, 3}));
        }
    }

    void aFlagColumnDrownsNoOutlier() {
        for (const int dimension : {2, 3, 4, 10}) {
            for (const int percent : {3, 10, 25}) {
                Points points = gaussian(2000, dimension, percent);
                points.rightCols(1) = Vector::NullaryExpr(2000, [&](Index row) { return row % 100 < percent ? 1 : 0; });
                points.row(0) = 8 * Eigen::RowVectorXd::Unit(dimension, 0);
                const Fitter fitter(share({.points = points}));
                for (std::uint64_t seed = 0; seed < 5; ++seed) {
                    for (const Goal goal : everyGoal) {
                        const Fit fit = fitter.fit(withGoal(goal, {.seed = seed}));
                        QCOMPARE(fit.scores.distances[0], fit.scores.distances.maxCoeff());
                        QCOMPARE_LE(flaggedRows(fit).size(), 5U);
                    }
                    // At eight deviations the gap is still one that the tail could explain.
                    const Points farther = edited(points, [](Points& p) { p(0, 0) = 10; });
                    const std::vector<Index> flagged =
                        flaggedRows(fitPoints(farther, withGoal(Goal::Clean, {.seed = seed})));
                    QVERIFY(!flagged.empty() && flagged.front() == 0 && flagged.size() <= 5);
                }
            }
        }
    }

    void aRareCategoryDrownsNoOutlier() {
        Points points = gaussian(2000, 6);
        for (Index row = 0; row < points.rows(); ++row) {
            const Index percentile = row % 100;
            points.row(row).tail(3) = Eigen::RowVector3d::Unit(Index{percentile >= 60} + Index{percentile >= 97});
        }
        points(0, 0) = 8;
        for (const Goal goal : everyGoal) {
            const Fit fit = fitPoints(points, withGoal(goal));
            QCOMPARE(fit.scores.distances[0], fit.scores.distances.maxCoeff());
            // To the other goals a rare category is unusual too, so less of a gap is left.
            QVERIFY(goal != Goal::Clean || flaggedRows(fit) == std::vector<Index>{0});
            QCOMPARE(flaggedRows(fitPoints(edited(points, [](Points& p) { p(0, 0) = 16; }), withGoal(goal))),
                     std::vector<Index>{0});
        }
    }

    void aLargeClumpIsNamedAndFlagged() {
        for (const int dimension : {2, 3, 8, 64}) {
            for (const double shift : {7.0, 10.0}) {
                const Points points =
                    edited(gaussian(5000, dimension), [&](Points& p) { p.topRows(750).array() += shift; });
                for (const Goal goal : everyGoal) {
                    const Fit fit = fitPoints(points, withGoal(goal));
                    const std::vector<Index> flagged = flaggedRows(fit);
                    QCOMPARE_GT(fit.scores.distances.head(750).minCoeff(), 2);
                    QCOMPARE_LE(flagged.size(), 755U);
                    QVERIFY(goal != Goal::Shape || fit.depthReason.starts_with("750 points stray"));
                    // Exact offsets leave so lopsided a polytope that a near clump's distances overlap the bulk's.
                    if (goal != Goal::Shape || dimension > 3) {
                        QCOMPARE_GE(std::ranges::count_if(flagged, [](Index row) { return row < 750; }), 740);
                    }
                }
            }
        }
    }

    void aLongTailLosesLittle() {
        for (const int dimension : {1, 3, 16}) {
            checkLittleIsLost(Fitter(share({.points = gaussian(5000, dimension).array().exp()})));
        }
        RPD_SKIP_WITHOUT_REAL_DATA();
        checkLittleIsLost(Fitter(share(readPoints(realData() / "files/winequality-red.csv"))));
    }

    void aPointOffTheSubspaceScoresHigh() {
        const Points constant = edited(gaussian(300, 3), [](Points& p) { p.col(0).setConstant(230); });
        const Points dependent = edited(gaussian(300, 6), [](Points& p) { p.col(0) = p.col(1) + p.col(2); });
        for (const Points& points : {constant, dependent, Points(Points::Ones(1, 3))}) {
            Points off = points.colwise().mean();
            off(0, 0) += 1;
            const double distance = distancesFrom(fitPoints(points), off)[0];
            QVERIFY(std::isfinite(distance));
            QCOMPARE_GT(distance, 50);
        }
    }

    void aLargeOffsetChangesNothing() {
        const Points points = generate({.size = 500, .outlierShare = 0.02}).points;
        const Points moved = points.rowwise() + Eigen::RowVector3d(665000, 5648000, 230);
        for (const Goal goal : everyGoal) {
            QVERIFY(fitPoints(moved, withGoal(goal))
                        .scores.distances.isApprox(fitPoints(points, withGoal(goal)).scores.distances, 1e-7));
        }
    }

    void oneFarPointIsTrimmed() {
        const Fit fit = fitPoints(edited(samplePoints(Shape::Cube, 500, 3), [](Points& p) { p(7, 0) = 1e6; }));
        QCOMPARE(fit.descriptor.options.l, 2);
        QCOMPARE_GT(fit.scores.distances[7], 1e5);
        QCOMPARE((fit.scores.distances.array() > fit.threshold).count(), 1);
    }

    void trimKeepsCleanDataWhole() {
        for (const ShapeInfo& info : shapes()) {
            for (const Index size : {300, 20'000}) {
                QCOMPARE(fitPoints(samplePoints(info.shape, size, 3)).descriptor.options.l, 1);
            }
        }
        QCOMPARE(fitPoints(samplePoints(Shape::Cube, 200, 100)).descriptor.options.l, 1);
    }

    void trimCutsOffPlantedPoints() {
        constexpr Index planted = 100;
        double leastKept = 1;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Points scattered = 12 * samplePoints(Shape::Sphere, planted, 3, seed + 10);
            const Points clump = (0.3 * gaussian(planted, 3, seed + 10)).rowwise() + Eigen::RowVector3d(6, -5, 4);
            for (const Points& strays : {scattered, clump}) {
                Points points = gaussian(5000, 3, seed);
                points.topRows(planted) = strays;
                const Vector distances = fitPoints(points, {.seed = seed}).scores.distances;
                QCOMPARE_GT(distances.head(planted).minCoeff(), 1);
                leastKept = std::min(leastKept, 1 - shareAbove(distances.tail(5000 - planted), 1));
            }
        }
        qInfo("trim keeps at least %.1f%% of the clean points", 100 * leastKept);
        QCOMPARE_GE(leastKept, 0.75);
    }

    void fewCleanPointsAreFlagged() {
        for (const int dimension : {1, 3, 16, 64}) {
            for (const Goal goal : everyGoal) {
                const Fit fit = fitPoints(gaussian(5000, dimension), withGoal(goal));
                const double flagged = shareAbove(fit.scores.distances, fit.threshold);
                qInfo("d = %d, l = %td: %.2f%% flagged", dimension, fit.descriptor.options.l, 100 * flagged);
                QCOMPARE_LT(flagged, 0.03);
            }
        }
    }

    void plantedOutliersAreFlagged() {
        for (const Dataset& data : {figureOne(), generate({.size = 3000, .dimension = 16, .outlierShare = 0.05}),
                                    generate({.shape = Shape::Elongated, .size = 3000, .outlierShare = 0.02})}) {
            for (const Goal goal : everyGoal) {
                const Fit fit = fitPoints(data.points, withGoal(goal));
                const Confusion counts = confusion(fit.scores.distances, outlierTruth(*data.labels, 0), fit.threshold);
                QCOMPARE(counts.falseNegatives, 0);
                QCOMPARE_LT(counts.falsePositives, data.size() / 50);
            }
        }
    }

    void aCalibratedRateHoldsOnFreshPoints() {
        for (const int dimension : {3, 16}) {
            const Fit fit = fitPoints(gaussian(10'000, dimension),
                                      {.l = rank, .threshold = {ThresholdRule::Kind::FalseAlarms, 0.05}});
            const double flagged = shareAbove(distancesFrom(fit, gaussian(20'000, dimension, 1)), fit.threshold);
            qInfo("d = %d: %.2f%% false alarms", dimension, 100 * flagged);
            QCOMPARE_LT(std::abs(flagged - 0.05), 0.01);
        }
    }

    void aDenseLimbIsNoStrayButTheSameBeyondAGapIs() {
        constexpr Index limb = 400;
        for (const double start : {1.0, 6.0}) {
            Points points = samplePoints(Shape::Ball, 8000, 3);
            points.topRows(limb) = 0.15 * samplePoints(Shape::Cube, limb, 3, 1);
            points.topRows(limb).col(0) = Vector::LinSpaced(limb, start, start + 3);
            for (const Goal goal : everyGoal) {
                const Fit fit = Fitter(share({.points = points, .scan = true})).fit(withGoal(goal));
                QCOMPARE(shareAbove(fit.scores.distances.head(limb), fit.threshold), start == 1 ? 0.0 : 1.0);
            }
        }
    }

    void denseNoiseIsStillNoise() {
        for (const int dimension : {2, 3}) {
            Points points = gaussian(50'000, dimension);
            points.topRows(5000) = 12 * samplePoints(Shape::Cube, 5000, dimension, 1);
            for (const Goal goal : everyGoal) {
                const Fit fit = fitPoints(points, withGoal(goal));
                QCOMPARE_GT(shareAbove(fit.scores.distances.head(5000), fit.threshold), 0.75);
            }
        }
    }

    void cleanScansAreLeftWhole() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        for (const char* file : {"footbones.ply", "bunny.pcd", "cow.vtp", "halo_low_res.npy", "autzen_trim.laz",
                                 "file_with_both_wkt_and_geotiff_vlrs.las", "angle_block.STL", "iris.csv"}) {
            const Fitter fitter(share(readPoints(realData() / "files" / file)));
            QVERIFY2(fitter.fit({}).descriptor.options.l == 1, file);
            for (const Goal goal : everyGoal) {
                QVERIFY2(flaggedRows(fitter.fit(withGoal(goal))).empty(), file);
            }
        }
    }

    void maskedOutliersAreFlagged() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        const Fitter fitter(share(readPoints(realData() / "files/hbk.csv", {.columns = {"X1", "X2", "X3"}})));
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            for (const Goal goal : everyGoal) {
                const Fit fit = fitter.fit(withGoal(goal, {.seed = seed}));
                QCOMPARE_GT(fit.scores.distances.head(14).minCoeff(), fit.threshold);
                QCOMPARE_LE((fit.scores.distances.array() > fit.threshold).count(), 16);
            }
        }
    }

    void rankingMatchesIsolationForest() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        std::ifstream table(realData() / "outliers/expected.tsv");
        std::string file;
        std::getline(table, file);
        int files = 0;
        double total = 0;
        for (double size = 0, dimension = 0, forest = 0; table >> file >> size >> dimension >> forest;) {
            const Fitter fitter(share(readPoints(realData() / "outliers" / file)));
            const Labels& labels = *fitter.data().labels;
            const Fit fit = fitter.fit(withGoal(Goal::Rank));
            const double auc = rankingQuality(fit.scores.distances, outlierTruth(labels, labels.find("0")))->auc;
            qInfo("%-22s AUC %.3f, Isolation Forest %.3f, %4.1f%% flagged", file.c_str(), auc, forest,
                  100 * shareAbove(fit.scores.distances, fit.threshold));
            ++files;
            total += auc;
        }
        QCOMPARE(files, 14);
        qInfo("mean AUC %.4f", total / files);
        QCOMPARE_GE(total / files, 0.814);
    }
};

QTEST_APPLESS_MAIN(DefaultsTest)
#include "defaults_test.moc"
