#include "core/descriptor/outline.h"
#include "tests/app/window_driver.h"
#include "widgets/panels/text.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/scene/scene_view.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QSplitter>
#include <QTextBrowser>

#include <numeric>
#include <set>

using namespace rpd;
using namespace rpd::test;

namespace {

enum ComparisonRow { Facets, Vertices, Volume, Area, Inside };

QList<QPointF> along(const QWidget& slider, std::initializer_list<double> shares) {
    QList<QPointF> path;
    for (const double share : shares) {
        path.append({share * slider.width(), slider.height() / 2.0});
    }
    return path;
}

const Mesh* bodyIn(const Scene& scene, Body::Role role) {
    const auto found = std::ranges::find(scene.bodies, role, &Body::role);
    return found == scene.bodies.end() ? nullptr : found->mesh.get();
}

int pixelsNear(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            count += std::abs(pixel.hue() - color.hue()) < 12 && pixel.saturation() > 40 ? 1 : 0;
        }
    }
    return count;
}

/// Checks the mesh, the table and the histogram against a fit made here from the window's settings.
void compareWithCore(WindowDriver& driver) {
    const std::shared_ptr<const Dataset> data = driver.work().input->data;
    const Fit fit = Fitter(data).fit(driver.work().settings);
    const Mesh mesh = outline(fit.descriptor, viewFrame(data->points), boundingBox(data->points));
    QVERIFY(bodyIn(driver.find<SceneView>().scene(), Body::Role::Descriptor)->vertices.isApprox(mesh.vertices));
    QCOMPARE(driver.cell("comparison", Facets, 2), countText(std::ssize(mesh.facets)));
    QCOMPARE(driver.cell("comparison", Vertices, 2), countText(mesh.vertices.rows()));
    QCOMPARE(driver.cell("comparison", Volume, 2), roundedText(measures(mesh).volume));
    QCOMPARE(driver.cell("comparison", Inside, 2), countText(fit.scores.countWithin()));
    const Histogram& shown = driver.find<HistogramPlot>().histogram();
    QVERIFY(shown ==
            histogram(fit.scores.distances, {shown.upper, static_cast<int>(shown.counts.size()), shown.lower}));
    const auto binsInside = std::lround(static_cast<double>(shown.counts.size()) / shown.upper);
    QCOMPARE(std::reduce(shown.counts.begin(), shown.counts.begin() + binsInside), fit.scores.countWithin());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void opensOnFigureOne() {
        const Profile profile;
        WindowDriver driver;
        QCOMPARE(driver.fit().fit.descriptor.options.m, 50);
        QCOMPARE(driver.fit().fit.descriptor.options.directions, DirectionScheme::Uniform);
        const Dataset& data = driver.fit().data();
        for (Index point = 0; point < data.size(); ++point) {
            QCOMPARE(std::ranges::binary_search(*driver.fit().flagged, point), data.labels->classes[point] == 1);
        }
        const ConvexHull hull = convexHull(data.points);
        QCOMPARE(driver.cell("comparison", Volume, 1), roundedText(hull.volume));
        QVERIFY(driver.fit().measures.volume < hull.volume / 2);

        auto& view = driver.find<SceneView>();
        const QImage picture = view.grab().toImage();
        const QImage left = picture.copy(0, 0, picture.width() / 2, picture.height());
        const QImage right = picture.copy(picture.width() / 2, 0, picture.width() / 2, picture.height());
        const Theme& colors = themeOf(view.palette());
        QVERIFY(pixelsNear(left, colors.hull) > 1000);
        QVERIFY(pixelsNear(right, colors.descriptor) > 1000);
        QVERIFY(pixelsNear(left, colors.points) > 500);
    }

    void everythingFollowsBothSliders() {
        const Profile profile;
        WindowDriver driver;
        const FitSettings first = driver.work().settings;
        const QImage before = driver.find<SceneView>().grab().toImage();
        std::set<QString> volumes;
        const auto check = [&] {
            compareWithCore(driver);
            volumes.insert(driver.cell("comparison", Volume, 2));
        };
        auto& count = driver.find<QSlider>("mSlider");
        driver.drag(count, along(count, {0.43, 0.5, 0.6, 0.7}), check);
        QVERIFY(driver.work().settings.m > 300);
        const FitSettings second = driver.work().settings;
        auto& depth = driver.find<QSlider>("lSlider");
        driver.drag(depth, along(depth, {0.1, 0.4, 0.55, 0.7}), check);
        QVERIFY(driver.fit().fit.descriptor.options.l > 30);
        QCOMPARE(volumes.size(), 6);
        QVERIFY(driver.find<SceneView>().grab().toImage() != before);

        driver.press(QKeySequence::Undo);
        QVERIFY(driver.work().settings == second);
        driver.press(QKeySequence::Undo);
        QVERIFY(driver.work().settings == first);
        QCOMPARE(driver.find<QSpinBox>("mBox").value(), 50);
        compareWithCore(driver);
        driver.press({"Ctrl+Shift+Z"});
        QVERIFY(driver.work().settings == second);
    }

    void keysAndBoxesSetEverySetting() {
        const Profile profile;
        WindowDriver driver;
        driver.type("lBox", "1");
        for (const int l : {2, 3, 4}) {
            QTest::keyClick(&driver.find<QSlider>("lSlider"), Qt::Key_Right);
            QCOMPARE(driver.work().settings.l.value, l);
        }
        driver.type("lPercent", "10");
        QCOMPARE(driver.find<QSpinBox>("lBox").value(), std::lround(0.1 * driver.fit().data().size()));
        driver.type("mBox", "120");
        driver.click("methodSection");
        driver.type("seed", "41");
        driver.click("reshuffle");
        driver.choose("directions", "Adapted");
        driver.choose("center", "Chebyshev");
        const FitSettings expected{
            Goal::Shape, 120, {DepthRule::Kind::Share, 0.1}, 42, DirectionScheme::Adapted, CenterKind::Chebyshev};
        QVERIFY(driver.work().settings == expected);
        compareWithCore(driver);
    }

    void theSlidersReachEveryState() {
        const Profile profile;
        WindowDriver driver;
        const Scene& scene = driver.find<SceneView>().scene();
        QTest::keyClick(&driver.find<QSlider>("mSlider"), Qt::Key_Home);
        driver.settle();
        QCOMPARE(driver.fit().fit.descriptor.state, State::Unbounded);
        QCOMPARE(driver.cell("comparison", Volume, 2), "∞");
        QVERIFY(!scene.descriptorText.message.isEmpty());

        QTest::keyClick(&driver.find<QSlider>("mSlider"), Qt::Key_End);
        QTest::keyClick(&driver.find<QSlider>("lSlider"), Qt::Key_End);
        driver.settle();
        QCOMPARE(driver.fit().fit.descriptor.options.m, 10'000);
        QCOMPARE(driver.fit().fit.descriptor.options.l, driver.fit().data().size() / 2);
        QCOMPARE(driver.fit().fit.descriptor.state, State::Empty);
        QVERIFY(!bodyIn(scene, Body::Role::Descriptor));
        QCOMPARE(driver.find<HistogramPlot>().message(), toQString(explain(driver.fit().fit.descriptor)));
    }

    void settingsThatGiveNoFitSaySoAndShowNoOldNumbers() {
        Profile profile;
        WindowDriver driver({profile.put("few.csv", clusterTable(20, 0))});
        driver.click("thresholdSection");
        driver.choose("thresholdKind", "False-alarm rate");
        QVERIFY(driver.find<SceneView>().scene().descriptorText.message.contains("needs at least"));
        QCOMPARE(driver.cell("comparison", Volume, 2), "–");
        driver.press(QKeySequence::Undo);
        compareWithCore(driver);
    }

    void viewCommandsReachTheScene() {
        const Profile profile;
        WindowDriver driver;
        auto& view = driver.find<SceneView>();
        driver.click("overlayButton");
        driver.chooseFromMenu("layers", "show_hull");
        driver.chooseFromMenu("coloring", "colorByDistance");
        QVERIFY(view.options() ==
                SceneOptions({.arrangement = Arrangement::Overlay, .coloring = Coloring::ByValue, .showHull = false}));
        const double everything = view.camera().frame.sides().norm();
        driver.click("frameRpdButton");
        QVERIFY(view.camera().frame.sides().norm() < everything);
        QVERIFY(!driver.window.document().modified());
    }

    void higherDimensionsAreLabelledAsASlice() {
        const Profile profile;
        WindowDriver driver;
        driver.click("generateButton");
        auto& dialog = driver.dialog<QDialog>();
        driver.find<QSpinBox>("size").setValue(200);
        driver.find<QSpinBox>("dimension").setValue(5);
        QTest::keyClick(&dialog, Qt::Key_Return);
        driver.settle();
        const Dataset& data = driver.fit().data();
        QCOMPARE(driver.fit().fit.descriptor.polytope.dimension(), 5);
        const Scene& scene = driver.find<SceneView>().scene();
        QVERIFY(scene.hullText.title.contains("projected"));
        QVERIFY(scene.caption.contains("slice"));
        QCOMPARE(driver.cell("comparison", Facets, 1), countText(convexHull(data.points).facets.size()));
        QCOMPARE(driver.cell("comparison", Volume, 2), "–");
    }

    void longWorkCanBeCancelled() {
        const Profile profile;
        WindowDriver driver;
        // The exact hull of these would run until its budget is spent.
        driver.window.document().open({.work = {.input = loadInput(GeneratorOptions{.size = 400, .dimension = 12})}});
        WindowDriver::waitFor("progress", [&] { return driver.label("progressTitle").contains("full dimension"); });
        driver.click("cancelWork");
        QVERIFY(driver.notice("stalled").contains("cancelled"));
        QVERIFY(driver.fit().hasScores());
        driver.click("resume");
        QVERIFY(!driver.window.results().fullHull()->hull);
        QVERIFY(!driver.label("comparisonNote").isEmpty());
    }

    void fitsASmallScreenAndRemembersItsLayout() {
        const Profile profile;
        QList<int> sizes;
        {
            WindowDriver driver;
            driver.press({"Ctrl+F"});
            driver.showPage("ROC");
            QVERIFY(driver.window.minimumSizeHint().width() <= 1280 && driver.window.minimumSizeHint().height() <= 680);
            driver.window.resize(1280, 700);
            driver.click("methodSection");
            driver.find<QSplitter>("plots").setSizes({300, 300});
            sizes = driver.find<QSplitter>("plots").sizes();
            QVERIFY(driver.window.close());
        }
        const WindowDriver again;
        QCOMPARE(again.window.size(), QSize(1280, 700));
        QCOMPARE(again.find<QSplitter>("plots").sizes(), sizes);
        QVERIFY(again.find<QComboBox>("center").isVisible());
    }

    /// CTest also runs this with QT_SCALE_FACTOR at 1.25 and at 2.
    void aClickHitsThePointThatIsDrawnThere() {
        Profile profile;
        WindowDriver driver({profile.put("few.csv", "x,y,z\n0,0,0\n4,0,1\n0,3,0\n1,1,5\n3,3,2\n")});
        for (const char* layer : {"show_hull", "show_rpd", "show_axes", "show_center"}) {
            driver.chooseFromMenu("layers", layer);
        }
        auto& view = driver.find<SceneView>();
        for (Index point = 0; point < 5; ++point) {
            const QPointF place = view.pixelOf(view.scene().data.cloud->position(point));
            const QImage picture = view.grab().toImage();
            QVERIFY(picture.pixelColor((place * picture.devicePixelRatio()).toPoint()).saturation() > 40);
            QTest::mouseClick(driver.window.windowHandle(), Qt::LeftButton, {},
                              view.mapTo(&driver.window, place.toPoint()));
            driver.settle();
            QCOMPARE(driver.selected(), std::vector{point});
        }
    }

    void tabVisitsTheSideBarThenTheViewThenThePages() {
        const Profile profile;
        WindowDriver driver;
        driver.find<QSlider>("mSlider").setFocus();
        for (const char* name :
             {"suggestM", "mBox", "playM", "lSlider", "lPercent", "lBox", "playL", "thresholdSection",
              "straighteningSection", "methodSection", "labelSection", "comparisonSection", "sceneView", "pageTabs"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), name);
        }
    }

    void aSketchIsThePolytopeThatTheFitWillHave() {
        const Profile profile;
        WindowDriver driver;
        const FitPtr known = driver.window.results().fit();
        driver.type("mBox", "80");
        driver.type("lBox", "9");
        const SketchPtr sketch = Sketcher().sketch(*known, sketchOptions(*known, driver.work()).value());
        QVERIFY(!sketch->approximate);
        QVERIFY(sketch->mesh.vertices.isApprox(driver.fit().mesh.vertices));
        driver.press({"Ctrl+R"});
        QVERIFY(!sketchOptions(*known, driver.work()));
    }

    void aDeepSketchIsCloseAndADragEndsExact() {
        const Profile profile;
        WindowDriver driver;
        driver.window.document().open({.work = {.input = loadInput(GeneratorOptions{.size = 200'000})}});
        driver.type("lBox", "10000");
        const SketchPtr sketch = Sketcher().sketch(driver.fit(), driver.fit().fit.descriptor.options);
        QVERIFY(sketch->approximate);
        QVERIFY(std::abs(measures(sketch->mesh).volume / driver.fit().measures.volume - 1) < 0.1);

        // With no pause between the moves, results arrive late and out of step with the sketches.
        driver.type("mBox", "5000");
        auto& depth = driver.find<QSlider>("lSlider");
        const QList<QPointF> path = along(depth, {0.8, 0.85, 0.7, 0.75, 0.6});
        QTest::mousePress(&depth, Qt::LeftButton, {}, path.front().toPoint());
        for (const QPointF& place : path) {
            QTest::mouseMove(&depth, place.toPoint());
            QCoreApplication::processEvents();
        }
        QTest::mouseRelease(&depth, Qt::LeftButton, {}, path.back().toPoint());
        driver.settle();
        QVERIFY(!driver.window.results().sketch());
        compareWithCore(driver);
    }

    void helpOpensTheManualAndTheKeys() {
        const Profile profile;
        WindowDriver driver;
        driver.press({"F1"});
        auto& page = driver.find<QTextBrowser>("manualPage");
        QVERIFY(page.isVisible() && page.toPlainText().startsWith("A tour"));
        QVERIFY(!page.document()
                     ->resource(QTextDocument::ImageResource, {"images/first-scene.png"})
                     .value<QImage>()
                     .isNull());
        auto& contents = driver.find<QListWidget>("manualContents");
        const QListWidgetItem* tuning = contents.findItems("Tuning", Qt::MatchExactly).at(0);
        driver.click(*contents.viewport(), contents.visualItemRect(tuning).center());
        QVERIFY(page.toPlainText().startsWith("Tuning"));
        QTest::keyClick(&contents, Qt::Key_Escape);
        driver.press({"Ctrl+/"});
        QVERIFY(driver.find<QWidget>("shortcutList").isVisible());
    }

    void everyControlSaysWhatItIs() {
        const Profile profile;
        const WindowDriver driver;
        int controls = 0;
        for (const QWidget* widget : driver.window.findChildren<QWidget*>()) {
            const bool control = widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                                 widget->inherits("QComboBox") || widget->inherits("QSlider") ||
                                 widget->inherits("QAbstractSpinBox") || widget->inherits("QTableView");
            if (control) {
                ++controls;
                QVERIFY2(!widget->objectName().isEmpty() && !widget->accessibleName().isEmpty() &&
                             !widget->toolTip().isEmpty(),
                         qPrintable(widget->objectName() + widget->metaObject()->className()));
            }
        }
        QVERIFY(controls > 20);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
