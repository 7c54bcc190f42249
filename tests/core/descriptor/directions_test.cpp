#include "core/descriptor/directions.h"

#include "core/geometry/convex_hull.h"
#include "core/geometry/intersection.h"
#include "core/io/read_points.h"
#include "tests/support/real_data.h"
#include "tests/support/samples.h"

#include <tbb/task_arena.h>

#include <algorithm>

using namespace rpd;
using namespace rpd::test;

namespace {

Points gaussian(Index size, Index dimension) {
    return samplePoints(Shape::Gaussian, size, dimension);
}

/// A linear map that mixes and stretches the columns.
Points mixed(const Points& points) {
    const Index dimension = points.cols();
    return points * (Points::Identity(dimension, dimension) + 0.4 * Points::Ones(dimension, dimension)) *
           Vector::LinSpaced(dimension, 1, 50).asDiagonal();
}

/// How far the points' covariance in the whitened frame is from a multiple of the identity.
double outOfRound(const Points& points, const Whitening& whitening) {
    const Points round = whitening.timesPower(
        (points.rowwise() - points.colwise().mean()) * whitening.scales.cwiseInverse().asDiagonal(), -0.5);
    const Points moments = round.transpose() * round;
    return (moments / moments.diagonal().mean() - Points::Identity(points.cols(), points.cols())).cwiseAbs().maxCoeff();
}

/// The median over nine seeds.
double excessVolume(const Points& points, int m) {
    const TrainingSet training(points);
    const double hull = convexHull(points).volume;
    std::vector<double> excess;
    for (std::uint64_t seed = 0; seed < 9; ++seed) {
        const Descriptor descriptor = fitDescriptor(training, {.m = m, .seed = seed});
        excess.push_back(measures(intersectionMesh(descriptor.polytope, descriptor.center)).volume / hull - 1);
    }
    std::ranges::sort(excess);
    return excess[4];
}

void checkExcess(const char* what, const Points& points, double at50, double at200) {
    const double coarse = excessVolume(points, 50);
    const double fine = excessVolume(points, 200);
    qInfo("%s: excess volume %.3f at m = 50, %.3f at m = 200", what, coarse, fine);
    QCOMPARE_LE(coarse, 1.2 * at50);
    QCOMPARE_LE(fine, 1.2 * at200);
}

} // namespace

class DirectionsTest : public QObject {
    Q_OBJECT

private slots:
    void largerCountsExtendSmallerOnes() {
        for (const Index dimension : {1, 2, 3, 4, 7, 33}) {
            const Bulk bulk =
                findBulk(mixed(generate({.size = 900, .dimension = dimension, .outlierShare = 0.02}).points));
            const Points adapted = adaptedDirections(bulk, 700, 5);
            const Points uniform = uniformDirections(dimension, 700, 5);
            QVERIFY(adapted.rowwise().norm().isOnes(1e-14) && uniform.rowwise().norm().isOnes(1e-14));
            for (const int m : {1, 2, 5, 64, 513, 699}) {
                QVERIFY(adaptedDirections(bulk, m, 5, true) == adaptedDirections(bulk, 700, 5, true).topRows(m));
                QVERIFY(adaptedDirections(bulk, m, 5) == adapted.topRows(m));
                QVERIFY(uniformDirections(dimension, m, 5) == uniform.topRows(m));
            }
            QVERIFY(dimension == 1 || adaptedDirections(bulk, 700, 6) != adapted);
        }
    }

