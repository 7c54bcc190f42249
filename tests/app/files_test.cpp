#include "core/io/model_file.h"
#include "tests/app/recovery_copy.h"
#include "tests/app/window_driver.h"
#include "tests/support/real_data.h"
#include "widgets/panels/text.h"
#include "widgets/scene/scene_view.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>
#include <QTextDocumentFragment>

using namespace rpd;
using namespace rpd::test;
using Names = std::vector<std::string>;

namespace {

constexpr std::string_view table =
    "id,a,b,c,note\n1,0,0,5,n\n2,4,0,7,n\n3,NA,1,1,n\n4,0,3,2,n\n5,4,3,9,n\n6,9,9,4,odd\n";

void answerQuestion(const WindowDriver& driver, QMessageBox::StandardButton answer) {
    QAbstractButton& button = *driver.dialog<QMessageBox>().button(answer);
    driver.click(button, button.rect().center());
}

void confirmDialog(const WindowDriver& driver) {
    QTest::keyClick(&driver.dialog<QDialog>(), Qt::Key_Return);
    driver.settle();
}

void toggleColumn(const WindowDriver& driver, int column) {
    auto& list = driver.find<QTableView>("columnList");
    const QRect cell = list.visualRect(list.model()->index(column, 0));
    driver.click(*list.viewport(), QPointF(cell.left() + 10, cell.center().y()));
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void saysWhatWasReadAndLetsColumnsBeChosen() {
        Profile profile;
        WindowDriver driver({profile.put("table.csv", table)});
        for (const char* words : {"6 points", "a, b, c", "id</a> (", "Labels from note", "Gaps: a 1"}) {
            QVERIFY2(driver.label("dataSummary").contains(words), qPrintable(driver.label("dataSummary")));
        }
        driver.type("mBox", "30");
        driver.click("chooseColumns");
        QCOMPARE(driver.cell("columnList", 3, 2), "5");
        toggleColumn(driver, 1);
        driver.choose("labelColumn", "id");
        confirmDialog(driver);
        const Dataset& data = driver.fit().data();
        QCOMPARE(data.columns, Names({"b", "c"}));
        QCOMPARE(data.size(), 6);
        QCOMPARE(data.labels->names, Names({"1", "2", "3", "4", "5", "6"}));
        QCOMPARE(driver.work().settings.m, 30);
    }

    void markupInAFileStaysText() {
        Profile profile;
        WindowDriver driver({profile.put("marked.csv", "<i>a</i>,b,label\n0,0,=1+1\n4,1,<b>x</b>\n1,3,n\n3,4,n\n")});
        const auto shown = [](const QString& rich) { return QTextDocumentFragment::fromHtml(rich).toPlainText(); };
        for (const char* text : {"<i>a</i>", "<b>x</b>", "=1+1"}) {
            RPD_VERIFY_CONTAINS(shown(driver.label("dataSummary")), text);
            RPD_VERIFY_CONTAINS(shown(driver.find<QLabel>("dataSummary").toolTip()), text);
        }
        driver.exportTo("points", profile / "points.csv");
        QVERIFY(profile.read("points.csv").contains("<b>x</b>"));
        QVERIFY(profile.read("points.csv").contains("'=1+1"));
    }

    void realFilesOpenWithTheirHulls() {
        RPD_SKIP_WITHOUT_REAL_DATA()
        const Profile profile;
        QFile listing(realData() / "files/expected.tsv");
        QVERIFY(listing.open(QIODevice::ReadOnly));
        const QString expected = listing.readAll();
        WindowDriver driver;
        for (const char* name : {"footbones.ply", "points_agisoft.xyz", "halo_low_res.npy"}) {
            // After the name come the points, their dimension, and the hull's vertices and volume.
            const QStringList figures = expected.sliced(expected.indexOf(name)).split(u'\t');
            driver.open(realData() / "files" / name);
            QCOMPARE(driver.cell("comparison", 1, 1), countText(figures[3].toInt()));
            QCOMPARE(driver.cell("comparison", 2, 1), roundedText(figures[4].toDouble()));
            QCOMPARE(driver.cell("comparison", 4, 1), countText(figures[1].toInt()));
            QCOMPARE(driver.fit().fit.descriptor.state, State::Bounded);
        }
    }

    void badInputLeavesWhatWasOpen() {
        Profile profile;
        WindowDriver driver({profile.put("table.csv", table)});
        const InputPtr before = driver.work().input;
        driver.open(profile.put("<b>cut.ply", "ply\nformat ascii 1.0\nelement vertex 9\nproperty float x\n"));
        QVERIFY(driver.notice("open").contains("<b>cut.ply"));
        QVERIFY(driver.work().input == before);
        QVERIFY(driver.fit().hasScores());
    }

    void aBadFileAtTheStartGivesTheFirstScene() {
        const Profile profile;
        WindowDriver driver({profile / "absent.csv"});
        QVERIFY(driver.notice("open").contains("absent.csv"));
        QCOMPARE(driver.work().settings.m, 50);
    }

    void opensByDropAndFromRecentFiles() {
        Profile profile;
        WindowDriver driver({profile.put("first & best.csv", table)});
        QMimeData content;
        content.setUrls(
            {QUrl::fromLocalFile(QString::fromStdString(profile.put("dropped.csv", clusterTable(40, 0)).string()))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &enter);
        QApplication::sendEvent(driver.window.windowHandle(), &drop);
        driver.settle();
        QCOMPARE(driver.fit().data().size(), 40);

        auto& recent = driver.find<QMenu>("recentMenu");
        recent.popup({300, 60});
        driver.click(recent, recent.actionGeometry(recent.actions().at(1)).center());
        QCOMPARE(driver.label("dataName"), "first & best.csv");
    }

    void pastedCellsAreUnsavedWorkWithAllTheirColumns() {
        const Profile profile;
        WindowDriver driver;
        QGuiApplication::clipboard()->setText(QString::fromUtf8(table).replace(',', '\t'));
        driver.find<SceneView>().setFocus();
        driver.press(QKeySequence::Paste);
        QCOMPARE(driver.fit().data().columns, Names({"a", "b", "c"}));
        QVERIFY(driver.window.isWindowModified());
        driver.exportTo("cleaned", profile / "cleaned.csv");
        QVERIFY(profile.read("cleaned.csv").contains("2,4,0,7,n"));
    }

    void offersToReloadAndNeverExportsRowsOfAChangedFile() {
        Profile profile;
        WindowDriver driver({profile.put("live.csv", clusterTable(50, 0))});
        driver.type("mBox", "30");
        rename(profile.put("next.csv", clusterTable(60, 0, 1)), profile / "live.csv");
        QTRY_VERIFY(driver.notice("reload").contains("changed"));
        driver.exportTo("cleaned", profile / "cleaned.csv");
        QVERIFY(driver.notice("write").contains("changed"));
        QVERIFY(!exists(profile / "cleaned.csv"));

        driver.click("reloadNow");
        QCOMPARE(driver.fit().data().size(), 60);
        QCOMPARE(driver.work().settings.m, 30);
        driver.find<QAction>("autoReload").trigger();
        profile.put("live.csv", clusterTable(70, 0));
        QTRY_COMPARE(driver.work().input->data->size(), 70);
    }

    void cleansAMovedFileOfThePointsLeftOut() {
        Profile profile;
        WindowDriver driver({profile.put("before.csv", clusterTable(50, 0))});
        driver.window.document().select({makePointList({7})});
        driver.press(Qt::Key_Delete);
        QCOMPARE_LE(driver.fit().fit.scores.distances[7], driver.fit().fit.threshold);
        rename(profile / "before.csv", profile / "after.csv");
        QTRY_VERIFY(driver.notice("reload").contains("moved"));
        driver.click("locateMoved");
        driver.answerFileDialog(profile / "after.csv");
        driver.exportTo("cleaned", profile / "cleaned.csv");
        QVERIFY(profile.read("cleaned.csv").contains("p6,"));
        QVERIFY(!profile.read("cleaned.csv").contains("p7,"));
    }

    void aSavedSessionComesBackEvenWhenItsDataMoved() {
        Profile profile;
        Camera camera;
        Vector distances;
        std::vector<Index> selected;
        {
            WindowDriver driver({profile.put("cluster.csv", clusterTable(300, 0.02))});
            auto& view = driver.find<SceneView>();
            driver.type("mBox", "64");
            driver.drag(view, {{100, 100}, {130, 110}, {180, 140}});
            driver.press({"Ctrl+F"});
            driver.press({"Del"});
            driver.press(QKeySequence::Save);
            driver.answerFileDialog(profile / "work");
            QVERIFY(!driver.window.isWindowModified());
            camera = view.camera();
            distances = driver.fit().fit.scores.distances;
            selected = driver.selected();
            QVERIFY(camera.azimuth != Camera().azimuth && !selected.empty());
        }
        rename(profile / "cluster.csv", profile / "moved.csv");
        WindowDriver driver({profile / "work.rpd"});
        QVERIFY(driver.notice("open").contains("cluster.csv"));
        driver.click("locate");
        driver.answerFileDialog(profile.put("other.csv", clusterTable(300, 0.02, 1)));
        QVERIFY(driver.notice("open").contains("changed"));
        driver.click("locate");
        driver.answerFileDialog(profile / "moved.csv");
        QVERIFY(driver.fit().fit.scores.distances == distances);
        QVERIFY(driver.find<SceneView>().camera() == camera);
        QCOMPARE(driver.selected(), selected);
        QCOMPARE(*driver.work().leftOut, selected);
    }

    void asksBeforeUnsavedWorkIsLost() {
        Profile profile;
        WindowDriver driver({profile.put("table.csv", table)});
        driver.type("mBox", "30");
        driver.chooseFromMenu("samples", "sampleFirst");
        answerQuestion(driver, QMessageBox::Cancel);
        QCOMPARE(driver.work().settings.m, 30);

        // A link to nowhere makes the save fail.
        create_symlink(profile / "absent/work.rpd", profile / "broken.rpd");
        QVERIFY(!driver.window.close());
        answerQuestion(driver, QMessageBox::Save);
        driver.answerFileDialog(profile / "broken.rpd");
        QVERIFY(!driver.notice("write").isEmpty());
        QVERIFY(driver.window.isVisible());

        QVERIFY(!driver.window.close());
        answerQuestion(driver, QMessageBox::Save);
        driver.answerFileDialog(profile / "work.rpd");
        QVERIFY(!driver.window.isVisible());
        QVERIFY(profile.read("work.rpd").contains(R"("m":"30")"));
    }

    void workIsOfferedBackOnlyAfterACrash() {
        Profile profile;
        {
            WindowDriver neverClosed({profile.put("table.csv", table)});
            neverClosed.type("mBox", "33");
            QTRY_VERIFY(hasRecoveryCopy(profile / ""));
            const WindowDriver meanwhile;
            QVERIFY(meanwhile.notice("recovery").isEmpty());
        }
        {
            WindowDriver driver;
            driver.click("recover");
            QCOMPARE(driver.label("dataName"), "table.csv");
            QCOMPARE(driver.work().settings.m, 33);
            QVERIFY(hasRecoveryCopy(profile / ""));
            QVERIFY(!driver.window.close());
            answerQuestion(driver, QMessageBox::Discard);
            QVERIFY(!driver.window.isVisible());
        }
        QVERIFY(!hasRecoveryCopy(profile / ""));
    }

    void recoveredPointsAreNotTakenForASample() {
        Profile profile;
        {
            WindowDriver neverClosed({profile.put("table.csv", clusterTable(50, 0))});
            neverClosed.window.document().select({makePointList({7})});
            neverClosed.press(Qt::Key_Backspace);
            QTRY_VERIFY(hasRecoveryCopy(profile / ""));
        }
        WindowDriver driver;
        driver.click("recover");
        driver.chooseFromMenu("samples", "sampleFirst");
        answerQuestion(driver, QMessageBox::Cancel);
        QCOMPARE(driver.fit().data().size(), 49);
    }

    void workDoneWhileASessionWaitsIsAskedAbout() {
        Profile profile;
        WindowDriver driver({profile.put("cluster.csv", clusterTable(50, 0))});
        driver.press(QKeySequence::Save);
        driver.answerFileDialog(profile / "work.rpd");
        driver.open(profile.put("other.csv", clusterTable(70, 0)));
        profile.put("cluster.csv", clusterTable(60, 0));
        driver.open(profile / "work.rpd");
        driver.type("mBox", "33");
        driver.click("overlook");
        answerQuestion(driver, QMessageBox::Cancel);
        QCOMPARE(driver.work().settings.m, 33);
        QCOMPARE(driver.fit().data().size(), 70);
    }

    void exportsPolytopesPointsAndTheModel() {
        Profile profile;
        const std::string content = clusterTable(200, 0.02);
        WindowDriver driver({profile.put("cluster.csv", content)});
        driver.exportTo("rpd", profile / "rpd.ply");
        driver.exportTo("hull", profile / "hull.off");
        driver.exportTo("points", profile / "points.npy");
        driver.exportTo("model", profile / "model.json");
        const FitResult& fit = driver.fit();
        QVERIFY(readPoints(profile / "rpd.ply").points == fit.mesh.vertices);
        QCOMPARE(readPoints(profile / "hull.off").size(), std::ssize(convexHull(fit.data().points).vertices));
        const Points points = readPoints(profile / "points.npy").points;
        QVERIFY(points.leftCols(3) == fit.data().points && points.col(3) == fit.fit.scores.distances);
        QCOMPARE(readModel(profile / "model.json").threshold, fit.fit.threshold);

        driver.exportTo("scores", profile / "cluster.csv");
        QVERIFY(!driver.notice("write").isEmpty());
        QCOMPARE(profile.read("cluster.csv").toStdString(), content);
    }

    void exportsPictures() {
        const Profile profile;
        WindowDriver driver;
        driver.press({"Ctrl+E"});
        driver.click("keepProportions");
        driver.find<QSpinBox>("imageHeight").setValue(900);
        driver.type("imageWidth", "3000");
        driver.answerFileDialog(profile / "view");
        QCOMPARE(QImage(QString::fromStdString((profile / "view.png").string())).size(), QSize(3000, 900));

        driver.press({"Ctrl+Shift+C"});
        QVERIFY(!QGuiApplication::clipboard()->image().allGray());
        driver.chooseFromMenu("plots", "export_histogram");
        driver.answerFileDialog(profile / "histogram.svg");
        QVERIFY(profile.read("histogram.svg").contains("<svg"));
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
