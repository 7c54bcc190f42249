#include "core/analysis/evidence.h"
#include "core/analysis/sweeps.h"
#include "tests/app/window_driver.h"
#include "widgets/panels/point_model.h"
#include "widgets/panels/text.h"
#include "widgets/plots/count_sweep_plot.h"
#include "widgets/plots/depth_sweep_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/plots/sorted_plot.h"
#include "widgets/plots/stability_plot.h"
#include "widgets/scene/scene_view.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QTextDocumentFragment>

using namespace rpd;
using namespace rpd::test;
using Rows = std::vector<Index>;

namespace {

Rows pointsWith(Index size, const std::function<bool(Index)>& test) {
    Rows points;
    for (Index point = 0; point < size; ++point) {
        if (test(point)) {
            points.push_back(point);
        }
    }
    return points;
}

QPointF atDistance(const HistogramPlot& plot, double distance) {
    return {plot.pixelOf(distance, 0).x(), plot.canvas()->height() / 2.0};
}

/// The cells of one named column of a CSV file without quotes.
QByteArrayList columnOf(const QByteArray& file, const QByteArray& name) {
    const QByteArrayList lines = file.trimmed().split('\n');
    const qsizetype column = lines.front().split(',').indexOf(name);
    QByteArrayList cells;
    for (const QByteArray& line : lines.mid(1)) {
        cells.append(line.split(',').value(column));
    }
    return cells;
}

Rows rowsIn(const QByteArray& file) {
    Rows rows;
    for (const QByteArray& name : columnOf(file, "name")) {
        rows.push_back(name.mid(1).toLongLong());
    }
    return rows;
}

void clickRow(const WindowDriver& driver, int row, Qt::KeyboardModifiers modifiers = {}) {
    auto& table = driver.find<QTableView>("pointTable");
    driver.click(*table.viewport(), table.visualRect(table.model()->index(row, 1)).center(), modifiers);
}

Index countOf(const Scene& scene, Body::Role role) {
    return std::ranges::count(scene.bodies, role, &Body::role);
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT
private slots:
    void theWholeLoop() {
        Profile profile;
        WindowDriver driver;
        driver.open(profile.put("cluster.csv", clusterTable(1000, 0.02)));
        QCOMPARE(driver.work().settings.l.kind, DepthRule::Kind::Trim);
        const Index trimmed = driver.fit().fit.descriptor.options.l;
        driver.choose("goal", "Rank unusual rows");
        QVERIFY(driver.fit().fit.descriptor.options.l > trimmed);
        QCOMPARE(driver.label("depthReason"), toQString(driver.fit().fit.depthReason));
        driver.choose("goal", "See the shape");
        QCOMPARE(driver.fit().fit.descriptor.options.l, trimmed);

        auto& histogram = driver.find<HistogramPlot>();
        const int steps = driver.window.document().history().count();
        driver.drag(*histogram.canvas(), {atDistance(histogram, histogram.threshold()), atDistance(histogram, 1.1),
                                          atDistance(histogram, 0.9)});
        const double threshold = driver.fit().fit.threshold;
        QVERIFY(std::abs(threshold - 0.9) < 0.02);
        QCOMPARE(driver.window.document().history().count(), steps + 1);
        const Vector distances = Fitter(driver.work().input->data).fit({}).scores.distances;
        const Rows flagged = pointsWith(1000, [&](Index point) { return distances[point] > threshold; });
        QVERIFY(driver.label("tally").startsWith(QString("%1 of 1,000").arg(flagged.size())));

        const std::vector<int>& classes = driver.fit().data().labels->classes;
        const Rows planted = pointsWith(1000, [&](Index point) { return classes[point] == 1; });
        const double nearest = distances(planted).minCoeff();
        driver.drag(*histogram.canvas(), {atDistance(histogram, nearest - 0.05), atDistance(histogram, nearest + 0.2),
                                          QPointF(histogram.width() + 50, 20)});
        QCOMPARE(driver.selected(), planted);
        QCOMPARE(*driver.find<SceneView>().scene().data.selected, planted);

        driver.exportTo("selected", profile / "selected.csv");
        driver.exportTo("flagged", profile / "flagged.csv");
        driver.exportTo("cleaned", profile / "cleaned.csv");
        driver.exportTo("scores", profile / "scores.csv");
        QCOMPARE(rowsIn(profile.read("selected.csv")), planted);
        QCOMPARE(rowsIn(profile.read("flagged.csv")), flagged);
        const Rows kept = rowsIn(profile.read("cleaned.csv"));
        QCOMPARE(kept, pointsWith(1000, [&](Index point) { return distances[point] <= threshold; }));
        QCOMPARE(columnOf(profile.read("cleaned.csv"), "index").back().toLongLong(), kept.back());
        const QByteArrayList scores = columnOf(profile.read("scores.csv"), "scaling_distance");
        QCOMPARE(scores.size(), 1000);
        for (Index point = 0; point < 1000; ++point) {
            QCOMPARE(scores[point].toDouble(), distances[point]);
        }
    }

    void aClickedPointIsExplainedAndCanBeLeftOut() {
        const Profile profile;
        WindowDriver driver;
        driver.type("lBox", "1");
        auto& view = driver.find<SceneView>();
        const Index point = driver.fit().data().size() - 2;
        driver.click(view, view.pixelOf(view.scene().data.cloud->position(point)));
        QCOMPARE(driver.selected(), Rows({point}));
        const int facet = driver.fit().fit.scores.decidingFacets[point];
        QCOMPARE(view.scene().highlight.facet, facet);
        QVERIFY(view.scene().highlight.rayTo->isApprox(view.scene().data.cloud->position(point)));
        QCOMPARE(driver.label("detailsTitle"), QString("Point %1").arg(point));
        QVERIFY(driver.label("detailsText").contains("outlier"));
        const Contribution most =
            contributions(driver.fit().fit.descriptor, driver.fit().data().points.row(point), facet).front();
        QCOMPARE(driver.cell("detailsTable", 0, 0), toQString(driver.fit().data().columns[most.column]));
        QCOMPARE(driver.cell("detailsTable", 0, 1), coordinateText(driver.fit().data().points(point, most.column)));

        QVERIFY(driver.fit().fit.scores.distances[point] <= 1);
        driver.click("leaveOut");
        QVERIFY(driver.fit().fit.scores.distances[point] > 1);
        QVERIFY(driver.label("tally").contains("1 left out"));
        driver.press(QKeySequence::Undo);
        QVERIFY(driver.fit().fit.scores.distances[point] <= 1);
        driver.press({"Esc"});
        QVERIFY(!driver.find<QWidget>("inspector").isVisible());
    }

    void aFacetShowsThePointsThatItCutsOff() {
        const Profile profile;
        WindowDriver driver;
        auto& view = driver.find<SceneView>();
        driver.click(view, view.pixelOf(*view.scene().center), Qt::AltModifier);
        const Descriptor& descriptor = driver.fit().fit.descriptor;
        const int facet = driver.window.document().selection().facet.value();
        const Vector heights = driver.fit().data().points * descriptor.polytope.normals.row(facet).transpose();
        const Rows outer = pointsWith(
            heights.size(), [&](Index point) { return heights[point] > descriptor.polytope.offsets[facet] - 1e-9; });
        QCOMPARE(std::ssize(*view.scene().highlight.cutOff), descriptor.options.l - 1);
        QCOMPARE(driver.cell("detailsTable", 0, 2), roundedText(descriptor.polytope.normals(facet, 0)));
        driver.click("selectFacetPoints");
        QCOMPARE(driver.selected(), outer);
    }

    void theLassoSelectsWhatItEncloses() {
        const Profile profile;
        WindowDriver driver;
        auto& view = driver.find<SceneView>();
        const QRect box(view.pixelOf(*view.scene().center).toPoint(), QSize(90, 70));
        const QRectF loop(box.topLeft(), box.size());
        driver.click("lassoButton");
        driver.drag(view, {loop.topLeft(), loop.topRight(), loop.bottomRight(), loop.bottomLeft()});
        const PointCloud& cloud = *view.scene().data.cloud;
        const Rows inside =
            pointsWith(cloud.size(), [&](Index point) { return loop.contains(view.pixelOf(cloud.position(point))); });
        QVERIFY(inside.size() > 20);
        QCOMPARE(driver.selected(), inside);
    }

    void theTableSortsAndSharesTheSelection() {
        Profile profile;
        WindowDriver driver(
            {profile.put("small.csv", "a,b,label\n0,0,n\nNA,NA,n\n4,1,n\n1,3,<b>x</b>\n3,4,n\n2,2,n\n")});
        auto& table = driver.find<QTableView>("pointTable");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(table.model()->rowCount(), 0);
        driver.showPage("Table");
        QCOMPARE(table.model()->rowCount(), 5);
        QCOMPARE(driver.cell("pointTable", 4, PointModel::RowColumn), "5");

        const QHeaderView& header = *table.horizontalHeader();
        driver.click(*header.viewport(), QPointF(header.sectionViewportPosition(PointModel::FirstCoordinate) + 20, 8));
        QStringList indices;
        for (int row = 0; row < 5; ++row) {
            indices.append(driver.cell("pointTable", row, PointModel::RowColumn));
        }
        QCOMPARE(indices, QStringList({"0", "3", "5", "4", "2"}));
        const QString tooltip = table.model()->index(1, PointModel::LabelColumn).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tooltip).toPlainText(), "<b>x</b>");

