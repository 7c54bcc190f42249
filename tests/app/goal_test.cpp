#include "app/document/session_file.h"
#include "core/base/random.h"
#include "tests/app/window_driver.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/scene/scene_view.h"
#include "widgets/scene/ticks.h"

#include <QAbstractTextDocumentLayout>
#include <QLabel>
#include <QListWidget>
#include <QTextDocument>

#include <format>

using namespace rpd;
using namespace rpd::test;
using Rows = std::vector<Index>;
using Names = std::vector<std::string>;

namespace {

/// Row 7 has its total in cents, and row 9 a fill value. Every tenth row lacks its weight.
std::string invoices() {
    Random random(0);
    std::string text = "invoice_no,quantity,price,total,weight\n";
    for (int row = 0; row < 1500; ++row) {
        const double quantity = std::ceil(std::exp(2 + 0.6 * random.normal()));
        const double price = std::exp(3 + 0.9 * random.normal());
        const std::string weight = row == 9 ? "-999" : std::format("{:.1f}", 50 + 5 * random.normal());
        text += std::format("{},{},{:.2f},{:.2f},{}\n", 70'000 + 2 * row, quantity, price,
                            quantity * price * (row == 7 ? 100 : 1), row % 10 == 7 ? "" : weight);
    }
    return text;
}

Names bent(const WindowDriver& driver) {
    return bentColumns(driver.fit().data(), driver.fit().fit.placement.straightening);
}

} // namespace

class GoalTest : public QObject {
    Q_OBJECT
private slots:
    void aTableOpensWithItsMistakesFlaggedAndExplained() {
        Profile profile;
        WindowDriver driver({profile.put("invoices.csv", invoices())});
        QCOMPARE(driver.work().settings, withGoal(Goal::Clean));
        QCOMPARE(*driver.fit().flagged, (Rows{7, 9}));
        QVERIFY(driver.label("dataSummary").contains("Gaps: weight 150"));
        QVERIFY(driver.label("preparation").contains("1 row with far values"));
        QVERIFY(driver.find<HistogramPlot>().histogram().lower > 0);

        auto& view = driver.find<SceneView>();
        QVERIFY(view.scene().data.cloud == driver.fit().stage->cloud);
        driver.click(view, view.pixelOf(view.scene().data.cloud->position(7)));
        QCOMPARE(driver.selected(), Rows{7});
        const QString total = QString::number(driver.fit().data().points(7, 2), 'g', 7);
        QVERIFY2(driver.label("detailsText").contains("total is " + total + "; the other columns suggest about"),
                 qPrintable(driver.label("detailsText")));
        QCOMPARE(driver.cell("detailsTable", 0, 1), total);

        driver.exportTo("cleaned", profile / "cleaned.csv");
        QCOMPARE(profile.read("cleaned.csv").count('\n'), 1499);
    }

    void aGoalFillsInSettingsThatStayLive() {
        Profile profile;
        WindowDriver driver({profile.put("invoices.csv", invoices())});
        const Index depth = driver.fit().fit.descriptor.options.l;
        driver.type("lBox", "20");
        driver.type("mBox", "90");
        QCOMPARE(driver.fit().fit.descriptor.options.l, 20);
        QCOMPARE(*driver.fit().flagged, (Rows{7, 9}));
        driver.click("thresholdSection");
        driver.type("thresholdValue", "17");
        driver.choose("goal", "Rank unusual rows");
        QCOMPARE(driver.work().settings, withGoal(Goal::Rank));
        QVERIFY(bent(driver).empty() && driver.find<SceneView>().scene().data.cloud == driver.fit().stage->cloud);
        driver.choose("goal", "Find mistakes");
        QCOMPARE(driver.fit().fit.descriptor.options.l, depth);
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.work().settings.goal, Goal::Rank);
    }

    void eachColumnHasItsSwitchAndItsOwnTicks() {
        Profile profile;
        WindowDriver driver({profile.put("invoices.csv", invoices()), {.columns = {"quantity", "price", "total"}}});
        QCOMPARE(driver.work().settings.goal, Goal::Shape);
        driver.choose("goal", "Find mistakes");
        QCOMPARE(bent(driver), (Names{"quantity", "price", "total"}));
        const ColumnScale price = driver.find<SceneView>().scene().axisScales.at(1);
        const std::vector<Tick> marks = ticks(-2, 2, 6, price);
        QCOMPARE_GE(marks.size(), 3U);
        for (const Tick& tick : marks) {
            QVERIFY(tick.label.size() <= 3 && std::abs(price.own(tick.value) - tick.label.toDouble()) < 1e-9);
        }
        driver.exportTo("rpd", profile / "body.ply");
        QVERIFY(profile.read("body.ply").contains("comment Straightened coordinates"));
        driver.exportTo("hull", profile / "hull.obj");
        QVERIFY(profile.read("hull.obj").contains(QByteArray::number(driver.fit().data().points(7, 2), 'g', 7)));

        driver.click("straighteningSection");
        auto& list = driver.find<QListWidget>("straightenedColumns");
        const QRect item = list.visualItemRect(list.item(1));
        driver.click(*list.viewport(), QPointF(item.left() + 9, item.center().y()));
        QCOMPARE(bent(driver), (Names{"quantity", "total"}));
        writeSession(profile / "work.rpd", driver.window.document().session());
        driver.click("straightenNone");
        QVERIFY(driver.find<SceneView>().scene().axisScales.empty());
        QCOMPARE(readSession(profile / "work.rpd").settings.straighten.columns, (Names{"quantity", "total"}));
    }

    void oneClickBringsAColumnBack() {
        Profile profile;
        WindowDriver driver({profile.put("invoices.csv", invoices())});
        auto& summary = driver.find<QLabel>("dataSummary");
        QTextDocument text;
        text.setDefaultFont(summary.font());
        text.setDocumentMargin(0);
        text.setHtml(summary.text());
        text.setTextWidth(summary.width());
        QPointF link;
        for (int step = 0; step < 2000 && text.documentLayout()->anchorAt(link).isEmpty(); ++step) {
            link = QPoint(8 * (step % 40), 3 * (step / 40));
        }
        driver.click(summary, link + QPointF(8, 6));
        QCOMPARE(driver.fit().data().columns, (Names{"quantity", "price", "total", "weight", "invoice_no"}));
        QCOMPARE(*driver.fit().flagged, (Rows{7, 9}));
    }

    void aSecondFileIsJudgedInTheSameCoordinates() {
        Profile profile;
        WindowDriver driver({profile.put("invoices.csv", invoices())});
        driver.press({"Ctrl+Shift+O"});
        driver.answerFileDialog(
            profile.put("new.csv", "total,quantity,price,weight\n200,10,20,\n20000,10,20,\n,40,150,48\n"));
        QCOMPARE(*driver.fit().second->flagged, Rows{1});
    }
};

QTEST_MAIN(GoalTest)
#include "goal_test.moc"
