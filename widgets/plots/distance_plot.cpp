#include "widgets/plots/distance_plot.h"

#include "widgets/plots/plot_items.h"

#include <qwt_plot_curve.h>
#include <qwt_plot_marker.h>
#include <qwt_scale_div.h>
#include <qwt_scale_map.h>

#include <QPainter>

#include <cmath>
#include <limits>
#include <set>

namespace rpd {
namespace {

/// In pixels.
constexpr double grabReach = 6;
constexpr double leastBrush = 3;

/// A short stroke at the canvas's edge for each of some distances.
class Rug : public QwtPlotItem {
public:
    Rug(std::vector<double> values, Qt::Orientation direction, const QColor& color)
        : values_(std::move(values)), direction_(direction), color_(color) {
        setZ(40);
    }

    void draw(QPainter* painter, const QwtScaleMap& xMap, const QwtScaleMap& yMap, const QRectF& area) const override {
        const bool horizontal = direction_ == Qt::Horizontal;
        std::set<int> pixels;
        for (const double value : values_) {
            pixels.insert(qRound((horizontal ? xMap : yMap).transform(value)));
        }
        painter->setPen(QPen(color_, pixels.size() < 20 ? 2 : 1));
        for (const int pixel : pixels) {
            painter->drawLine(horizontal ? QLineF(pixel, area.bottom(), pixel, area.bottom() - 11)
                                         : QLineF(area.left(), pixel, area.left() + 11, pixel));
        }
    }

private:
    std::vector<double> values_;
    Qt::Orientation direction_;
    QColor color_;
};

/// A knob on the threshold's line, which shows that it can be dragged.
class Grip : public QwtPlotItem {
public:
    Grip(double value, Qt::Orientation direction, const Theme& colors)
        : value_(value), direction_(direction), colors_(colors) {
        setZ(50);
        setRenderHint(RenderAntialiased);
    }

