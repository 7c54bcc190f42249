#include "app/lessons/lesson.h"
#include "tests/app/lessons/lesson_claims.h"
#include "widgets/scene/scene_view.h"

#include <QAbstractButton>
#include <QMenu>
#include <QMessageBox>

using namespace rpd;
using namespace rpd::test;

namespace {

void start(WindowDriver& driver, int lesson) {
    // The lessons are listed when their menu is first shown.
    auto& menu = driver.find<QMenu>("lessonsMenu");
    menu.popup({});
    menu.close();
    driver.chooseFromMenu("lessons", QString("lesson%1").arg(lesson));
}

void openOwn(WindowDriver& driver, const std::filesystem::path& file) {
    driver.chooseFromMenu("lessons", "openLesson");
    driver.answerFileDialog(file);
}

std::string lessonWith(const std::string& steps) {
    return R"({"format": "rpd-lesson", "version": 1, "title": "Mine", "steps": [)" + steps + "]}";
}

/// For a person to look at, in the folder that RPD_LESSON_SHOTS names.
void saveScreenshot(WindowDriver& driver, const QString& name) {
    if (const QString folder = qEnvironmentVariable("RPD_LESSON_SHOTS"); !folder.isEmpty()) {
        WindowDriver::waitFor("the picture", [&] { return driver.find<SceneView>("sceneView").atRest(); });
        QVERIFY(driver.window.grab().save(folder + "/" + name + ".png"));
    }
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepShowsWhatItClaims_data() {
        QTest::addColumn<int>("lesson");
        QCOMPARE(shippedLessons().size(), 8);
        for (int lesson = 1; lesson <= 8; ++lesson) {
            QTest::addRow("%d", lesson) << lesson;
        }
    }

    void everyStepShowsWhatItClaims() {
        QFETCH(int, lesson);
        const Profile profile;
        WindowDriver driver;
        start(driver, lesson);
        int number = 0;
        const Lesson file = readLesson(shippedLessons()[lesson - 1]);
        for (const LessonStep& step : file.steps) {
            QCOMPARE(driver.notice("lesson"), "");
            QCOMPARE(driver.label("stepTitle"), step.text.title);
            QVERIFY(!step.text.invitation.isEmpty());
            const QString text = driver.label("stepText");
            QVERIFY2(!text.contains("<b>…") && !text.contains("<b>–") && !text.contains(u'*'), qPrintable(text));
            saveScreenshot(driver, QString("%1-%2").arg(lesson).arg(++number));
            checkClaims(driver);
            driver.click("lessonNext");
        }
        QCOMPARE(driver.window.document().lent(), lesson < 8);
    }

    void leavingRestoresTheWorkAndItsHistory() {
        Profile profile;
        WindowDriver driver({profile.put("table.csv", clusterTable(300, 0.02))});
        Document& document = driver.window.document();
        QVERIFY(!driver.find<LessonPanel>().isVisible());
        for (const char* m : {"30", "40", "50"}) {
            driver.type("mBox", m);
        }
        driver.press(QKeySequence::Undo);
        driver.press({"Ctrl+F"});
        driver.press({"Ctrl+2"});
        driver.drag(driver.find<SceneView>("sceneView"), {{100, 100}, {160, 130}});
        const Session before = document.session();
        const QSize viewSize = driver.find<SceneView>("sceneView").size();

        start(driver, 2);
        driver.press({"PgDown"});
        QCOMPARE(driver.label("stepPosition"), "2 of 4");
        driver.press({"PgUp"});
        QCOMPARE(driver.label("stepPosition"), "1 of 4");
        driver.type("mBox", "7");
        start(driver, 5);
        driver.click("lessonLeave");

        QVERIFY(document.work() == before.work && document.selection() == before.selection &&
                document.view() == before.view);
        QVERIFY(driver.find<SceneView>("sceneView").camera() == before.camera);
        QVERIFY(!driver.find<SceneView>("sceneView").scene().highlight.probe);
        QTRY_COMPARE(driver.find<SceneView>("sceneView").size(), viewSize);
        QVERIFY(document.modified() && !driver.find<LessonPanel>().isVisible());
        driver.press({"Ctrl+Shift+Z"});
        QCOMPARE(driver.work().settings.m, 50);
        for (int step = 0; step < 3; ++step) {
            driver.press(QKeySequence::Undo);
        }
        QVERIFY(!driver.work().settings.m && !document.modified());
    }

    void aClickerStopsAtBothEndsOnASmallScreen() {
        const Profile profile;
        WindowDriver driver;
        driver.window.resize(1280, 680);
        start(driver, 8);
        const Work first = driver.work();
        driver.find<QWidget>("mSlider").setFocus();
        driver.press({"PgUp"});
        QVERIFY(driver.work() == first);
        driver.press({"Ctrl+F"});
        QCOMPARE(driver.window.size(), QSize(1280, 680));
        for (int press = 0; press < 6; ++press) {
            driver.press({"PgDown"});
        }
        QCOMPARE(driver.label("stepPosition"), "5 of 5");
        QVERIFY(driver.window.document().lent() && !driver.window.document().modified());
    }

    void workThatIsSetAsideIsNotLost() {
        Profile profile;
        WindowDriver driver({profile.put("table.csv", clusterTable(300, 0.02))});
        driver.type("mBox", "33");
        start(driver, 1);
        // Longer than the recovery copy waits after a change.
        QTest::qWait(1500);
        driver.settle();
        QByteArray copies;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(profile / "profile")) {
            if (entry.path().extension() == ".rpd") {
                copies += profile.read(QString::fromStdString(relative(entry.path(), profile / ".").string()));
            }
        }
        RPD_VERIFY_CONTAINS(copies, R"("m":"33")");

        driver.chooseFromMenu("samples", "sampleFirst");
        RPD_VERIFY_CONTAINS(driver.dialog<QMessageBox>().text(), "table.csv");
        QTest::mouseClick(driver.dialog<QMessageBox>().button(QMessageBox::Cancel), Qt::LeftButton);
        start(driver, 1);
        QVERIFY(!driver.window.close());
        QTest::mouseClick(driver.dialog<QMessageBox>().button(QMessageBox::Cancel), Qt::LeftButton);
        driver.press({"Ctrl+W"});
        QCOMPARE(driver.work().settings.m, 33);
    }

