// Drives the real window at 1280×800 and prints how quickly it answers. Each argument is a size to try, such
// as 1000000 or 64000x16.

#include "app/document/document.h"
#include "app/jobs/jobs.h"
#include "app/results/results.h"
#include "app/results/stopwatch.h"
#include "core/io/write_points.h"
#include "tests/app/window_driver.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/scene/scene_view.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSlider>
#include <QTimer>

#include <format>
#include <iostream>
#include <sys/resource.h>

using namespace rpd;
using namespace rpd::test;

namespace {

constexpr std::string_view firstFrameOnly = "--first-frame";

/// Times every event that the interface thread handles, less the time in which the 3D view draws.
class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;

    double longestHold = 0;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool draws = event->type() == QEvent::Paint && qobject_cast<SceneView*>(receiver) != nullptr;
        const Stopwatch stopwatch;
        ++depth_;
        const bool handled = QApplication::notify(receiver, event);
        drawing_ += draws ? stopwatch.seconds() : 0;
        if (--depth_ == 0) {
            longestHold = std::max(longestHold, stopwatch.seconds() - std::exchange(drawing_, 0));
        }
        return handled;
    }

private:
    int depth_ = 0;
    double drawing_ = 0;
};

/// Qt Test's own waits sleep between their looks, which would count as the window's time.
void runUntil(const std::function<bool()>& condition) {
    QTimer waker;
    waker.start(5);
    const Stopwatch stopwatch;
    while (!condition()) {
        if (stopwatch.seconds() > 60) {
            throw std::runtime_error("The window did not answer within a minute.");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void runUntilPainted(const SceneView& view, const std::function<bool()>& shows) {
    bool done = false;
    const QObject listener;
    QObject::connect(&view, &SceneView::painted, &listener, [&] { done = done || shows(); });
    runUntil([&] { return done; });
}

bool showsExactResult(MainWindow& window) {
    const FitPtr& fit = window.results().fit();
    return fit && fit->request.work == window.document().work();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void report(std::string_view what, double value, std::string_view unit, std::string_view remark = {}) {
    std::cout << std::format("  {:<48}{:>8.0f} {:<10}{}\n", what, value, unit, remark) << std::flush;
}

/// A part of a slider's track, between two shares of its length.
struct Stretch {
    const char* slider;
    const char* title;
    double from, to;
};

class Bench {
public:
    explicit Bench(WatchedApplication& application) : application_(application) {
        driver_.window.resize(1280, 800);
        rest();
    }

    void open(const std::filesystem::path& file) {
        QMimeData content;
        content.setUrls({QUrl::fromLocalFile(QString::fromStdString(file.string()))});
        QDropEvent drop({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        const auto before = view_.scene().data.cloud;
        const Stopwatch stopwatch;
        QApplication::sendEvent(driver_.window.windowHandle(), &enter);
        QApplication::sendEvent(driver_.window.windowHandle(), &drop);
        std::optional<double> first;
        runUntilPainted(view_, [&] {
            if (view_.scene().data.cloud != before && !first) {
                first = stopwatch.seconds();
            }
            return first && showsExactResult(driver_.window) && driver_.window.results().shownHull();
        });
        report("open to first frame", 1000 * *first, "ms");
        finish("open to hull, RPD and scores", 1000 * stopwatch.seconds(), "ms",
               std::format("fit {:.0f} ms, hull {:.0f} ms, ", 1000 * driver_.fit().seconds,
                           1000 * driver_.window.results().shownHull()->seconds));
    }

    /// Moves the handle one step at a time.
    void stepSlider(const Stretch& stretch) {
        const auto [name, title, from, to] = stretch;
        constexpr int steps = 9;
        auto& slider = driver_.find<QSlider>(QString(name) + "Slider");
        QTest::mousePress(&slider, Qt::LeftButton, {}, along(slider, from));
        std::vector<double> times;
        for (int step = 1; step <= steps; ++step) {
            runUntil([&] { return !driver_.window.jobs().busy(); });
            QCoreApplication::processEvents();
            const Stopwatch stopwatch;
            QTest::mouseMove(&slider, along(slider, std::lerp(from, to, static_cast<double>(step) / steps)));
            runUntilPainted(view_, [&] { return showsExactResult(driver_.window); });
            times.push_back(1000 * stopwatch.seconds());
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, along(slider, to));
        finish(std::format("{}, {}: event to painted exact result", name, title), median(times), "ms",
               std::format("worst {:.0f} ms, ", std::ranges::max(times)));
    }

    /// Only frames with a new polytope count.
    void dragSlider(const Stretch& stretch) {
        const auto [name, title, from, to] = stretch;
        auto& slider = driver_.find<QSlider>(QString(name) + "Slider");
        QString shown;
        const double rate = framesWhileDragging(
            slider, [&](double swing) { return along(slider, std::lerp(from, to, swing)); },
            [&] {
                return std::exchange(shown, QString(view_.scene().descriptorText.detail).remove(", preview")) != shown;
            });
        finish(std::format("{}, {}: dragging", name, title), rate, "frames/s");
    }

    void dragCamera() {
        const double rate = framesWhileDragging(
            view_, [](double swing) { return QPoint(100 + static_cast<int>(300 * swing), 200); }, [] { return true; });
        finish("camera: dragging", rate, "frames/s");
    }

    void dragThreshold() {
        auto& plot = driver_.find<HistogramPlot>();
        const double from = plot.pixelOf(plot.threshold(), 0).x();
        const double to = plot.pixelOf(0.9, 0).x();
        PointList shown;
        const double rate = framesWhileDragging(
            *plot.canvas(), [&](double swing) { return QPoint(qRound(std::lerp(from, to, swing)), 40); },
            [&] { return std::exchange(shown, view_.scene().data.flagged) != shown; });
        finish("threshold: dragging", rate, "frames/s");
        driver_.press(QKeySequence::Undo);
        rest();
    }

    void lasso() {
        driver_.click("lassoButton");
        const QPoint middle = view_.pixelOf(view_.scene().center.value()).toPoint();
        const QRect loop(middle + QPoint(-200, -200), middle + QPoint(0, 200));
        QTest::mousePress(&view_, Qt::LeftButton, {}, loop.topLeft());
        for (const QPoint corner : {loop.topRight(), loop.bottomRight(), loop.bottomLeft()}) {
            QTest::mouseMove(&view_, corner);
        }
        const Stopwatch stopwatch;
        QTest::mouseRelease(&view_, Qt::LeftButton, {}, loop.bottomLeft());
        runUntilPainted(view_, [&] { return view_.scene().data.selected != nullptr; });
        finish("lasso around half the points", 1000 * stopwatch.seconds(), "ms");
        driver_.window.document().select({});
        rest();
    }

    void showPage(const QString& title) {
        const Stopwatch stopwatch;
        driver_.showPage(title);
        finish("page " + title.toStdString(), 1000 * stopwatch.seconds(), "ms");
    }

    void chooseGoal(const QString& goal) {
        const Stopwatch stopwatch;
        driver_.choose("goal", goal);
        finish("goal " + goal.toStdString(), 1000 * stopwatch.seconds(), "ms");
    }

private:
    static QPoint along(const QWidget& slider, double share) {
        return {static_cast<int>(share * slider.width()), slider.height() / 2};
    }

    /// Swings the mouse to and fro for a second and a half, with 125 events a second as a mouse sends.
    double framesWhileDragging(QWidget& widget, const std::function<QPoint(double)>& place,
                               const std::function<bool()>& counts) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, place(0));
        const Stopwatch stopwatch;
        int frames = 0;
        {
            QTimer mouse;
            QObject::connect(&view_, &SceneView::painted, &mouse, [&] { frames += counts() ? 1 : 0; });
            QObject::connect(&mouse, &QTimer::timeout, [&] {
                QTest::mouseMove(&widget, place(1 - std::abs(1 - std::fmod(stopwatch.seconds() * 4 / 3, 2))));
            });
            mouse.start(8);
            runUntil([&] { return stopwatch.seconds() >= 1.5; });
        }
        const double rate = frames / stopwatch.seconds();
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, place(0));
        return rate;
    }

    void rest() {
        runUntil([&] { return !driver_.window.jobs().busy() && view_.atRest(); });
        application_.longestHold = 0;
    }

    void finish(std::string_view what, double value, std::string_view unit, const std::string& remark = {}) {
        runUntil([&] { return !driver_.window.jobs().busy() && view_.atRest(); });
        report(what, value, unit, std::format("{}longest hold {:.0f} ms", remark, 1000 * application_.longestHold));
        application_.longestHold = 0;
    }

    WatchedApplication& application_;
    WindowDriver driver_;
    SceneView& view_ = driver_.find<SceneView>();
};

/// What the child process of `timeLaunch` does.
void showFirstFrame() {
    MainWindow window;
    window.show();
    runUntilPainted(*window.findChild<SceneView*>(), [&] { return showsExactResult(window); });
    std::cout << "painted\n" << std::flush;
}

void timeLaunch() {
    std::vector<double> times;
    for (int run = 0; run < 3; ++run) {
        QProcess child;
        const Stopwatch stopwatch;
        child.start(QCoreApplication::applicationFilePath(), {QString::fromUtf8(firstFrameOnly)});
        if (!child.waitForReadyRead()) {
            throw std::runtime_error("The window did not start.");
        }
        times.push_back(1000 * stopwatch.seconds());
        child.waitForFinished();
    }
    report("launch to the first scene with its RPD", median(times), "ms");
}

void timeWindow(WatchedApplication& application, Index size, Index dimension) {
    const Profile profile;
    std::cout << std::format("{} Gaussian points in {}-d, from an NPY file\n", size, dimension);
    writePoints(profile / "points.npy", generate({.size = size, .dimension = dimension, .outlierShare = 0.0001}));
    Bench bench(application);
    bench.open(profile / "points.npy");
    bench.dragCamera();
    bench.dragThreshold();
    // A drag ends where it began, which leaves m near 1,000 while ℓ is tried.
    for (const Stretch& stretch : {Stretch{"m", "top quarter", 0.75, 0.97},
                                   {"m", "middle", 0.75, 0.4},
                                   {"l", "top third", 0.67, 0.93},
                                   {"l", "middle", 0.33, 0.67}}) {
        bench.stepSlider(stretch);
        bench.dragSlider(stretch);
    }
    bench.lasso();
    for (const char* page : {"Sorted", "Table", "Sweeps", "Stability", "Histogram"}) {
        bench.showPage(page);
    }
    bench.chooseGoal("Rank unusual rows");
    bench.chooseGoal("Find mistakes");
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory so far", static_cast<double>(usage.ru_maxrss) / 1024, "MB");
}

} // namespace

int main(int argc, char** argv) {
    WatchedApplication application(argc, argv);
    QStringList sizes = QCoreApplication::arguments().mid(1);
    if (sizes.value(0) == QString::fromUtf8(firstFrameOnly)) {
        const Profile profile;
        showFirstFrame();
        return 0;
    }
    if (sizes.empty()) {
        sizes = {"1000000", "10000000"};
    }
    timeLaunch();
    for (const QString& size : sizes) {
        const QStringList sides = size.split(u'x');
        timeWindow(application, sides.front().toLongLong(), sides.value(1, "3").toLongLong());
    }
}