    void draw(QPainter* painter, const QwtScaleMap& xMap, const QwtScaleMap& yMap, const QRectF& area) const override {
        const bool horizontal = direction_ == Qt::Horizontal;
        QRectF knob({}, horizontal ? QSizeF(7, 20) : QSizeF(20, 7));
        knob.moveCenter(horizontal ? QPointF(xMap.transform(value_), area.center().y())
                                   : QPointF(area.center().x(), yMap.transform(value_)));
        painter->setPen(QPen(colors_.threshold, 1.5));
        painter->setBrush(colors_.background);
        painter->drawRoundedRect(knob, 3, 3);
    }

private:
    double value_;
    Qt::Orientation direction_;
    const Theme& colors_;
};

/// To about a pixel's worth of digits, so that a dragged threshold is a number one would type.
double rounded(double value, double range) {
    const double perUnit = std::pow(10.0, 3 - std::floor(std::log10(range) + 0.7));
    return std::max(std::round(value * perUnit), 1.0) / perUnit;
}

} // namespace

DistancePlot::DistancePlot(Qt::Orientation direction, QWidget* parent) : Plot(parent), direction_(direction) {
    setToolTip(tr("Drag the threshold's line to move it. Drag anywhere else to select the points in a range."));
}

void DistancePlot::setThreshold(double threshold) {
    // Results lag behind a drag, and would pull the line back from under the mouse.
    if (drag_ != Drag::Threshold && threshold != threshold_) {
        threshold_ = threshold;
        refresh();
    }
}

void DistancePlot::setSelected(std::vector<double> distances) {
    if (distances != selected_) {
        selected_ = std::move(distances);
        refresh();
    }
}

void DistancePlot::addDistanceItems(const Theme& colors, double upper, double beyond, double lower) {
    if (drag_ == Drag::None) {
        lower_ = lower;
        upper_ = upper;
        axisEnd_ = std::max(upper, beyond);
    }
    const QString title = direction_ == Qt::Horizontal ? tr("scaling distance s") : tr("distance s");
    setUpAxis(*this, distanceAxis(), lower_ > 0 ? AxisKind::Logarithmic : AxisKind::Linear, {lower_, axisEnd_},
              lower_ > 0 ? tr("%1, on a logarithmic axis").arg(title) : title);
    // No value belongs to the place of those beyond the end.
    QwtScaleDiv division = axisScaleDiv(distanceAxis());
    division.setTicks(QwtScaleDiv::MajorTick, division.bounded(0, upper_).ticks(QwtScaleDiv::MajorTick));
    setAxisScaleDiv(distanceAxis(), division);

    const double line = std::clamp(threshold_, lower_, upper_);
    const double share = lower_ > 0 ? std::log(line / lower_) / std::log(axisEnd_ / lower_) : line / axisEnd_;
    addZone(*this, direction_, {line, axisEnd_}, withOpacity(colors.threshold, 0.05));
    if (threshold_ != 1) {
        addRule(*this, direction_, 1, QPen(colors.descriptor, 1.5, Qt::DashLine, Qt::FlatCap), tr("s = 1"),
                threshold_ < 1);
    }
    QwtPlotMarker* rule = addRule(*this, direction_, line, QPen(colors.threshold, 2),
                                  tr("threshold %1").arg(threshold_, 0, 'g', 4), threshold_ >= 1);
    const double room = (threshold_ >= 1 ? 1 - share : share) * canvas()->width();
    if (direction_ == Qt::Horizontal && room < fontMetrics().horizontalAdvance(rule->label().text()) + 16) {
        // At an end of the axis the label has to change sides, and goes under that of s = 1.
        QwtText label = rule->label();
        label.setText('\n' + label.text());
        label.setBackgroundBrush(Qt::NoBrush);
        rule->setLabel(label);
        rule->setLabelAlignment(Qt::AlignTop | (share > 0.5 ? Qt::AlignLeft : Qt::AlignRight));
    }
    (new Grip(line, direction_, colors))->attach(this);
    if (drag_ == Drag::Brush) {
        addZone(*this, direction_, QwtInterval(distanceAt(dragStart_), distanceAt(dragEnd_)).normalized(),
                withOpacity(colors.selection, 0.14));
    }
    std::vector<double> marks = selected_;
    for (double& mark : marks) {
        mark = mark > upper_ ? (upper_ + 2 * axisEnd_) / 3 : std::max(mark, lower_);
    }
    (new Rug(std::move(marks), direction_, colors.selection))->attach(this);
}

QwtAxisId DistancePlot::distanceAxis() const {
    return direction_ == Qt::Horizontal ? QwtAxis::XBottom : QwtAxis::YLeft;
}

double DistancePlot::along(const QPointF& pixel) const {
    return direction_ == Qt::Horizontal ? pixel.x() : pixel.y();
}

double DistancePlot::distanceAt(const QPointF& pixel) const {
    return std::clamp(invTransform(distanceAxis(), along(pixel)), lower_, axisEnd_);
}

bool DistancePlot::onThreshold(const QPointF& pixel) const {
    return std::abs(transform(distanceAxis(), std::clamp(threshold_, lower_, upper_)) - along(pixel)) <= grabReach;
}

void DistancePlot::pressed(const QPointF& pixel) {
    drag_ = onThreshold(pixel) ? Drag::Threshold : Drag::Brush;
    dragStart_ = dragEnd_ = pixel;
}

void DistancePlot::dragged(const QPointF& pixel) {
    dragEnd_ = pixel;
    if (drag_ == Drag::Threshold) {
        const double distance = std::min(distanceAt(pixel), upper_);
        threshold_ = rounded(distance, lower_ > 0 ? 5 * distance : upper_);
        emit thresholdDragged(threshold_);
    }
    refresh();
}

void DistancePlot::released(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    const QwtInterval range = QwtInterval(distanceAt(dragStart_), distanceAt(pixel)).normalized();
    const bool reachesEnd = range.maxValue() >= upper_ * 0.998;
    const double from = range.minValue() <= lower_ ? 0 : std::min(range.minValue(), upper_);
    const Drag drag = std::exchange(drag_, Drag::None);
    refresh();
    if (drag == Drag::Threshold) {
        emit thresholdDragFinished();
    } else if (std::abs(along(pixel) - along(dragStart_)) < leastBrush) {
        emit brushCleared();
    } else {
        emit rangeBrushed(from, reachesEnd ? std::numeric_limits<double>::infinity() : range.maxValue(), modifiers);
    }
}

Qt::CursorShape DistancePlot::cursorAt(const QPointF& pixel) const {
    return !onThreshold(pixel) ? Qt::CrossCursor : direction_ == Qt::Horizontal ? Qt::SplitHCursor : Qt::SplitVCursor;
}

} // namespace rpd
