#include "core/analysis/evidence.h"
#include "core/analysis/sweeps.h"
#include "core/analysis/thresholds.h"
#include "core/base/random.h"
#include "core/geometry/intersection.h"
#include "tests/support/samples.h"

#include <QTest>

#include <algorithm>
#include <numeric>

using namespace rpd;
using namespace rpd::test;
using enum ThresholdRule::Kind;

namespace {

std::shared_ptr<const Dataset> cluster() {
    return share(generate({.size = 400, .outlierShare = 0.05}));
}

/// Over all pairs of an outlier and a normal point.
double plainAuc(const Vector& distances, const Truth& truth) {
    double wins = 0;
    double pairs = 0;
    for (Index i = 0; i < distances.size(); ++i) {
        for (Index j = 0; j < distances.size(); ++j) {
            if (truth[i] == 1 && truth[j] == 0) {
                wins += distances[i] == distances[j] ? 0.5 : double(distances[i] > distances[j]);
                pairs += 1;
            }
        }
    }
    return wins / pairs;
}

} // namespace

class FitterTest : public QObject {
    Q_OBJECT

private slots:
    void settingsReadBackAsWritten() {
        const std::vector<std::pair<const char*, std::vector<std::string>>> cases{
            {"goal", {"shape", "clean", "rank"}},
            {"offsets", {"exact", "guarded"}},
            {"straighten", {"auto", "none", "a,b c", R"(\auto,x\,y,\\)"}},
            {"m", {"1", "100000"}},
            {"l", {"1", "2000000", "7%", "0.35%", "12.5%", "100%", "trim", "rank", "clean"}},
            {"seed", {"0", "18446744073709551615"}},
            {"directions", {"uniform", "adapted", "columnwise"}},
            {"center", {"robust", "barycenter", "chebyshev"}},
            {"threshold", {"auto", "boundary", "1.25", "top:0%", "top:29%", "false-alarms:0.001%"}},
            {"class", {"<b>x</b>", ""}}};
        QCOMPARE(cases.size(), settingFields().size());
        for (const auto& [key, texts] : cases) {
            for (const std::string& text : texts) {
                FitSettings settings;
                settingField(key).parse(settings, text);
                QCOMPARE(settingField(key).format(settings).value(), text);
            }
        }
        Random random(0);
        for (int i = 0; i < 1000; ++i) {
            const FitSettings written{.l = {DepthRule::Kind::Share, std::pow(random.uniform(), 5)}};
            FitSettings read;
            settingField("l").parse(read, *settingField("l").format(written));
            QVERIFY(read == written);
        }
    }

    void badSettingsAreRefused() {
        const std::vector<std::pair<const char*, std::vector<const char*>>> cases{
            {"m", {"", "0", "-3", "2.5", "100001", "5x"}},
            {"l", {"0", "1.5", "%", "-1%", "101%", "nan%", "Trim"}},
            {"seed", {"-1", "18446744073709551616"}},
            {"center", {"mean"}},
            {"goal", {"tidy"}},
            {"straighten", {"", "a,,b"}},
            {"threshold", {"-1", "inf", "nan", "1,5", "top:5", "top:200%", "false-alarms:0%", "false-alarms:100%"}}};
        for (const auto& [key, texts] : cases) {
            for (const char* text : texts) {
                FitSettings settings;
                QVERIFY_THROWS_EXCEPTION(InvalidInput, settingField(key).parse(settings, text));
                QVERIFY(settings == FitSettings{});
            }
        }
    }

    void aGoalOnlyFillsInSettings() {
        const auto given = [](Goal usual, const SettingTexts& texts) {
            FitSettings settings = withGoal(usual);
            applySettings(settings, texts);
            return settings;
        };
        FitSettings expected = withGoal(Goal::Clean);
        expected.l = depth(7);
        expected.straighten = {};
        QVERIFY(given(Goal::Shape, {{"l", "7"}, {"goal", "clean"}, {"straighten", "none"}}) == expected);
        QVERIFY(given(Goal::Clean, {{"l", "rank"}}) == withGoal(Goal::Rank));
        QVERIFY(given(Goal::Clean, {{"l", "trim"}}) == FitSettings());
        const FitSettings published{.goal = Goal::Rank, .l = rank, .directions = DirectionScheme::Uniform};
        QVERIFY(given(Goal::Clean, {{"directions", "uniform"}}) == published);
        QVERIFY(given(Goal::Clean, {{"directions", "uniform"}, {"goal", "clean"}}).straighten.automatic);
    }

