#include "core/descriptor/outline.h"
#include "tests/app/stress/random_user.h"
#include "tests/support/samples.h"
#include "widgets/panels/text.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/scene/scene_view.h"

#include <QClipboard>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
/// What the graphics driver keeps in its globals would count as leaked once it was unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

using namespace rpd;
using namespace rpd::test;

namespace {

int fromEnvironment(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// 0 where the allocator doesn't tell.
double megabytesInUse() {
#ifdef __SANITIZE_ADDRESS__
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6;
#elif defined(__GLIBC__)
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#else
    return 0;
#endif
}

/// Checks the picture, the plot and the figures against a fit that shares nothing with the window's.
void compareWithFreshFit(WindowDriver& driver) {
    const Work& work = driver.work();
    const Dataset& data = *work.input->data;
    const Scene& scene = driver.find<SceneView>("sceneView").scene();
    QCOMPARE(scene.data.cloud->size(), data.size());
    Fit fit;
    try {
        fit = Fitter(work.input->data, work.leftOut ? *work.leftOut : std::vector<Index>()).fit(work.settings);
    } catch (const InvalidInput& error) {
        QCOMPARE(driver.window.results().problem(), QString::fromUtf8(error.what()));
        QVERIFY(!scene.data.values && !scene.data.flagged);
        return;
    }
    QCOMPARE(driver.window.results().problem(), "");
    QVERIFY(!driver.window.document().inGesture());
    QVERIFY(driver.window.results().atRest());
    QVERIFY(driver.fit().fit.descriptor.polytope.offsets == fit.descriptor.polytope.offsets);
    QCOMPARE(driver.fit().fit.descriptor.state, fit.descriptor.state);
    if (!fit.descriptor.hasInterior()) {
        QVERIFY(!scene.data.values && !scene.data.flagged);
        return;
    }
    QVERIFY(driver.window.document().view().colorByStability || *scene.data.values == fit.scores.distances);
    QCOMPARE(driver.fit().fit.threshold, fit.threshold);
    const std::vector<Index> flagged = flaggedRows(fit);
    QVERIFY(std::ranges::equal(pointsOf(scene.data.flagged), flagged));
    RPD_VERIFY_CONTAINS(u' ' + driver.label("tally"),
                        QString(" %1 of %2 flagged").arg(countText(std::ssize(flagged)), countText(data.size())));
    QCOMPARE(driver.cell("comparison", 4, 2), countText(fit.scores.countWithin()));
    const Histogram& shown = driver.find<HistogramPlot>("histogram").histogram();
    QVERIFY(shown ==
            histogram(fit.scores.distances, {shown.upper, static_cast<int>(shown.counts.size()), shown.lower}));
    if (data.dimension() <= 3) {
        const Dataset drawn = withoutGaps({.points = *fit.placement.points, .gaps = data.gaps});
        QCOMPARE(driver.cell("comparison", 2, 1), roundedText(convexHull(drawn.points).volume));
    }
    if (data.dimension() <= 3 && fit.descriptor.state == State::Bounded && driver.fit().meshProblem.empty()) {
        const Mesh mesh = outline(fit.descriptor, viewFrame(data.points), boundingBox(data.points));
        QCOMPARE(driver.cell("comparison", 2, 2), roundedText(measures(mesh).volume));
    }
}

} // namespace

/// RPD_STRESS_ACTIONS and RPD_STRESS_SEED choose another run.
class StressTest : public QObject {
    Q_OBJECT

    const int actions_ = fromEnvironment("RPD_STRESS_ACTIONS", 300);
    const int seed_ = fromEnvironment("RPD_STRESS_SEED", 1);

private slots:
    void randomActionsEndInTheRightNumbers() {
        constexpr int betweenChecks = 25;
        constexpr int betweenWeighings = 500;
        Profile profile;
        WindowDriver driver;
        driver.window.resize(1000, 640);
        RandomUser user(driver, profile, seed_);
        std::vector<double> weights;
        for (int action = 1; action <= actions_; ++action) {
            user.act();
            if (action % betweenChecks == 0) {
                user.comeToRest();
                compareWithFreshFit(driver);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("after action %1").arg(action)));
            }
            if (action % betweenWeighings == 0) {
                driver.window.document().open(firstScene());
                QGuiApplication::clipboard()->clear();
                driver.find<QAction>("present").setChecked(false);
                user.comeToRest();
                weights.push_back(megabytesInUse());
                qInfo("%d actions: %.1f MB in use", action, weights.back());
            }
        }
        // The first half fills what is made once, such as the study. The least weight is that without large buffers.
        if (const auto quarter = std::ssize(weights) / 4; quarter >= 2) {
            QCOMPARE_LE(*std::min_element(weights.end() - quarter, weights.end()),
                        *std::max_element(weights.begin(), weights.begin() + 2 * quarter) + 5);
        }
    }

    void theWindowClosesDuringAJob() {
        int interrupted = 0;
        const int rounds = std::max(3, actions_ / 250);
        for (int round = 0; round < rounds; ++round) {
            Profile profile;
            WindowDriver driver;
            RandomUser user(driver, profile, seed_ * 1000 + round);
            for (int action = 0; action < 10; ++action) {
                user.act();
            }
            // The exact hull of these would run until its budget is spent.
            driver.window.document().open(
                {.work = {.input = loadInput(GeneratorOptions{.size = 400, .dimension = 12})}});
            QTest::qWait(round % 5 * 10);
            driver.window.close();
            interrupted += driver.window.jobs().busy() ? 1 : 0;
        }
        QCOMPARE(interrupted, rounds);
    }
};

QTEST_MAIN(StressTest)
#include "stress_test.moc"