        clickRow(driver, 1);
        QCOMPARE(driver.label("detailsTitle"), "Point 3");
        QCOMPARE(driver.find<QLabel>("detailsText").textFormat(), Qt::PlainText);
        clickRow(driver, 3, Qt::ShiftModifier);
        QCOMPARE(driver.selected(), Rows({2, 3, 4}));
        clickRow(driver, 2, Qt::ControlModifier);
        clickRow(driver, 0, Qt::ControlModifier);
        QCOMPARE(driver.selected(), Rows({0, 2, 3}));
        driver.choose("rowFilter", "Selected");
        QCOMPARE(table.model()->rowCount(), 3);
    }

    void everyThresholdRuleCanBeChosen() {
        Profile profile;
        WindowDriver driver({profile.put("cluster.csv", clusterTable(1000, 0.02))});
        driver.click("thresholdSection");
        driver.choose("thresholdKind", "Boundary, s = 1");
        QCOMPARE(driver.fit().fit.threshold, 1.0);
        driver.choose("thresholdKind", "Share of points");
        driver.type("thresholdValue", "3");
        QCOMPARE(driver.fit().flagged->size(), 30);
        driver.choose("thresholdKind", "False-alarm rate");
        QVERIFY(driver.label("thresholdReason").contains("5%"));
        driver.choose("thresholdKind", "Distance");
        driver.type("thresholdValue", "2");
        driver.chooseFromMenu("layers", "show_threshold_shell");
        QCOMPARE(countOf(driver.find<SceneView>().scene(), Body::Role::ThresholdShell), 1);
        QVERIFY(std::abs(measures(driver.fit().shell).volume / driver.fit().measures.volume - 8) < 1e-6);
    }

    void hiddenPagesCostNothingAndSweepsSetTheSliders() {
        const Profile profile;
        WindowDriver driver;
        auto& depth = driver.find<DepthSweepPlot>();
        auto& count = driver.find<CountSweepPlot>();
        QVERIFY(!depth.hasData() && !count.hasData() && !driver.find<SortedPlot>().hasData());
        driver.showPage("Sorted");
        QCOMPARE(driver.find<SortedPlot>().curve().distances.back(), driver.fit().fit.scores.distances.maxCoeff());

        driver.showPage("Sweeps");
        const double l = depth.table().rows.at(8).front();
        driver.click(*depth.canvas(), {depth.pixelOf(l, 0).x(), 30});
        QCOMPARE(driver.fit().fit.descriptor.options.l, l);
        const double m = count.table().rows.at(4).front();
        driver.click(*count.canvas(), {count.pixelOf(m, 0).x(), 30});
        QCOMPARE(driver.fit().fit.descriptor.options.m, m);

        driver.chooseFromMenu("layers", "show_nested_shells");
        QVERIFY(countOf(driver.find<SceneView>().scene(), Body::Role::NestedShell) >= 3);
    }

    void stabilityReachesThePlotTheColoursAndTheTable() {
        const Profile profile;
        WindowDriver driver;
        const Vector shares = stability(Fitter(driver.work().input->data), driver.work().settings);
        driver.chooseFromMenu("coloring", "colorByStability");
        QVERIFY(*driver.find<SceneView>().scene().data.values == shares);
        driver.showPage("Stability");
        QCOMPARE(driver.find<StabilityPlot>().table().rows.back().back(),
                 static_cast<double>((shares.array() == 1).count()));
        driver.showPage("Table");
        driver.click("showStability");
        QCOMPARE(driver.cell("pointTable", 0, PointModel::StabilityColumn), "100%");
    }

    void labelsGiveAConfusionMatrixThatFollowsTheSettings() {
        Profile profile;
        WindowDriver driver({profile.put("cluster.csv", clusterTable(1000, 0.02))});
        driver.showPage("ROC");
        QCOMPARE(driver.cell("confusion", 0, 1), "20");
        QVERIFY(driver.label("rankingFigures").contains("AUC 1.000"));
        driver.type("lBox", "1");
        QCOMPARE(driver.cell("confusion", 0, 2), countText(20 - std::ssize(pointsOf(driver.fit().flagged))));

        driver.click("labelSection");
        driver.click("fitToClass");
        QCOMPARE(driver.fit().fit.training->points().rows(), 980);
        QCOMPARE(driver.cell("confusion", 0, 1), "20");
        driver.click("fitToClass");
        driver.choose("goal", "See the shape");
        driver.choose("normalClass", "outlier");
        QVERIFY(driver.label("rankingFigures").contains("AUC 0.000"));
    }

    void aSecondFileIsScoredByColumnName() {
        Profile profile;
        WindowDriver driver({profile.put("cluster.csv", clusterTable(500, 0))});
        driver.press({"Ctrl+Shift+O"});
        driver.answerFileDialog(profile.put("lacking.csv", "x,y\n0,0\n"));
        QVERIFY(driver.notice("open").contains("lacking.csv"));
        driver.press({"Ctrl+Shift+O"});
        driver.answerFileDialog(profile.put("fresh.csv", "z,x,y\n0.1,0.2,0.3\n0,9,0\n"));
        QVERIFY(driver.label("tally").contains("second file: 1 of 2"));
        QCOMPARE(driver.find<SceneView>().scene().second.cloud->position(1).x(), 9.0);

        driver.exportTo("second-scores", profile / "scores.csv");
        const Descriptor& descriptor = driver.fit().fit.descriptor;
        const Scores expected = scalingDistances(descriptor.polytope, descriptor.center, Points{{9.0, 0.0, 0.0}});
        QCOMPARE(columnOf(profile.read("scores.csv"), "scaling_distance").back().toDouble(), expected.distances[0]);
        driver.press(QKeySequence::Undo);
        QVERIFY(!driver.find<SceneView>().scene().second.cloud);
    }
};

QTEST_MAIN(TuningTest)
#include "tuning_test.moc"
