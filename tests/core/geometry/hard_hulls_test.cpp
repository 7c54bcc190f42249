#include "core/geometry/convex_hull.h"
#include "core/geometry/qhull_run.h"
#include "tests/support/reference.h"

#include <QScopeGuard>
#include <QTest>

#include <sys/resource.h>

#include <cmath>
#include <numbers>

using namespace rpd;
using reference::gaussian;
using std::numbers::pi;

namespace {

/// Regular polygons about the z axis, each given by its radius and height. As in a CAD program's mesh, each ends by
/// repeating its first corner to within rounding.
Points rims(Index sides, const std::vector<std::pair<double, double>>& levels) {
    Points points((sides + 1) * std::ssize(levels), 3);
    for (Index row = 0; row < points.rows(); ++row) {
        const auto [radius, height] = levels[row / (sides + 1)];
        const double angle = 2 * pi * static_cast<double>(row % (sides + 1)) / static_cast<double>(sides);
        points.row(row) << radius * std::cos(angle), radius * std::sin(angle), height;
    }
    return points;
}

/// As they are, turned, and turned and moved far from the origin.
std::vector<Points> placements(const Points& points) {
    const Points turned = points.lazyProduct(Points{{2, -2, 1}, {2, 1, -2}, {1, 2, 2}} / 3);
    return {points, turned, turned.rowwise() + Eigen::RowVector3d(665'000, 5'648'000, 230)};
}

void checkSolid(const ConvexHull& hull, const Points& points) {
    QCOMPARE(std::ssize(hull.vertices) - std::ssize(edges(hull.mesh)) + hull.facets.size(), 2);
    QCOMPARE_LE(std::abs(measures(hull.mesh).volume / hull.volume - 1), 1e-7);
    QCOMPARE_LE(std::abs(measures(hull.mesh).area / hull.area - 1), 1e-7);
    const double rounding = 4e-14 * points.cwiseAbs().maxCoeff();
    for (Index j = 0; j < hull.facets.size(); j += 1 + hull.facets.size() / 200) {
        const double* normal = hull.facets.normals.row(j).data();
        QCOMPARE_LE(reference::offset(points, normal, 1), hull.facets.offsets[j] + rounding);
        for (const int corner : hull.mesh.facets[j].corners) {
            QCOMPARE_GE(reference::product(hull.mesh.vertices, corner, normal), hull.facets.offsets[j] - rounding);
        }
    }
}

QString refusal(const Points& points, const HullBudget& budget = {}, const RowNumbers& rowOf = {}) {
    try {
        (void)convexHull(points, budget, {}, rowOf);
    } catch (const InvalidInput& error) {
        return error.what();
    }
    return {};
}

} // namespace

class HardHullsTest : public QObject {
    Q_OBJECT

private slots:
    void turnedPartsKeepTheirFacesWhole() {
        struct Part {
            std::vector<std::pair<double, double>> levels;
            /// For each side of the polygon, and besides.
            std::pair<Index, Index> vertices;
            std::pair<Index, Index> facets;
            /// As a multiple of the unit polygon's area.
            double volume;
        };
        const std::vector<Part> parts{{{{1, 0}, {1, 2}}, {2, 0}, {1, 2}, 2},
                                      {{{1, 0}, {0, 3}}, {1, 1}, {1, 1}, 1},
                                      {{{0.5, 0}, {1, 0}, {0.75, 1.5}, {0.5, 3}, {0.25, 3}}, {2, 0}, {1, 2}, 1.75},
                                      {{{1e-16, -3}, {1, 0}, {1e-16, 3}}, {1, 2}, {2, 0}, 2}};
        for (const Part& part : parts) {
            for (const Index sides : {3, 4, 37, 5000}) {
                const double polygon = static_cast<double>(sides) / 2 * std::sin(2 * pi / static_cast<double>(sides));
                for (const Points& points : placements(rims(sides, part.levels))) {
                    const ConvexHull hull = convexHull(points);
                    QCOMPARE(std::ssize(hull.vertices), part.vertices.first * sides + part.vertices.second);
                    QCOMPARE(hull.facets.size(), part.facets.first * sides + part.facets.second);
                    QCOMPARE_LE(std::abs(hull.volume - part.volume * polygon), 1e-7);
                    checkSolid(hull, points);
                }
            }
        }
    }

    void sidesFinerThanTheirRoundingStillCloseUp() {
        for (const double shift : {1e8, 1e10, 1e12}) {
            const Points points = placements(rims(4000, {{1, 0}, {1, 2}}))[1].array() + shift;
            const ConvexHull hull = convexHull(points);
            QCOMPARE(std::ssize(hull.vertices) - std::ssize(edges(hull.mesh)) + hull.facets.size(), 2);
            QCOMPARE_LE(std::abs(hull.volume - 2 * pi), 1e-5 + 2e-14 * shift);
        }
    }

    void solidsAgreeWithQhull() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            // Small whole numbers are coplanar and collinear in every way.
            const Points normal = gaussian(12 + 5 * static_cast<Index>(seed), 3, seed);
            const Points points = seed % 3 == 0 ? normal : Points((normal * (1 + seed % 4)).array().round());
            const QhullRun peer(points, "FA");
            double area = 0;
            peer.forEachFacet([&](const QhullRun::Facet& facet) { area += facet.area; });
            for (const Points& placed : placements(points)) {
                const ConvexHull hull = convexHull(placed);
                QCOMPARE(hull.facets.size(), peer.facetCount());
                QCOMPARE_LE(std::abs(hull.area / area - 1), 1e-8);
                checkSolid(hull, placed);
            }
        }
    }