    void uniformDirectionsFavourNoSide() {
        const Points directions = uniformDirections(3, 20'000, 1);
        // By Archimedes' theorem, each coordinate is uniform on [−1, 1].
        for (const double height : {-0.8, 0.0, 0.5}) {
            for (Index column = 0; column < 3; ++column) {
                QCOMPARE_LT(std::abs(shareAbove(directions.col(column), height) - (1 - height) / 2), 0.012);
            }
        }
    }

    void adaptedDirectionsLeaveNoWideGap() {
        const Bulk round{
            .whitening = {.scales = Vector::Ones(3)}, .varied = {0, 1, 2}, .outline = Points::Identity(3, 3)};
        const Points probes = uniformDirections(3, 500, 2);
        for (const int m : {50, 400, 3000}) {
            const double gap =
                std::acos((probes * adaptedDirections(round, m, 0).transpose()).rowwise().maxCoeff().minCoeff());
            // m caps of radius 2 / √m have the sphere's area.
            QCOMPARE_LT(gap, 2.1 * 2 / std::sqrt(m));
        }
    }

    void twoDirectionsPerDimensionBound() {
        for (const int dimension : {1, 2, 3, 5, 40}) {
            const TrainingSet training(mixed(gaussian(400, dimension)));
            QCOMPARE(fitDescriptor(training, {.m = 2 * dimension}).state, State::Bounded);
        }
    }

    void aDirectionPointsAtWhatStandsOut() {
        Points points = gaussian(4000, 40);
        points.row(5) = 12 * uniformDirections(40, 1, 9);
        // No random line of a few hundred sees more than about half of the step. The offsets are at 0.84.
        QCOMPARE_GT(fitPoints(mixed(points), {.l = rank}).scores.distances[5], 0.9 * 12 / 0.84);
    }

    void resultsIgnoreTheThreadCount() {
        const Points points = mixed(gaussian(9000, 20));
        const auto inArena = [&](int threads) {
            return tbb::task_arena(threads).execute(
                [&] { return std::pair(robustMean(points), adaptedDirections(findBulk(points), 100, 0)); });
        };
        QVERIFY(inArena(1) == inArena(4));
    }

    void scoresIgnoreColumnUnits() {
        for (const Index dimension : {2, 3, 9, 60}) {
            const Points points = mixed(gaussian(500, dimension));
            const Vector units = (std::log(10) * Vector::LinSpaced(dimension, -5, 5)).array().exp();
            const Points converted = (points.array() + 100).matrix() * units.asDiagonal();
            const Vector distances = fitPoints(points, {.l = rank}).scores.distances;
            QVERIFY(fitPoints(converted, {.l = rank}).scores.distances.isApprox(distances, 1e-7));
        }
    }

    void whiteningRoundsTheBulkDespiteOutliers() {
        const Points clean = mixed(gaussian(4000, 5));
        QCOMPARE_LT(outOfRound(clean, findBulk(clean).whitening), 0.05);
        for (const double distance : {500.0, 1e12}) {
            Points spoiled = clean;
            spoiled.topRows(800).col(0).array() += distance;
            const Whitening whitening = findBulk(spoiled).whitening;
            QCOMPARE_LT(outOfRound(clean, whitening), 0.1);
            QCOMPARE(findBulk(spoiled).dependencies.rows(), 0);
            QCOMPARE_LT(findBulk(clean).whitening.radii(robustMean(spoiled).transpose())[0], 0.15);
        }
    }

    void flatPointsGetDirectionsAcrossThem() {
        Points points = mixed(gaussian(20'000, 6));
        points.col(1).setConstant(0.1);
        points.col(4) = points.col(0) - 3 * points.col(2);
        const auto flatCount = [&] {
            const Points along = points * adaptedDirections(findBulk(points), 12, 0).transpose();
            return ((along.colwise().maxCoeff() - along.colwise().minCoeff()).array() < 1e-8).count() / 2;
        };
        QCOMPARE(flatCount(), 2);
        QCOMPARE(fitDescriptor(TrainingSet(points), {.m = 12}).state, State::Bounded);

        // A single point off the subspace counts, although the sample is unlikely to hold it.
        points(12'345, 4) += 1;
        QCOMPARE(flatCount(), 1);
        points(777, 1) = 0.2;
        QCOMPARE(flatCount(), 0);
    }

    void adaptedDirectionsHugTheHull() {
        checkExcess("round Gaussian", gaussian(5000, 3), 0.18, 0.08);
        const Points elongated = samplePoints(Shape::Elongated, 5000, 3);
        checkExcess("axes 20 : 3 : 0.5", elongated, 0.18, 0.07);
        const Points rotation = Points{{2, -1, 2}, {2, 2, -1}, {-1, 2, 2}} / 3;
        checkExcess("the same, turned", elongated * rotation, 0.18, 0.07);
    }

    void adaptedDirectionsHugARealScan() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        checkExcess("points_agisoft.xyz", readPoints(realData() / "files/points_agisoft.xyz").points, 0.58, 0.20);
    }
};

QTEST_APPLESS_MAIN(DirectionsTest)
#include "directions_test.moc"