    void aTeacherOpensALessonOfTheirOwn() {
        Profile profile;
        profile.put("course/square.csv", "a,b\n0,0\n2,0\n2,2\n0,2\n1,1\n");
        WindowDriver driver;
        openOwn(driver,
                profile.put("course/mine.json", lessonWith(R"({"title": "<i>One", "data": {"file": "square.csv"},
            "text": "Area {{hull_volume}} <img src='x.png'>", "settings": {"m": 12, "l": "20%"}})")));
        QCOMPARE(driver.label("stepTitle"), "<i>One");
        RPD_VERIFY_CONTAINS(driver.label("stepText"), "Area <b>4</b> &lt;img");
        QCOMPARE(driver.fit().fit.descriptor.options.m, 12);
        driver.click("lessonNext");
        QVERIFY(!driver.window.document().lent());
    }

    void aMalformedLessonNamesItsMistakeAndChangesNothing() {
        const auto second = [](const std::string& keys) {
            return lessonWith(R"({"title": "A", "text": "a", "data": "figure 1"}, {"title": "B", )" + keys + "}");
        };
        const std::vector<std::pair<std::string, QString>> mistakes = {
            {"{\n\"format\": \"rpd-lesson\",\n\"steps\": [,", "line 3"},
            {R"({"format": "rpd-model", "version": 1})", "lesson"},
            {lessonWith(""), "at least one step"},
            {lessonWith("3"), "step 1: A step must be an object"},
            {lessonWith(R"({"title": "A", "text": "a"})"), R"(step 1: "data")"},
            {second(R"("txet": "b")"), R"(step 2: The key "txet" is unknown)"},
            {second(R"("text": "{{volume}}")"), R"(step 2: The number "volume" is unknown)"},
            {second(R"("text": "b", "settings": {"m": "many"})"), "many"},
            {second(R"("text": "b", "view": {"hul": false})"), R"("hul" is unknown)"},
            {second(R"("text": "b", "page": "pie")"), R"("pie" is unknown)"},
            {second(R"("text": "b", "planes": -1)"), R"("planes" must be from 0)"},
            {second(R"("text": "b", "data": {"file": "absent.csv"})"), "absent.csv, which is not there"},
            {second(R"("text": "b", "data": {"points": [[1, 2], [3]]})"), R"(step 2: "points")"},
            {lessonWith(R"({"title": "A", "text": "a", "data": {"shape": "torus", "size": 9, "dimension": 2}})"),
             "step 1: The shape"},
            {lessonWith(R"({"title": "A", "text": "a", "data": {"points": [[1, 2]], "add": [[1]]}})"),
             R"(step 1: "add")"}};
        Profile profile;
        WindowDriver driver;
        const Work before = driver.work();
        for (const auto& [content, message] : mistakes) {
            openOwn(driver, profile.put("faulty.json", content));
            RPD_VERIFY_CONTAINS(driver.notice("lesson"), "faulty.json");
            RPD_VERIFY_CONTAINS(driver.notice("lesson"), message);
            QVERIFY(driver.work() == before && !driver.find<LessonPanel>().isVisible());
        }
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
