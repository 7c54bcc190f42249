#include "core/base/errors.h"
#include "tests/widgets/drag.h"
#include "widgets/plots/count_sweep_plot.h"
#include "widgets/plots/depth_sweep_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/plots/ranking_plot.h"
#include "widgets/plots/sorted_plot.h"
#include "widgets/plots/stability_plot.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace rpd;
using namespace rpd::test;

namespace {

const Histogram fourBins{.upper = 4, .counts = {100'000, 40, 0, 7}, .beyond = 2};

void show(Plot& plot) {
    plot.resize(700, 260);
    plot.show();
    QVERIFY(QTest::qWaitForWindowExposed(&plot));
}

/// Through points in the plot's own coordinates.
void drag(Plot& plot, const QList<QPointF>& points) {
    QList<QPoint> path;
    for (const QPointF& point : points) {
        path << plot.pixelOf(point.x(), point.y()).toPoint();
    }
    dragAlong(*plot.canvas(), path);
}

QColor colorAt(Plot& plot, double x, double y) {
    return plot.canvas()->grab().toImage().pixelColor(plot.pixelOf(x, y).toPoint());
}

QByteArray saved(Plot& plot, const QString& name) {
    const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    plot.save(file.filesystemFileName());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Nothing when the SVG is not well formed.
QStringList textsIn(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(ThemeKind::Light); }

    void theThresholdFollowsADrag() {
        HistogramPlot plot;
        plot.setHistogram({.upper = 4, .counts = {50, 50, 50, 50}});
        plot.setThreshold(2);
        show(plot);
        QCOMPARE_GT(colorAt(plot, 2.6, 25).red(), colorAt(plot, 2.6, 25).blue());
        QSignalSpy dragged(&plot, &DistancePlot::thresholdDragged);
        QSignalSpy finished(&plot, &DistancePlot::thresholdDragFinished);
        // A late result must not pull the line back.
        connect(&plot, &DistancePlot::thresholdDragged, this, [&plot] { plot.setThreshold(2); });
        drag(plot, {{2, 20}, {2.5, 20}, {3, 20}});
        QCOMPARE(dragged.size(), 2);
        QCOMPARE(finished.size(), 1);
        QCOMPARE_LT(std::abs(dragged.back().front().toDouble() - 3), 0.02);
        QCOMPARE(plot.threshold(), dragged.back().front().toDouble());
        QCOMPARE_LT(colorAt(plot, 2.6, 25).red(), colorAt(plot, 2.6, 25).blue());
    }

    void aBrushGivesItsRangeAndAClickClearsIt() {
        HistogramPlot plot;
        plot.setHistogram(fourBins);
        show(plot);
        QSignalSpy brushed(&plot, &DistancePlot::rangeBrushed);
        QSignalSpy cleared(&plot, &DistancePlot::brushCleared);
        drag(plot, {{3, 5e4}, {2, 5e4}});
        drag(plot, {{3.5, 5e4}, {4.2, 5e4}});
        drag(plot, {{2, 5e4}});
        QCOMPARE(brushed.size(), 2);
        QCOMPARE_LT(std::abs(brushed[0][0].toDouble() - 2), 0.02);
        QCOMPARE_LT(std::abs(brushed[0][1].toDouble() - 3), 0.02);
        QVERIFY(std::isinf(brushed[1][1].toDouble()));
        QCOMPARE(cleared.size(), 1);
    }

    void theSortedPlotsThresholdMovesUpAndDown() {
        SortedPlot plot;
        plot.setCurve({.ranks = {0, 1, 2, 3}, .distances = {0.2, 0.5, 1.5, 90}}, 3);
        plot.setThreshold(2);
        show(plot);
        drag(plot, {{1, 2}, {1, 1.25}});
        QCOMPARE_LT(std::abs(plot.threshold() - 1.25), 0.03);
        QCOMPARE(saved(plot, "sorted.csv"), "rank,scaling_distance\n0,0.2\n1,0.5\n2,1.5\n3,90\n");
    }

    void aClickOnASweepChoosesTheNearestStep() {
        DepthSweepPlot depth;
        depth.setSweep({{1, State::Bounded, 1}, {10, State::Bounded, 0.5}, {100, State::Empty}}, 200);
        CountSweepPlot count;
        count.setSweep({{1, Band{2, 3, 4}, {1, 2, 3}}, {10, Band{1, 1, 1}, {0, 1, 1}}, {100, {}, {0, 0, 1}}});
        for (SweepPlot* plot : std::initializer_list<SweepPlot*>{&depth, &count}) {
            show(*plot);
            QSignalSpy chosen(plot, &SweepPlot::valueChosen);
            drag(*plot, {{25, 0.5}});
            QCOMPARE(chosen.size(), 1);
            QCOMPARE(chosen.front().front().toLongLong(), 10);
            plot->hide();
        }
    }

    void stabilityBarsSelectTheirPoints() {
        const std::vector<Index> counts = stabilityCounts(Vector{{0, 0, 0.25, 0.75, 1, 1, 1}}, 4);
        QCOMPARE(counts, std::vector<Index>({2, 1, 0, 1, 3}));
        StabilityPlot plot;
        plot.setCounts(counts);
        show(plot);
        QSignalSpy brushed(&plot, &StabilityPlot::rangeBrushed);
        drag(plot, {{0.7, 1}, {0.3, 1}});
        QCOMPARE(brushed.size(), 1);
        QCOMPARE(brushed[0][0].toDouble(), 0.125);
        QCOMPARE(brushed[0][1].toDouble(), 0.875);
    }

    void rankingPlotsMarkTheOperatingPoint() {
        const RankingQuality quality{.curve = {{3, 0.1, 0.75, 0.6}, {0, 1, 1, 0.17}}, .auc = 0.825};
        const Confusion counts{.truePositives = 3, .falsePositives = 2, .falseNegatives = 1, .trueNegatives = 18};
        RankingPlot roc(RankingPlot::Kind::Roc);
        roc.setQuality(quality, counts);
        show(roc);
        QCOMPARE(colorAt(roc, 0.1, 0.75), theme(ThemeKind::Light).threshold);
        QVERIFY(textsIn(saved(roc, "roc.svg")).contains("AUC 0.825"));
        RankingPlot precision(RankingPlot::Kind::PrecisionRecall);
        precision.setQuality(quality, counts);
        show(precision);
        QCOMPARE(colorAt(precision, 0.75, 0.6), theme(ThemeKind::Light).threshold);
    }

    void savesEveryFormatWithoutBeingShown() {
        HistogramPlot plot;
        plot.setHistogram(fourBins);
        QCOMPARE(saved(plot, "a.csv"), "from,to,points\n0,1,100000\n1,2,40\n2,3,0\n3,4,7\n4,inf,2\n");
        QVERIFY(saved(plot, "a.PDF").startsWith("%PDF-"));
        QVERIFY(textsIn(saved(plot, "a.svg")).contains("scaling distance s"));
        const QImage png = QImage::fromData(saved(plot, "a.png"), "PNG");
        const QColor bar = png.pixelColor(png.width() / 5, png.height() / 2);
        QCOMPARE_GT(bar.blue() - bar.red(), 80);
        QVERIFY_THROWS_EXCEPTION(InvalidInput, saved(plot, "a.bmp"));
        plot.showMessage("The polytope is empty.");
        QVERIFY_THROWS_EXCEPTION(InvalidInput, saved(plot, "a.csv"));
    }

    void aLoneOutlierIsVisibleBesideATallBar() {
        HistogramPlot plot;
        plot.setHistogram(fourBins);
        show(plot);
        const QPoint top = plot.pixelOf(3.5, 7).toPoint() - QPoint(0, 1);
        QCOMPARE(plot.canvas()->grab().toImage().pixelColor(top), theme(ThemeKind::Light).flagged);
    }

    void noDotStandsForAnEmptySideOfTheThreshold() {
        HistogramPlot plot;
        plot.setThreshold(3.2);
        plot.setFlaggedCount(0);
        plot.setHistogram({.upper = 4, .counts = {100'000, 40, 0, 7}});
        show(plot);
        const QPoint top = plot.pixelOf(3.6, 7).toPoint() - QPoint(0, 1);
        QCOMPARE_NE(plot.canvas()->grab().toImage().pixelColor(top), theme(ThemeKind::Light).flagged);
    }

    void farDistancesGetALogarithmicAxis() {
        Vector distances = Vector::LinSpaced(1001, 0.5, 1.5);
        QCOMPARE(binsFor(distances, 2).lower, 0);
        distances[0] = 500;
        const Histogram counted = histogram(distances, binsFor(distances, 2));
        Index inside = 0;
        for (std::size_t bin = 0; counted.edge(bin + 1) < 1 + 1e-9; ++bin) {
            inside += counted.counts[bin];
        }
        QVERIFY(counted.lower > 0 && counted.beyond == 0 && inside == 500);

        HistogramPlot plot;
        plot.setThreshold(10);
        plot.setHistogram(counted);
        show(plot);
        QCOMPARE_LT(std::abs(plot.pixelOf(1, 0).x() + plot.pixelOf(100, 0).x() - 2 * plot.pixelOf(10, 0).x()), 1);
        drag(plot, {{10, 20}, {5, 20}, {2.5, 20}});
        QCOMPARE_LT(std::abs(plot.threshold() - 2.5), 0.05);
    }

    void labelsStayText() {
        HistogramPlot plot;
        plot.setHistogram(fourBins, fourBins, "<b>x</b>");
        QVERIFY(textsIn(saved(plot, "a.svg")).contains("<b>x</b>"));
        plot.setHistogram(fourBins, fourBins, "=1+1");
        const QByteArray header = saved(plot, "a.csv").split('\n').front();
        QVERIFY(header.contains("'=1+1"));
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
