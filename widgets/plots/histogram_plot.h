#pragma once

#include "core/analysis/distribution.h"
#include "widgets/plots/distance_plot.h"

namespace rpd {

/// The histogram of scaling distances, with those beyond its end in a bar of their own.
class HistogramPlot : public DistancePlot {
    Q_OBJECT

public:
    explicit HistogramPlot(QWidget* parent = nullptr);

    /// `second` is a second file's, with the same bins.
    void setHistogram(Histogram histogram, std::optional<Histogram> second = {}, const QString& secondName = {});
    [[nodiscard]] const Histogram& histogram() const { return histogram_; }
    /// For the histograms that are set from now on.
    void setFlaggedCount(Index count);
    void setLogCounts(bool logarithmic);

    [[nodiscard]] PlotTable table() const override;

protected:
    void populate(const Theme& colors) override;

private:
    Histogram histogram_;
    std::optional<Histogram> second_;
    QString secondName_;
    std::optional<Index> flaggedCount_;
    bool logCounts_ = false;
};

} // namespace rpd
