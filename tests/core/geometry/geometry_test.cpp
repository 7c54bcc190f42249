#include "core/analysis/distribution.h"
#include "core/geometry/boundedness.h"
#include "core/geometry/convex_hull.h"
#include "core/geometry/hausdorff.h"
#include "core/geometry/intersection.h"
#include "core/geometry/linear_program.h"
#include "tests/support/reference.h"

#include <QTest>

#include <cmath>

using namespace rpd;
using reference::gaussian;
using Rows = std::vector<Index>;

namespace {

/// The points of a grid with `side` of them along each edge of the unit cube.
Points grid(Index dimension, Index side) {
    Points points(std::llround(std::pow(side, dimension)), dimension);
    for (Index row = 0; row < points.rows(); ++row) {
        for (Index k = 0, rest = row; k < dimension; ++k, rest /= side) {
            points(row, k) = static_cast<double>(rest % side) / static_cast<double>(side - 1);
        }
    }
    return points;
}

Points turned(const Points& points) {
    return points.lazyProduct(Points{{2, -2, 1}, {2, 1, -2}, {1, 2, 2}} / 3);
}

bool near(double value, double expected, double share = 1e-12) {
    return std::abs(value - expected) <= share * std::abs(expected);
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void aCubeHasSixFacets() {
        const Points moved = turned(grid(3, 4)).rowwise() + Eigen::RowVector3d(665'000, 5'648'000, 230);
        for (const Points& points : {grid(3, 2), grid(3, 25), turned(grid(3, 5)), moved}) {
            const ConvexHull hull = convexHull(points);
            QCOMPARE(hull.vertices.size(), 8);
            QCOMPARE(hull.facets.size(), 6);
            QCOMPARE(edges(hull.mesh).size(), 12);
            QVERIFY(near(hull.volume, 1, 1e-8) && near(hull.area, 6, 1e-8));
            // Only facets that all face outward give this volume.
            QVERIFY(near(measures(hull.mesh).volume, 1, 1e-8));
            QCOMPARE_LE(reference::greatestExcess(hull.facets, points), 1e-8);
        }
    }

    void boxesAndSimplicesHaveTheirMeasuresInAnyDimension() {
        for (Index d = 1; d <= 5; ++d) {
            const Vector sides = Vector::LinSpaced(d, 0, static_cast<double>(6 * d)).array().exp();
            const ConvexHull box = convexHull(grid(d, 3) * sides.asDiagonal());
            QCOMPARE(box.facets.size(), 2 * d);
            QVERIFY(near(box.volume, sides.prod()));
            QVERIFY(near(box.area, 2 * sides.prod() * sides.cwiseInverse().sum()));
            const ConvexHull simplex = convexHull(Points::Identity(d + 1, d));
            const auto size = static_cast<double>(d);
            QVERIFY(near(simplex.volume, 1 / std::tgamma(size + 1)));
            QVERIFY(near(simplex.area, (size + std::sqrt(size)) / std::tgamma(size)));
            QCOMPARE_LE(reference::greatestExcess(simplex.facets, Points::Identity(d + 1, d)), 1e-14);
        }
    }

    void flatPointsHaveAHullInTheirSubspace() {
        const Points square{{0, 0, 0}, {2, 2, 0}, {2, 0, 0}, {1, 1, 0}, {0, 2, 0}};
        for (const Points& points : {square, turned(square)}) {
            const ConvexHull hull = convexHull(points);
            QCOMPARE(hull.rank, 2);
            QCOMPARE(hull.vertices, Rows({0, 1, 2, 4}));
            QCOMPARE(hull.volume, 0);
            QVERIFY(near(hull.area, 8) && near(measures(hull.mesh).volume, 4));
            QCOMPARE(hull.equations.size(), 1);
            QCOMPARE_LE(std::abs(reference::greatestExcess(hull.equations, points)), 1e-14);
            QCOMPARE_LE(std::abs(reference::greatestExcess(hull.facets, points)), 1e-14);
        }
        const ConvexHull segment = convexHull(Points{{1, 1, 1}, {3, 3, 3}, {0, 0, 0}, {2, 2, 2}});
        QCOMPARE(segment.rank, 1);
        QCOMPARE(segment.vertices, Rows({1, 2}));
        QCOMPARE(convexHull(Points{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}, {1, 0, 0}}).rank, 2);
        for (const Points& points : {Points{{1, 2, 3}}, Points{{1, 2, 3}, {1, 2, 3}}}) {
            const ConvexHull hull = convexHull(points);
            QCOMPARE(hull.vertices, Rows({0}));
            QVERIFY(explain(hull).find("one place") != std::string::npos);
        }
        const ConvexHull wide = convexHull(gaussian(40, 100, 1));
        QCOMPARE(wide.rank, 39);
        QCOMPARE(wide.facets.size(), 40);
        QCOMPARE_LE(reference::greatestExcess(wide.facets, gaussian(40, 100, 1)), 1e-12);
    }

    void aTriangleIsTheSameInAnyOrder() {
        const Points points{{0, 0}, {5000, 5000}, {0, 12'000}, {0, 6000}};
        Rows order{0, 1, 2, 3};
        do {
            const ConvexHull hull = convexHull(points(order, Eigen::placeholders::all));
            QCOMPARE(hull.vertices.size(), 3);
            QVERIFY(near(hull.volume, 3e7) && near(measures(hull.mesh).volume, 3e7));
        } while (std::ranges::next_permutation(order).found);
    }

    void filteringLosesNoVertex() {
        for (const Index dimension : {2, 3, 4}) {
            const Points points = gaussian(30'000, dimension, 2);
            const ConvexHull hull = convexHull(points);
            QCOMPARE_LE(std::abs(reference::greatestExcess(hull.facets, points)), 1e-13);
            const ConvexHull again = convexHull(points(hull.vertices, Eigen::placeholders::all));
            QCOMPARE(again.vertices.size(), hull.vertices.size());
            QCOMPARE(convexHull(points.array() + 5e6).vertices, hull.vertices);
        }
        QCOMPARE(convexHull(gaussian(9000, 3, 3).rowwise().normalized()).facets.size(), 2 * 9000 - 4);
    }

    void aFarPointLeavesTheOtherSideOfTheHullAlone() {
        Points points = gaussian(2000, 3, 8);
        points.row(0) = Eigen::RowVector3d(1e6, 2e6, -1e6);
        const Rows expected = convexHull(points).vertices;
        points.row(0) *= 1e4;
        QCOMPARE(convexHull(points).vertices, expected);
    }

    void aHullStopsAtItsBudgetOrWhenAsked() {
        const Points points = gaussian(600, 10, 4);
        const auto message = [&](const HullBudget& budget) {
            try {
                (void)convexHull(points, budget);
            } catch (const OverBudget& error) {
                return QString(error.what());
            }
            return QString();
        };
        QVERIFY(message({.time = std::chrono::milliseconds(50)}).contains("time budget"));
        QVERIFY(message({.bytes = 1 << 22}).contains("memory budget"));
        std::stop_source stop;
        int reports = 0;
        const Progress progress{stop.get_token(), [&](double) { return ++reports > 20 && stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)convexHull(points, {}, progress));
    }

    void intersectingAHullsFacetsGivesTheHull() {
        for (const Index dimension : {1, 2, 3}) {
            const Points points = gaussian(200, dimension, 5);
            const ConvexHull hull = convexHull(points);
            const Mesh mesh = intersectionMesh(hull.facets, Vector::Constant(dimension, 0.1));
            QCOMPARE(std::ssize(mesh.facets), hull.facets.size());
            QVERIFY(near(measures(mesh).volume, hull.volume, 1e-10) && near(measures(mesh).area, hull.area, 1e-10));
            QCOMPARE_LE(hausdorffDistance(mesh, hull.mesh), 1e-10);
            QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)intersectionMesh(hull.facets, Vector::Constant(dimension, 9)));
        }
    }

    void boundednessAgreesWithALinearProgram() {
        int bounded = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            // At m = 2d either answer is as likely.
            const Index dimension = seed < 196 ? 1 + static_cast<Index>(seed % 20) : 110;
            const Points normals = gaussian(2 * dimension, dimension, seed).rowwise().normalized();
            const bool expected =
                LinearProgram(normals, Vector::Ones(normals.rows())).maximise(-normals.colwise().sum()).has_value();
            QCOMPARE(enclose(normals), expected);
            bounded += expected ? 1 : 0;
        }
        QVERIFY(bounded > 70 && bounded < 130);
        for (const double tilt : {1e-3, 1e-7, -1e-3, -1e-7}) {
            QCOMPARE(enclose(Points{{1, tilt}, {-1, tilt}, {0, -1}}.rowwise().normalized()), tilt > 0);
        }
    }

    void hausdorffDistanceIsTheGreatestGapInSupport() {
        const Points directions = gaussian(40'000, 3, 6).rowwise().normalized();
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Mesh first = convexHull(gaussian(2 + 9 * static_cast<Index>(seed), 3, seed)).mesh;
            const Mesh second = convexHull(gaussian(seed == 1 ? 3 : 30, 3, seed + 10)).mesh;
            double gap = 0;
            for (const auto& direction : directions.rowwise()) {
                gap = std::max(gap, std::abs(reference::offset(first.vertices, direction.data(), 1) -
                                             reference::offset(second.vertices, direction.data(), 1)));
            }
            const double distance = hausdorffDistance(first, second);
            QCOMPARE_GE(distance, gap - 1e-12);
            QCOMPARE_LE(distance, gap + 0.03);
        }
    }

    void distributionsAccountForEveryDistance() {
        const Histogram counted = histogram(Vector{{0, 0.49, 0.5, 2, 2.1, 1e300}}, {2, 4});
        QCOMPARE(counted.counts, Rows({2, 1, 0, 1}));
        QCOMPARE(counted.beyond, 2);
        Vector distances = gaussian(50'000, 1, 7).cwiseAbs();
        distances[3] = 1e9;
        const double range = plotRange(distances, 2);
        QVERIFY(range > 2 && range < 10);
        const SortedCurve curve = sortedCurve(distances);
        std::sort(distances.begin(), distances.end());
        QCOMPARE_LT(curve.ranks.size(), 4000);
        QCOMPARE(curve.distances.back(), 1e9);
        for (std::size_t i = 0; i < curve.ranks.size(); ++i) {
            QCOMPARE(curve.distances[i], distances[std::lround(curve.ranks[i]) - 1]);
        }
    }
};

QTEST_APPLESS_MAIN(GeometryTest)
#include "geometry_test.moc"