    void generatorsAreSeededAndLabelled() {
        for (const ShapeInfo& info : shapes()) {
            GeneratorOptions options{.shape = info.shape, .size = 500, .outlierShare = 0.04, .seed = 3};
            const Dataset data = generate(options);
            QVERIFY(data.points == generate(options).points);
            const Truth truth = outlierTruth(*data.labels, data.labels->find("normal"));
            QCOMPARE(std::ranges::count(truth, 1), 20);
            QCOMPARE_GT(rankingQuality(fitPoints(data.points, {.l = rank}).scores.distances, truth)->auc, 0.999);
            options.seed = 4;
            QVERIFY(data.points != generate(options).points);
        }
        QVERIFY(samplePoints(Shape::Sphere, 50, 6).rowwise().norm().isOnes());
        QCOMPARE_LT(std::abs(shareAbove(samplePoints(Shape::Ball, 8000, 3).rowwise().norm(), 0.5) - 0.875), 0.015);
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)generate({.shape = Shape::Torus, .dimension = 2}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)generate({.size = 0}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)generate({.size = 1'000'000, .dimension = 8000}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)generate({.outlierShare = 1.5}));
    }

    void onlyTheChosenPointsAreFitted() {
        const auto data = cluster();
        const Fit fit = Fitter(data, {0, 5, 399}).fit({.l = depth(3), .normalClass = "normal"});
        std::vector<Index> expected;
        for (Index point = 1; point < 399; ++point) {
            if (point != 5 && data->labels->classes[point] == 0) {
                expected.push_back(point);
            }
        }
        QCOMPARE(*fit.trainingPoints, expected);
        const Fit alone = fitPoints(data->points(expected, Eigen::placeholders::all), {.l = depth(3)});
        QVERIFY(fit.scores.distances.isApprox(distancesFrom(alone, data->points)));
        QCOMPARE(fit.threshold, alone.threshold);
    }

    void impossibleFitsAreRefused() {
        const Fitter fitter(cluster());
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)fitter.fit({.normalClass = "other"}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)fitter.fit({.l = depth(401)}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)fitter.fit({.threshold = {FalseAlarms, 0.004}}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)fitPoints(Points::Ones(3, 2), {.normalClass = "a"}));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, (void)Fitter(share({.points = Points::Ones(1, 2)}), {0}).fit({}));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)fitter.fit({}, {.stop = stop.get_token()}));

        const Fit empty = fitter.fit({.l = {DepthRule::Kind::Share, 0.75}, .threshold = {TopShare, 0.1}});
        QCOMPARE(empty.descriptor.options.l, 300);
        QCOMPARE(empty.descriptor.state, State::Empty);
        QCOMPARE(empty.scores.distances.size(), 0);
    }

    void earlierFitsDontChangeLaterOnes() {
        const auto data = cluster();
        const Fitter kept(data);
        const std::vector<FitSettings> choices{{},
                                               {.threshold = {Boundary, 0}},
                                               {.threshold = {FalseAlarms, 0.1}},
                                               {.m = 30},
                                               {.l = rank},
                                               {.seed = 1},
                                               {.normalClass = "normal"},
                                               {.normalClass = "outlier"},
                                               withGoal(Goal::Clean),
                                               withGoal(Goal::Rank)};
        Random random(0);
        for (int step = 0; step < 40; ++step) {
            const FitSettings& settings = choices[random.below(std::ssize(choices))];
            const Fit reused = kept.fit(settings);
            const Fit fresh = Fitter(data).fit(settings);
            QVERIFY(reused.scores.distances.isApprox(fresh.scores.distances, 1e-12));
            QCOMPARE(reused.threshold, fresh.threshold);
            QCOMPARE(reused.depthReason, fresh.depthReason);
        }
    }

    void thresholdsFlagWhatTheySay() {
        const Fitter fitter(cluster());
        QCOMPARE(fitter.fit({.threshold = {Boundary, 0}}).threshold, 1.0);
        QCOMPARE(fitter.fit({.threshold = {Fixed, 2.5}}).threshold, 2.5);
        for (const double top : {0.0, 0.07, 0.5, 1.0}) {
            const Fit fit = fitter.fit({.l = rank, .threshold = {TopShare, top}});
            QCOMPARE(shareAbove(fit.scores.distances, fit.threshold), top);
        }
        std::vector<double> ranks(99);
        std::iota(ranks.begin(), ranks.end(), 1);
        QCOMPARE(conformalThreshold(ranks, 0.05), 95.0);
        QCOMPARE(conformalThreshold(ranks, 0.019), 99.0);
        QCOMPARE(calibrationSize(0.05), 19.0);
    }

    void heldOutPointsHaveNoSayInThePolytope() {
        const FitSettings settings{.threshold = {FalseAlarms, 0.1}};
        const Points points = cluster()->points;
        const Fit fit = fitPoints(points, settings);
        QCOMPARE(fit.trainingPoints->size(), 200U);
        Points changed = 3 * points;
        for (const Index point : *fit.trainingPoints) {
            changed.row(point) = points.row(point);
        }
        const Fit other = fitPoints(changed, settings);
        QVERIFY(other.descriptor.polytope.normals == fit.descriptor.polytope.normals);
        QVERIFY(other.descriptor.polytope.offsets == fit.descriptor.polytope.offsets);
        QCOMPARE_GT(other.threshold, 2 * fit.threshold);
    }

    void rankingQualityMatchesItsDefinition() {
        Random random(0);
        for (const double levels : {4.0, 1e9}) {
            Truth truth(3000);
            std::ranges::generate(truth, [&] { return random.uniform() < 0.2; });
            const Vector distances = Vector::NullaryExpr(
                3000, [&](Index i) { return 1 + std::round(levels * (random.uniform() + 0.3 * truth[i])); });
            const RankingQuality quality = *rankingQuality(distances, truth);
            QCOMPARE(quality.auc, plainAuc(distances, truth));
            const auto outliers = double(std::ranges::count(truth, 1));
            double precisions = 0;
            for (Index i = 0; i < distances.size(); ++i) {
                const Confusion at = confusion(distances, truth, distances[i] - 0.5);
                precisions += truth[i] * double(at.truePositives) / double(at.truePositives + at.falsePositives);
            }
            QCOMPARE(quality.averagePrecision, precisions / outliers);
            QCOMPARE_LT(quality.curve.size(), 2100U);
            for (const RankingQuality::Step& step : quality.curve) {
                const Confusion at = confusion(distances, truth, step.threshold);
                QCOMPARE(step.recall, double(at.truePositives) / outliers);
                QCOMPARE(step.falsePositiveRate, double(at.falsePositives) / (3000 - outliers));
                QCOMPARE(double(at.falseNegatives + at.truePositives), outliers);
                QCOMPARE(double(at.trueNegatives + at.falsePositives), 3000 - outliers);
            }
        }
        QVERIFY(!rankingQuality(Vector::Ones(3), Truth(3, 0)));
        QCOMPARE(largestClass({.names = {"a", "b", "c"}, .classes = {0, 1, 1, 2}}), 1);
    }

    void evidenceAddsUp() {
        const auto data = cluster();
        const Fit fit = Fitter(data, {1, 2}).fit({.l = depth(6)});
        for (Index point = 0; point < 20; ++point) {
            const int facet = fit.scores.decidingFacets[point];
            const auto terms = contributions(fit.descriptor, data->points.row(point), facet);
            QVERIFY(std::ranges::is_sorted(terms, std::greater{}, &Contribution::amount));
            QCOMPARE(terms[0].amount + terms[1].amount + terms[2].amount, fit.scores.distances[point]);

            const FacetSupport support = facetSupport(fit, facet);
            const Vector along = data->points * fit.descriptor.polytope.normals.row(facet).transpose();
            QCOMPARE(along[support.supporting], fit.descriptor.polytope.offsets[facet]);
            QCOMPARE(support.cutOff.size(), 5U);
            QVERIFY(std::ranges::is_sorted(support.cutOff, std::greater{}, [&](Index i) { return along[i]; }));
            QCOMPARE_GT(along[support.cutOff.back()], along[support.supporting]);
        }
    }

    void theDepthSweepRepeatsTheFit() {
        const Fitter fitter(cluster());
        const Truth truth = outlierTruth(*fitter.data().labels, 0);
        const auto steps = sweepDepth(fitter.data(), fitter.fit({.m = 60}), truth);
        QCOMPARE(steps.front().size, 1.0);
        QCOMPARE(steps.front().outside, 0);
        QCOMPARE(steps.back().l, 200);
        QVERIFY(!steps.back().auc && !steps.back().volume);
        QVERIFY(std::ranges::is_sorted(steps, std::greater{}, &DepthSweepStep::size));
        const DepthSweepStep& step = steps[steps.size() / 2];
        const Fit fit = fitter.fit({.m = 60, .l = depth(double(step.l))});
        QCOMPARE(step.outside, 400 - fit.scores.countWithin());
        QCOMPARE(*step.auc, plainAuc(fit.scores.distances, truth));
        QCOMPARE(*step.volume, measures(intersectionMesh(fit.descriptor.polytope, fit.descriptor.center)).volume);
    }

    void theCountSweepClosesInOnTheHull() {
        const Points points = samplePoints(Shape::Gaussian, 200, 3);
        const auto steps = sweepCount(fitPoints(points, {.l = depth(1)}), viewFrame(points), convexHull(points));
        QCOMPARE(steps.front().m, 6);
        QCOMPARE(steps.back().m, 10'000);
        QCOMPARE_LT(steps.front().volumeRatio->low, steps.front().volumeRatio->high);
        for (std::size_t i = 1; i < steps.size(); ++i) {
            QCOMPARE_LT(steps[i].volumeRatio->median, steps[i - 1].volumeRatio->median);
            QCOMPARE_LE(steps[i].hausdorff.high, steps[i - 1].hausdorff.high + 1e-9);
        }
        QVERIFY(steps.back().volumeRatio->low > 1 && steps.back().volumeRatio->high < 1.02);
    }

    void stabilityCountsTheSeedsThatFlag() {
        const Fitter fitter(cluster());
        FitSettings settings{.m = 12, .l = depth(10), .seed = 7, .threshold = {Boundary, 0}};
        const Vector shares = stability(fitter, settings, 4);
        Vector expected = Vector::Zero(400);
        for (; settings.seed < 11; ++settings.seed) {
            expected += (fitter.fit(settings).scores.distances.array() > 1).cast<double>().matrix() / 4;
        }
        QVERIFY(shares == expected);
        QVERIFY((shares.array() > 0 && shares.array() < 1).any());
    }
};

QTEST_APPLESS_MAIN(FitterTest)
#include "fitter_test.moc"
