#include "widgets/plots/histogram_plot.h"

#include "widgets/plots/plot_items.h"

#include <qwt_plot_curve.h>
#include <qwt_plot_histogram.h>
#include <qwt_plot_marker.h>

#include <limits>
#include <numeric>

namespace rpd {
namespace {

/// The bar of the distances beyond the end, and the end of the axis, as shares of the bins' whole length.
constexpr double beyondFrom = 1.025, beyondTo = 1.055, axisEnd = 1.07;

double tallestBar(const Histogram& histogram) {
    return static_cast<double>(
        histogram.counts.empty() ? 0 : std::max(std::ranges::max(histogram.counts), histogram.beyond));
}

/// The part of the histogram within `range`. A bin that an end runs through is cut there.
QVector<QwtIntervalSample> barsWithin(const Histogram& histogram, const QwtInterval& range) {
    QVector<QwtIntervalSample> bars;
    const auto add = [&](Index count, const QwtInterval& part) {
        if (count > 0 && part.width() > 0) {
            bars << QwtIntervalSample(static_cast<double>(count), part);
        }
    };
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        add(histogram.counts[bin], QwtInterval(histogram.edge(bin), histogram.edge(bin + 1)) & range);
    }
    add(histogram.beyond, QwtInterval(histogram.at(beyondFrom), histogram.at(beyondTo)) & range);
    return bars;
}

/// A lone outlier's bar is too low to see, so a dot marks its top.
void markLowBars(QwtPlot& plot, const QVector<QwtIntervalSample>& bars, double tallest, const Theme& colors) {
    QPolygonF tops;
    for (const QwtIntervalSample& bar : bars) {
        if (bar.value < 0.015 * tallest) {
            tops << QPointF(std::midpoint(bar.interval.minValue(), bar.interval.maxValue()), bar.value);
        }
    }
    QwtPlotCurve* dots = addCurve(plot, tops, colors.flagged);
    dots->setStyle(QwtPlotCurve::NoCurve);
    addSymbols(*dots, QwtSymbol::Ellipse, 5, mix(colors.flagged, colors.text, 0.45));
}

} // namespace

HistogramPlot::HistogramPlot(QWidget* parent) : DistancePlot(Qt::Horizontal, parent) {
    setAccessibleName(tr("Histogram of scaling distances"));
}

void HistogramPlot::setHistogram(Histogram histogram, std::optional<Histogram> second, const QString& secondName) {
    histogram_ = std::move(histogram);
    second_ = std::move(second);
    secondName_ = secondName;
    showData();
}

void HistogramPlot::setFlaggedCount(Index count) {
    flaggedCount_ = count;
}

void HistogramPlot::setLogCounts(bool logarithmic) {
    logCounts_ = logarithmic;
    refresh();
}

PlotTable HistogramPlot::table() const {
    PlotTable table{.columns = {"from", "to", "points"}};
    if (second_) {
        table.columns << (secondName_.isEmpty() ? "second_file" : secondName_);
    }
    const std::size_t bins = histogram_.counts.size();
    for (std::size_t bin = 0; bin <= bins; ++bin) {
        const auto count = [bin](const Histogram& of) {
            return static_cast<double>(bin < of.counts.size() ? of.counts[bin] : of.beyond);
        };
        const double to = bin < bins ? histogram_.edge(bin + 1) : std::numeric_limits<double>::infinity();
        table.rows.push_back({bin > 0 ? histogram_.edge(bin) : 0, to, count(histogram_)});
        if (second_) {
            table.rows.back().push_back(count(*second_));
        }
    }
    return table;
}

void HistogramPlot::populate(const Theme& colors) {
    const double upper = histogram_.upper;
    const double tallest = std::max(tallestBar(histogram_), second_ ? tallestBar(*second_) : 0);
    const double floor = setUpCountAxis(*this, tallest, logCounts_);
    const double end = histogram_.at(axisEnd);
    const double cut = std::min(threshold(), upper);
    QVector<QwtIntervalSample> flagged = barsWithin(histogram_, {cut, end});
    // The bin that the threshold runs through may hold no flagged point.
    if (flaggedCount_ && !flagged.empty() && flagged.front().interval.minValue() == cut &&
        std::transform_reduce(flagged.begin() + 1, flagged.end(), 0.0, std::plus(),
                              std::mem_fn(&QwtIntervalSample::value)) == static_cast<double>(*flaggedCount_)) {
        flagged.removeFirst();
    }
    addBars(*this, barsWithin(histogram_, {0, cut}), colors.points)->setBaseline(floor);
    addBars(*this, flagged, colors.flagged)->setBaseline(floor);
    if (!logCounts_) {
        markLowBars(*this, flagged, tallest, colors);
    }
    if (second_) {
        const QString name = fontMetrics().elidedText(secondName_, Qt::ElideMiddle, 200);
        QwtPlotHistogram* bars = addBars(*this, barsWithin(*second_, {0, end}), colors.secondFile, name);
        bars->setBaseline(floor);
        bars->setPen(colors.secondFile, 2);
        bars->setBrush(withOpacity(colors.secondFile, 0.3));
    }
    const Index secondBeyond = second_ ? second_->beyond : 0;
    if (histogram_.beyond + secondBeyond > 0) {
        const QString count = QString::number(histogram_.beyond) + (second_ ? QString(" + %1").arg(secondBeyond) : "");
        auto* label = new QwtPlotMarker;
        label->setValue(end, static_cast<double>(std::max(histogram_.beyond, secondBeyond)));
        label->setLabel(plainText(tr("%1 above %2").arg(count).arg(upper, 0, 'g', 3), colors.text));
        label->setLabelAlignment(Qt::AlignLeft | Qt::AlignTop);
        label->setSpacing(4);
        label->attach(this);
    }
    addDistanceItems(colors, upper, end, histogram_.lower);
}

} // namespace rpd
