#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/window_layout.h"
#include "app/lessons/lesson.h"
#include "widgets/lessons/growth_plot.h"

namespace rpd {

class WendelPlot;

/// What a step shows besides the views: a page or a chart under them, and the direction sphere. They follow the fit.
class LessonFigures : public Controller {
    Q_OBJECT
public:
    LessonFigures(const Context& context, const WindowLayout& widgets);

    void show(LessonPage page, bool sphere);
    /// Puts the pages back as the user had them.
    void withdraw();
    [[nodiscard]] const Growth& growth() const { return growth_; }

signals:
    void growthChanged();

private:
    void follow();
    void followChances(Index dimension, int m);
    void followGrowth(const Dataset& data, int m);
    void measureHull(std::size_t index);
    void presentGrowth();
    void forget();

    Pages pages_;
    QSplitter& split_;
    DirectionSphere& sphere_;
    WendelPlot* wendel_;
    std::array<GrowthPlot*, 2> growthPlots_;
    QWidget* growthPage_;
    Lane& sphereLane_;
    Lane& chartLane_;
    Lane& descriptorLane_;

    std::optional<LessonPage> page_;
    int usersPage_ = 0;
    QByteArray usersSplit_;
    /// What the chart was computed for.
    Index dimension_ = 0;
    Index size_ = 0;
    int m_ = 0;
    /// The hulls that are still thought to be within budget.
    std::vector<GeneratorOptions> plan_;
    Growth growth_;
};

} // namespace rpd