    void aMarkerForMissingDataIsNamed() {
        for (const double marker : {1e15, 3e38, -1.7e308}) {
            for (const Index dimension : {2, 3, 5}) {
                for (const Index size : {5, 300, 40'000}) {
                    for (const Index marked : {dimension, Index{1}}) {
                        Points points = gaussian(size, dimension, 1).array() + 100;
                        points.row(size - 2).tail(marked).setConstant(marker);
                        const QString message = refusal(points, {}, [](Index point) { return point + 7; });
                        QVERIFY2(message.startsWith(QString("Row %1 ").arg(size + 5)), qPrintable(message));
                    }
                }
            }
        }
        Points mostlyMarkers = gaussian(100, 3, 2);
        mostlyMarkers.topRows(80).setConstant(3e38);
        QVERIFY(refusal(mostlyMarkers).startsWith("Row 0 "));
    }

    void roundingNoiseMakesNoRowFar() {
        const Points noise = 1e-17 * gaussian(9, 3, 3);
        Points octahedron(6, 3);
        octahedron << Points::Identity(3, 3), -Points::Identity(3, 3);
        QCOMPARE(convexHull(octahedron + noise.topRows(6)).facets.size(), 8);
        Points pyramid(9, 3);
        pyramid << rims(7, {{1, 0}}), 0, 0, 1e4;
        QCOMPARE(convexHull(pyramid + noise).facets.size(), 8);
    }

    void adviceSuitsTheDimension() {
        const HullBudget none{.bytes = 1};
        QVERIFY(refusal(gaussian(3000, 3, 4).rowwise().normalized(), none).contains("a sample"));
        QVERIFY(refusal(gaussian(3000, 6, 4), none).contains("fewer columns"));
    }

    void aLackOfMemoryIsCalledThat() {
        rlimit usual{};
        getrlimit(RLIMIT_DATA, &usual);
        const auto starve = [&](Index, std::size_t) {
            const rlimit none{1, usual.rlim_max};
            setrlimit(RLIMIT_DATA, &none);
        };
        const auto run = [&] {
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_DATA, &usual); });
            const QhullRun starved(gaussian(300, 8, 5), "FA", starve);
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, run());
    }
};

QTEST_APPLESS_MAIN(HardHullsTest)
#include "hard_hulls_test.moc"
