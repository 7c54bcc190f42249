#include "tests/app/window_driver.h"
#include "widgets/panels/image_size_dialog.h"

#include <QAbstractButton>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QSplitter>
#include <QToolBar>

using namespace rpd;
using namespace rpd::test;

namespace {

void startLesson(WindowDriver& driver, int lesson) {
    Q_EMIT driver.find<QMenu>("lessonsMenu").aboutToShow();
    driver.chooseFromMenu("lessons", QString("lesson%1").arg(lesson));
}

void answer(const WindowDriver& driver, QMessageBox::StandardButton button) {
    QAbstractButton& pressed = *driver.dialog<QMessageBox>().button(button);
    driver.click(pressed, pressed.rect().center());
}

} // namespace

/// The explorer, a lesson, the study and presenting take turns without disturbing each other.
class WorkspacesTest : public QObject {
    Q_OBJECT
private slots:
    void theStudyCanBePresented() {
        const Profile profile;
        WindowDriver driver;
        driver.chooseFromMenu("samples", "studyImages");
        const QWidget& explorer = driver.find<QWidget>("sceneView");
        for (const bool presenting : {true, false}) {
            driver.press({"F11"});
            QCOMPARE(driver.window.menuBar()->isHidden(), presenting);
            QVERIFY(!explorer.isVisible() && !driver.find<QToolBar>("tools").isVisible());
        }
        driver.press({"F11"});
        driver.press({"Ctrl+2"});
        QVERIFY(explorer.isVisible() && !driver.find<QToolBar>("tools").isVisible());
        driver.press({"F11"});
        QVERIFY(driver.find<QToolBar>("tools").isVisible());
    }

    void aRefusedCloseEndsNothing() {
        const Profile profile;
        WindowDriver driver;
        driver.type("mBox", "33");
        startLesson(driver, 1);
        driver.press({"F11"});
        driver.press({"Ctrl+Q"});
        answer(driver, QMessageBox::Cancel);
        QVERIFY(driver.window.isVisible() && driver.window.menuBar()->isHidden() && driver.window.document().lent());
        driver.window.close();
        answer(driver, QMessageBox::Discard);
        QVERIFY(!driver.window.isVisible());
    }

    void aFileThatReplacesUnsavedWorkIsUnmodified() {
        Profile profile;
        WindowDriver driver({profile.put("first.csv", clusterTable(50, 0))});
        // Recovered work is modified, with no step to undo.
        driver.window.document().markModified();
        driver.press(QKeySequence::Open);
        driver.answerFileDialog(profile.put("second.csv", clusterTable(60, 0)));
        answer(driver, QMessageBox::Discard);
        QCOMPARE(driver.fit().data().size(), 60);
        QVERIFY(!driver.window.isWindowModified());
    }

    void aNumberBoxLeavesTheWindowItsKeys() {
        const Profile profile;
        WindowDriver driver;
        driver.press({"Ctrl+1"});
        driver.type("mBox", "33");
        QCOMPARE(QApplication::focusWidget()->objectName(), "mBox");
        QTest::keyClick(driver.window.windowHandle(), Qt::Key_E, Qt::ControlModifier);
        driver.settle();
        QVERIFY(qobject_cast<ImageSizeDialog*>(QApplication::activeModalWidget()) != nullptr);
    }

    void thePlotsGetTheirSizeBackAfterALesson() {
        const Profile profile;
        WindowDriver driver;
        const QList<int> before = driver.find<QSplitter>("plots").sizes();
        for (const int lesson : {2, 3, 6}) {
            startLesson(driver, lesson);
            // The lesson ends before the presentation that began within it.
            driver.press({"F11"});
            for (int step = 0; step < 3; ++step) {
                driver.press({"PgDown"});
            }
            driver.press({"Ctrl+W"});
            driver.press({"F11"});
            QCOMPARE(driver.find<QSplitter>("plots").sizes(), before);
        }
    }
};

QTEST_MAIN(WorkspacesTest)
#include "workspaces_test.moc"
