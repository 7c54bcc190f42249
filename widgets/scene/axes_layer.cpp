#include "widgets/scene/axes_layer.h"

#include "widgets/scene/ticks.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace rpd {
namespace {

constexpr int tickFontSize = 11;
constexpr int nameFontSize = 12;
constexpr double labelHeight = 13;
constexpr double tickLength = 4;

double widestLabel(const std::vector<Tick>& marks) {
    const QFontMetricsF metrics(stageFont(tickFontSize));
    double widest = 0;
    for (const Tick& tick : marks) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return widest;
}

ColumnScale scaleOf(const Stage& stage, int axis) {
    return axis < std::ssize(stage.scene.axisScales) ? stage.scene.axisScales[axis] : ColumnScale();
}

double widestLabel(const Stage& stage, int axis) {
    const Extent& frame = stage.camera.frame;
    return widestLabel(ticks(frame.low[axis], frame.high[axis], 8, scaleOf(stage, axis)));
}

/// As many as fit along `line` with their labels apart.
std::vector<Tick> ticksAlong(const QLineF& line, double low, double high, const ColumnScale& scale) {
    const double width = widestLabel(ticks(low, high, std::clamp(line.length() / 36, 2.0, 9.0), scale));
    const double room = std::max(std::abs(line.dx()) / (width + 12), std::abs(line.dy()) / (labelHeight + 4));
    return ticks(low, high, std::min({room, line.length() / 36, 9.0}), scale);
}

void paintLine(QPainter& painter, const QLineF& line, const QColor& color) {
    if (const auto visible = clipped(line, painter.clipBoundingRect())) {
        painter.setPen(QPen(color, 1, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(*visible);
    }
}

/// How far the middle of a label must be from a line, across it, for the label to clear it.
double clearance(const QSizeF& label, const QPointF& outwards) {
    return (std::abs(outwards.x()) * label.width() + std::abs(outwards.y()) * label.height()) / 2;
}

/// An axis from `low` to `high` along `line`, labelled on the side of the unit vector `outwards`.
struct Axis {
    QLineF line;
    QPointF outwards;
    double low = 0, high = 1;
    std::vector<Tick> marks;
};

void paintName(QPainter& painter, const Stage& stage, const Axis& axis, const QString& name, double distance) {
    const QRectF picture = painter.clipBoundingRect();
    if (!picture.contains(axis.line.center())) {
        return;
    }
    QPointF middle = axis.line.center() + axis.outwards * distance;
    // Where long labels leave no room, the name gives way.
    if (middle.x() < picture.left() + labelHeight * 0.3) {
        return;
    }
    painter.save();
    painter.setFont(stageFont(nameFontSize));
    painter.setPen(stage.colors->text);
    middle.setX(std::max(middle.x(), picture.left() + labelHeight * 0.7));
    middle.setY(std::min(middle.y(), picture.bottom() - labelHeight * 0.8));
    painter.translate(middle);
    if (name.size() > 2) {
        const double angle = qRadiansToDegrees(std::atan(axis.line.dy() / axis.line.dx()));
        painter.rotate(std::abs(angle) > 89.9 ? -90 : angle);
    }
    const double room = std::max(axis.line.length(), 90.0);
    painter.drawText(QRectF(-room / 2, -labelHeight, room, 2 * labelHeight), Qt::AlignCenter | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(name, Qt::ElideMiddle, room));
    painter.restore();
}

/// `taken` holds the labels so far, which later ones keep clear of.
void paintAxis(QPainter& painter, const Stage& stage, const Axis& axis, const QString& name, QList<QRectF>& taken) {
    paintLine(painter, axis.line, stage.colors->axis);
    painter.setFont(stageFont(tickFontSize));
    const QFontMetricsF metrics(painter.font());
    double reach = 0;
    for (const Tick& tick : axis.marks) {
        const QPointF foot = axis.line.pointAt((tick.value - axis.low) / (axis.high - axis.low));
        paintLine(painter, {foot, foot + axis.outwards * tickLength}, stage.colors->axis);
        QRectF label(0, 0, metrics.horizontalAdvance(tick.label), labelHeight);
        const double clear = clearance(label.size(), axis.outwards);
        label.moveCenter(foot + axis.outwards * (tickLength + 2 + clear));
        reach = std::max(reach, 2 * clear);
        const auto overlaps = [&label](const QRectF& other) { return other.intersects(label); };
        if (painter.clipBoundingRect().contains(label) && std::ranges::none_of(taken, overlaps)) {
            painter.setPen(stage.colors->mutedText);
            painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, tick.label);
            taken << label.adjusted(-2, 0, 2, 0);
        }
    }
    paintName(painter, stage, axis, name, tickLength + 7 + reach + labelHeight / 2);
}

void paintFlatAxes(QPainter& painter, const Stage& stage) {
    const QRectF area = stage.projection.area();
    const Position low = stage.projection.fromPixel(area.bottomLeft());
    const Position high = stage.projection.fromPixel(area.topRight());
    QList<QRectF> taken;
    for (int index = 0; index < stage.projection.dimension(); ++index) {
        const QLineF line(area.bottomLeft(), index == 0 ? area.bottomRight() : area.topLeft());
        const QPointF across = index == 0 ? QPointF(0, -area.height()) : QPointF(area.width(), 0);
        const Axis axis{line, index == 0 ? QPointF(0, 1) : QPointF(-1, 0), low[index], high[index],
                        ticksAlong(line, low[index], high[index], scaleOf(stage, index))};
        for (const Tick& tick : axis.marks) {
            const QPointF foot = line.pointAt((tick.value - axis.low) / (axis.high - axis.low));
            paintLine(painter, {foot, foot + across}, stage.colors->grid);
        }
        paintAxis(painter, stage, axis, stage.scene.axisNames.value(index), taken);
    }
}

/// The camera's frame as a box, of which the three far walls are drawn.
class Box3d {
public:
    explicit Box3d(const Stage& stage) : projection_(stage.projection), frame_(stage.camera.frame) {
        for (int axis = 0; axis < 3; ++axis) {
            const bool highIsFar = projection_.linear()(2, axis) > 0;
            far_[axis] = highIsFar ? frame_.high[axis] : frame_.low[axis];
            near_[axis] = highIsFar ? frame_.low[axis] : frame_.high[axis];
        }
    }

    /// The line across the box along `axis` through a position.
    [[nodiscard]] QLineF lineAlong(int axis, Position through) const {
        through[axis] = frame_.low[axis];
        const QPointF from = projection_.toPixel(through);
        through[axis] = frame_.high[axis];
        return {from, projection_.toPixel(through)};
    }

    /// The lines on the far walls at which `axis` has `value`.
    [[nodiscard]] std::array<QLineF, 2> gridLines(int axis, double value) const {
        Position through = far_;
        through[axis] = value;
        return {lineAlong((axis + 1) % 3, through), lineAlong((axis + 2) % 3, through)};
    }

    /// Labelled on an edge of the outline: a near edge of the floor, or the leftmost upright.
    [[nodiscard]] Axis axis(int index, const ColumnScale& scale) const {
        const auto edgeNear = [this, index](int other) {
            Position through = far_;
            through[other] = near_[other];
            return lineAlong(index, through);
        };
        const QLineF line = edgeNear(index < 2 ? 1 - index : edgeNear(0).x1() < edgeNear(1).x1() ? 0 : 1);
        QPointF outwards = QPointF(-line.dy(), line.dx()) / std::max(line.length(), 1e-9);
        if (QPointF::dotProduct(outwards, line.center() - projection_.toPixel(frame_.center())) < 0) {
            outwards = -outwards;
        }
        return {line, outwards, frame_.low[index], frame_.high[index],
                ticksAlong(line, frame_.low[index], frame_.high[index], scale)};
    }

private:
    const Projection& projection_;
    const Extent& frame_;
    Position far_, near_;
};

void paintBoxAxes(QPainter& painter, const Stage& stage) {
    const Box3d box(stage);
    const std::array<Axis, 3> axes = {box.axis(0, scaleOf(stage, 0)), box.axis(1, scaleOf(stage, 1)),
                                      box.axis(2, scaleOf(stage, 2))};
    for (int index = 0; index < 3; ++index) {
        std::vector<double> values = {axes.at(index).low, axes.at(index).high};
        std::ranges::transform(axes.at(index).marks, std::back_inserter(values), &Tick::value);
        for (const double value : values) {
            for (const QLineF& line : box.gridLines(index, value)) {
                paintLine(painter, line, stage.colors->grid);
            }
        }
    }
    QList<QRectF> taken;
    for (int index = 0; index < 3; ++index) {
        if (axes.at(index).line.length() > 8) {
            paintAxis(painter, stage, axes.at(index), stage.scene.axisNames.value(index), taken);
        }
    }
}

} // namespace

QMarginsF axesMargins(const Stage& stage) {
    if (!stage.options.showAxes) {
        return {10, 6, 10, 6};
    }
    switch (stage.scene.dimension()) {
    case 1: {
        const double spare = std::max(0.0, (stage.panes.front().picture.height() - 200) / 2);
        return {28, spare + 6, 28, spare + 40};
    }
    case 2:
        // The pane shows more than the frame, and a zoom adds digits.
        return {widestLabel(stage, 1) + 48, 6, 20, 40};
    default:
        return {widestLabel(stage, 2) + 29, 4, std::max(widestLabel(stage, 0), widestLabel(stage, 1)) / 2 + 10, 28};
    }
}

void paintAxes(QPainter& painter, const Stage& stage) {
    if (stage.options.showAxes) {
        (stage.projection.dimension() < 3 ? paintFlatAxes : paintBoxAxes)(painter, stage);
    }
}

} // namespace rpd
