// Takes the manual's screenshots from the real window, into the folder that its argument names.
#include "app/document/resources.h"
#include "tests/app/window_driver.h"
#include "widgets/scene/scene_view.h"

#include <QDir>
#include <QMenu>

using namespace rpd;
using namespace rpd::test;

namespace {

void photograph(const QString& file, const Launch& launch, const std::function<void(WindowDriver&)>& prepare) {
    const Profile profile;
    WindowDriver driver(launch);
    driver.window.resize(1280, 760);
    driver.settle();
    prepare(driver);
    WindowDriver::waitFor("the picture", [&] {
        return std::ranges::all_of(driver.window.findChildren<SceneView*>(),
                                   [](const SceneView* view) { return !view->isVisible() || view->atRest(); });
    });
    // The progress display lingers for a moment.
    QTest::qWait(300);
    if (!driver.window.grab().save(file)) {
        throw std::runtime_error("Cannot write " + file.toStdString());
    }
}

void selectFarthest(WindowDriver& driver) {
    Index farthest = 0;
    driver.fit().fit.scores.distances.maxCoeff(&farthest);
    driver.window.document().select({makePointList({farthest})});
    driver.settle();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QDir folder(QApplication::arguments().value(1));
    photograph(folder.filePath("first-scene.png"), {}, [](WindowDriver&) {});
    photograph(folder.filePath("window.png"), {}, [](WindowDriver& driver) {
        driver.click("comparisonSection");
        selectFarthest(driver);
    });
    photograph(folder.filePath("table.png"), {resourceFolder() / "tables/wine.csv"}, [](WindowDriver& driver) {
        driver.choose("goal", "Rank unusual rows");
        driver.click("thresholdSection");
        driver.choose("thresholdKind", "Share of points");
        driver.chooseFromMenu("coloring", "colorByDistance");
        driver.showPage("Table");
        selectFarthest(driver);
    });
    photograph(folder.filePath("lesson.png"), {}, [](WindowDriver& driver) {
        Q_EMIT driver.find<QMenu>("lessonsMenu").aboutToShow();
        driver.chooseFromMenu("lessons", "lesson2");
        driver.click("lessonNext");
    });
    photograph(folder.filePath("study.png"), {},
               [](WindowDriver& driver) { driver.chooseFromMenu("samples", "studySamples"); });
}
