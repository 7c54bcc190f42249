#pragma once

#include "widgets/plots/plot.h"

namespace rpd {

/// A plot with an axis of scaling distances, on which the threshold can be dragged and a range brushed.
class DistancePlot : public Plot {
    Q_OBJECT

public:
    void setThreshold(double threshold);
    [[nodiscard]] double threshold() const { return threshold_; }
    /// The distances of selected points, to be marked. A few thousand are as many as can be told apart.
    void setSelected(std::vector<double> distances);

signals:
    /// At each move of a drag, during which the axis holds still; then once at its end.
    void thresholdDragged(double threshold);
    void thresholdDragFinished();
    /// Both ends count. A brush that reaches the end of the axis takes in all beyond it: `to` is infinite.
    void rangeBrushed(double from, double to, Qt::KeyboardModifiers modifiers);
    /// A click that was no drag.
    void brushCleared();

protected:
    /// `direction` is that of the distance axis.
    DistancePlot(Qt::Orientation direction, QWidget* parent);

    /// Sets the distance axis, unless a drag holds it, and adds the lines, the brush and the marks. The axis shows
    /// distances up to `upper`, and goes on to `beyond` with a place for all the larger ones. It is logarithmic from a
    /// positive `lower`.
    void addDistanceItems(const Theme& colors, double upper, double beyond = 0, double lower = 0);

    void pressed(const QPointF& pixel) override;
    void dragged(const QPointF& pixel) override;
    void released(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] Qt::CursorShape cursorAt(const QPointF& pixel) const override;

private:
    enum class Drag { None, Threshold, Brush };

    [[nodiscard]] QwtAxisId distanceAxis() const;
    [[nodiscard]] double along(const QPointF& pixel) const;
    [[nodiscard]] double distanceAt(const QPointF& pixel) const;
    [[nodiscard]] bool onThreshold(const QPointF& pixel) const;

    Qt::Orientation direction_;
    double threshold_ = 1;
    double lower_ = 0;
    double upper_ = 1;
    double axisEnd_ = 1;
    std::vector<double> selected_;
    Drag drag_ = Drag::None;
    QPointF dragStart_;
    QPointF dragEnd_;
};

} // namespace rpd
