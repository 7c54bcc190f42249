#include "core/descriptor/descriptor.h"
#include "core/geometry/scaling_distance.h"
#include "core/kernels/order_statistics.h"
#include "core/kernels/spatial_order.h"
#include "tests/support/reference.h"

#include <hwy/targets.h>
#include <tbb/task_arena.h>

// After TBB, which has a function named like Qt's `emit`.
#include <QTest>

#include <cmath>

using namespace rpd;

namespace {

/// Kinds of data that each strain another part of the filters.
Points sample(const QString& kind, Index size, Index dimension) {
    Points points = reference::gaussian(size, dimension, size + dimension);
    const Points other = reference::gaussian(size, 1, 7);
    for (Index row = 0; row < size; ++row) {
        for (Index k = 0; k < dimension; ++k) {
            double& x = points(row, k);
            x = kind == "ties"          ? std::round(x)
                : kind == "offset"      ? x + 5'648'000.0 * static_cast<double>(k + 1)
                : kind == "heavy tails" ? x / std::pow(other(row, 0), 2)
                : kind == "units"       ? x * std::pow(10.0, 3 * (k % 4) - 4)
                : kind == "thin"        ? 1e-4 * x + other(row, 0)
                : kind == "sorted"      ? x + (k == 0 ? static_cast<double>(row) : 0)
                : kind == "far points"  ? x * (row % 1000 == 5 ? 1e60 : 1)
                : kind == "tiny"        ? x * 1e-60
                                        : x;
        }
    }
    return points;
}

/// What a sum of products of this size may be off by, in any order of summation.
double rounding(const Vector& normal, const Vector& sizes) {
    return 1e-14 * normal.cwiseAbs().dot(sizes);
}

void checkOffsets(const TrainingSet& training, const DescriptorOptions& options) {
    const HalfSpaces polytope = training.halfSpaces(options);
    QCOMPARE(polytope.size(), options.m);
    for (Index j = 0; j < polytope.size(); ++j) {
        const Vector normal = polytope.normals.row(j);
        const double expected = reference::offset(training.points(), normal.data(), options.l);
        Index support = 0;
        while (reference::product(training.points(), support, normal.data()) != expected) {
            ++support;
        }
        QCOMPARE_LE(std::abs(polytope.offsets[j] - expected),
                    rounding(normal, training.points().row(support).cwiseAbs()));
    }
}

void checkScores(const Descriptor& descriptor, const Points& points) {
    QVERIFY(descriptor.hasInterior());
    const Scores scores = scalingDistances(descriptor.polytope, descriptor.center, points);
    const Vector slacks = descriptor.polytope.slacks(descriptor.center);
    for (Index row = 0; row < points.rows(); ++row) {
        const std::vector<double> factors = reference::factors(descriptor.polytope, descriptor.center, points.row(row));
        const Index best = std::ranges::max_element(factors) - factors.begin();
        const Vector sizes =
            points.row(row).transpose().cwiseAbs() + std::abs(factors[best]) * descriptor.center.cwiseAbs();
        const double allowed =
            rounding(descriptor.polytope.normals.row(best), sizes + descriptor.center.cwiseAbs()) / slacks[best];
        QCOMPARE_LE(std::abs(scores.distances[row] - std::max(0.0, factors[best])), allowed);
        QCOMPARE_LE(factors[best] - factors[scores.decidingFacets[row]], allowed);
    }
}

/// A table with tied values: in each column, in whole rows, or both.
Points tiedTable(const QString& kind, Index size, Index dimension) {
    Points points = reference::gaussian(size, dimension, 9);
    Random random(1);
    for (Index row = 0; row < size; ++row) {
        auto point = points.row(row).array();
        if (kind == "ten rows" || (kind == "some common rows" && row % 3 == 0)) {
            points.row(row) = points.row(random.below(std::min<Index>(row + 1, kind == "ten rows" ? 10 : 40)));
        } else if (kind == "mostly zero rows" && row % 5 != 0) {
            point = 0;
        } else if (kind == "markers" && row % 7 == 0) {
            point = 3e38;
        } else if (kind == "flags") {
            point = (point > 0.8).cast<double>();
        } else if (kind == "half zero cells") {
            point = point.max(0);
        }
    }
    return points;
}

/// Opposite pairs along each column and at random, with one direction on its own among them.
Points mixedDirections(Index dimension) {
    Points lines(dimension + 14, dimension);
    lines << 0.3 * Points::Identity(dimension, dimension), reference::gaussian(14, dimension, 3);
    Points directions(2 * lines.rows(), dimension);
    for (Index j = 0; j < directions.rows(); ++j) {
        directions.row(j) = lines.row(j / 2) * (j % 2 == 0 ? 1 : -1);
    }
    directions.row(directions.rows() - 5) = reference::gaussian(1, dimension, 4);
    return directions;
}

void checkRanks(const Points& points, const Points& directions, const std::vector<kernels::Ranks>& wanted) {
    const kernels::OrderStatistics statistics(points, {Vector::Zero(points.cols()), Vector::Ones(points.cols())});
    std::vector<Points> found;
    found.reserve(wanted.size());
    for (const kernels::Ranks ranks : wanted) {
        found.push_back(statistics.largest(directions, ranks));
    }
    for (Index j = 0; j < directions.rows(); ++j) {
        std::vector<std::pair<double, Index>> sorted(points.rows());
        for (Index row = 0; row < points.rows(); ++row) {
            sorted[row] = {reference::product(points, row, directions.row(j).data()), row};
        }
        std::ranges::sort(sorted, std::greater());
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            for (Index rank = wanted[i].first; rank <= wanted[i].last; ++rank) {
                const auto [value, row] = sorted[rank - 1];
                QCOMPARE_LE(std::abs(found[i](j, rank - wanted[i].first) - value),
                            rounding(directions.row(j), points.row(row).cwiseAbs()));
            }
        }
    }
}

} // namespace

class ExactnessTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchesThePlainLoops_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("dimension");
        for (const char* kind :
             {"gaussian", "ties", "offset", "heavy tails", "units", "thin", "sorted", "far points", "tiny"}) {
            for (const int dimension : {1, 2, 3, 5, 9, 16, 64}) {
                QTest::addRow("%s in %d-d", kind, dimension) << QString(kind) << dimension;
            }
        }
    }

    void matchesThePlainLoops() {
        QFETCH(const QString, kind);
        QFETCH(const int, dimension);
        for (const Index size : {131, dimension <= 5 ? 5003 : 1201}) {
            const TrainingSet training(sample(kind, size, dimension));
            for (const Index l : {Index{1}, Index{7}, size / 4, size}) {
                checkOffsets(training, {.m = 53, .l = l, .seed = 3, .directions = DirectionScheme::Uniform});
            }
            checkOffsets(training, {.m = 53, .l = 2});
            for (const DirectionScheme scheme : {DirectionScheme::Uniform, DirectionScheme::Adapted}) {
                checkScores(fitDescriptor(training, {.m = 101, .l = 7, .directions = scheme}), training.points());
            }
        }
    }

    void tiesAreCounted_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("dimension");
        for (const char* kind :
             {"no ties", "ten rows", "some common rows", "mostly zero rows", "markers", "flags", "half zero cells"}) {
            for (const int dimension : {1, 3, 7, 12}) {
                QTest::addRow("%s in %d-d", kind, dimension) << QString(kind) << dimension;
            }
        }
    }

    void tiesAreCounted() {
        QFETCH(const QString, kind);
        QFETCH(const int, dimension);
        const Points points = tiedTable(kind, 9001, dimension);
        checkRanks(points, mixedDirections(dimension),
                   {{1, 1}, {270, 270}, {1800, 1800}, {850, 1950}, {4400, 4600}, {8990, 9001}});
        const Points normals = mixedDirections(dimension).rowwise().normalized();
        for (const Index count : {2 * dimension + 7, 2 * dimension + 14, 2 * dimension + 28}) {
            const Descriptor lopsided{
                .polytope = {normals.topRows(count), Vector::LinSpaced(count, 1, 9).array().sin() + 1.5},
                .state = State::Bounded,
                .center = Vector::Constant(dimension, 0.01)};
            checkScores(lopsided, points.topRows(4500));
        }
    }

    void aMisleadingSampleIsPutRight() {
        // Spatial order tells little about heights above a slanted sheet, so brackets across it often miss.
        Points sheet = reference::gaussian(70'000, 3, 5);
        sheet.col(2) = 1e-3 * sheet.col(2) - sheet.col(0) - sheet.col(1);
        checkRanks(sheet, (1e-4 * reference::gaussian(12, 3, 6)).array() + 1, {{2000, 2000}, {30'000, 30'001}});
        // The rows that a tied column's sample takes are unlike all the others.
        Points column = reference::gaussian(5000, 1, 7).array().round();
        for (const Index row : Random(0).stratifiedSample(5000, 512)) {
            column(row, 0) += 100;
        }
        checkRanks(column, Points{{1}, {-1}}, {{1000, 1000}});
    }

    void spatialOrderHasNoJumps() {
        for (const Index dimension : {1, 2, 3, 4, 5}) {
            // The order squeezes x to x / (|x| + 4), so these points lie in the cells of a grid with 8 to a side.
            const std::array<double, 8> ticks{-28, -20.0 / 3, -2.4, -4.0 / 7, 4.0 / 7, 2.4, 20.0 / 3, 28};
            Points cells(Index{1} << 3 * dimension, dimension);
            for (Index i = 0; i < cells.size(); ++i) {
                cells.data()[i] = static_cast<double>(i / dimension >> 3 * (i % dimension) & 7);
            }
            const Points points = cells.unaryExpr([&](double cell) { return ticks.at(std::lround(cell)); });
            const auto order = kernels::spatialOrder(points, {Vector::Zero(dimension), Vector::Ones(dimension)});
            for (std::size_t i = 1; i < order.size(); ++i) {
                QCOMPARE((cells.row(order[i]) - cells.row(order[i - 1])).cwiseAbs().sum(), 1.0);
            }
        }
    }

    void everyStepOfADragIsExact() {
        for (const Index dimension : {3, 10}) {
            const TrainingSet training(sample("ties", 4500, dimension));
            for (const Index start : {1, 300, 4470}) {
                for (Index step = 0; step <= 30; ++step) {
                    checkOffsets(training, {.m = 5 + static_cast<int>(step % 7), .l = start + step});
                }
            }
        }
    }

    void manyHalfSpacesAndFewGiveExactScores() {
        for (const Index dimension : {2, 3}) {
            const TrainingSet training(reference::gaussian(20'000, dimension, 1));
            for (const int m : {1, 2, 3, 700}) {
                checkScores(fitDescriptor(training, {.m = m, .l = 2000, .directions = DirectionScheme::Uniform}),
                            training.points());
            }
        }
    }

    void everyInstructionSetIsExact() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const Index dimension : {3, 17}) {
                const TrainingSet training(reference::gaussian(4100, dimension, 2));
                checkOffsets(training, {.m = 40, .l = 300});
                checkScores(fitDescriptor(training, {.m = 40, .l = 300}), training.points());
                checkRanks(tiedTable("half zero cells", 4100, dimension), mixedDirections(dimension), {{900, 900}});
            }
        }
    }

    void resultsAreTheSameForAnyThreadCount() {
        for (const Index dimension : {3, 12}) {
            const Points points = reference::gaussian(30'000, dimension, 4);
            std::vector<Vector> distances;
            for (const int threads : {1, 4}) {
                tbb::task_arena(threads).execute([&] {
                    const Descriptor fitted =
                        fitDescriptor(TrainingSet(points), {.m = 150, .l = 40, .center = CenterKind::Barycenter});
                    distances.push_back(scalingDistances(fitted.polytope, fitted.center, points).distances);
                });
            }
            QVERIFY(distances[0] == distances[1]);
        }
    }

    void theWorkedExampleHolds() {
        const HalfSpaces square{Points{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, Vector{{0.25, 0.25, 0.5, 0.5}}};
        const Scores scores =
            scalingDistances(square, Vector::Zero(2), Points{{0, 1}, {-2, 0}, {0.25, -0.125}, {-0.25, -0.125}});
        QVERIFY(scores.distances == Vector({{4, 4, 1, 0.5}}));
        QVERIFY(scores.decidingFacets == Eigen::VectorXi({{1, 2, 0, 2}}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)scalingDistances(square, Vector{{0.25, 0}}, Points{{0, 0}}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)scalingDistances(square, Vector::Zero(2), Points{{0, 0, 0}}));
    }

    void everyTrainingPointIsInsideAtDepthOne() {
        for (const char* kind : {"gaussian", "ties", "offset", "units", "thin"}) {
            for (const Index dimension : {2, 3, 20}) {
                const TrainingSet training(sample(kind, 5000, dimension));
                const Descriptor fitted = fitDescriptor(training, {.m = 300});
                QCOMPARE(scalingDistances(fitted.polytope, fitted.center, training.points()).countWithin(), 5000);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ExactnessTest)
#include "exactness_test.moc"
