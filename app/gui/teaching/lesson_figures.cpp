#include "app/gui/teaching/lesson_figures.h"

#include "app/lessons/directions.h"
#include "app/lessons/hull_growth.h"
#include "widgets/panels/point_table.h"
#include "widgets/panels/text.h"
#include "widgets/plots/count_sweep_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/plots/sorted_plot.h"
#include "widgets/scene/scene_view.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QSplitter>
#include <QTabWidget>

namespace rpd {

namespace {

bool showsGrowth(LessonPage page) {
    return page == LessonPage::GrowthByDimension || page == LessonPage::GrowthBySize;
}

} // namespace

LessonFigures::LessonFigures(const Context& context, const WindowLayout& widgets)
    : Controller(context), pages_(widgets.pages), split_(*widgets.plots), sphere_(*widgets.sphere),
      wendel_(new WendelPlot),
      growthPlots_{new GrowthPlot(GrowthPlot::Measure::Facets), new GrowthPlot(GrowthPlot::Measure::Time)},
      growthPage_(new QWidget), sphereLane_(jobs.addLane(tr("Joining the directions"), Lane::Policy::Flowing)),
      chartLane_(jobs.addLane(tr("Measuring for the chart"), Lane::Policy::Latest)),
      descriptorLane_(jobs.addLane(tr("Timing the RPD"), Lane::Policy::Flowing)) {
    auto* row = new QHBoxLayout(growthPage_);
    row->setContentsMargins({});
    for (GrowthPlot* plot : growthPlots_) {
        row->addWidget(plot, 1);
    }
    QTabWidget& tabs = *pages_.tabs;
    tabs.setTabVisible(tabs.addTab(wendel_, tr("Wendel")), false);
    tabs.setTabVisible(tabs.addTab(growthPage_, tr("Growth")), false);
    connect(&results, &Results::fitChanged, this, &LessonFigures::follow);
    connect(widgets.view, &SceneView::painted, this, [this, view = widgets.view] { sphere_.lookFrom(view->camera()); });
    for (const Lane* lane : {&sphereLane_, &chartLane_, &descriptorLane_}) {
        connect(lane, &Lane::failed, this, [this](const QString& message) { reportProblem("lesson", message); });
        connect(lane, &Lane::interrupted, this, [this] {
            // The next fit starts afresh.
            forget();
            wendel_->showMessage(tr("Cancelled."));
        });
    }
}

void LessonFigures::show(LessonPage page, bool sphere) {
    QTabWidget& tabs = *pages_.tabs;
    if (!page_) {
        usersPage_ = tabs.currentIndex();
        usersSplit_ = split_.saveState();
    }
    if (std::exchange(page_, page) != page) {
        forget();
    }
    tabs.setTabVisible(tabs.indexOf(wendel_), page == LessonPage::Wendel);
    tabs.setTabVisible(tabs.indexOf(growthPage_), showsGrowth(page));
    const std::array<QWidget*, 9> widgets = {pages_.histogram, pages_.sorted, pages_.countSweep->parentWidget(),
                                             pages_.ranking,   pages_.table,  wendel_,
                                             growthPage_,      growthPage_,   pages_.histogram};
    tabs.parentWidget()->setVisible(page != LessonPage::None);
    tabs.setCurrentWidget(widgets.at(static_cast<std::size_t>(page)));
    const int lower = showsGrowth(page) ? 58 : page == LessonPage::Histogram ? 25 : 40;
    split_.setSizes({split_.height() * (100 - lower) / 100, split_.height() * lower / 100});
    sphere_.setVisible(sphere);
    follow();
}

void LessonFigures::withdraw() {
    page_.reset();
    forget();
    QTabWidget& tabs = *pages_.tabs;
    tabs.setTabVisible(tabs.indexOf(wendel_), false);
    tabs.setTabVisible(tabs.indexOf(growthPage_), false);
    tabs.setCurrentIndex(usersPage_);
    tabs.parentWidget()->show();
    sphere_.hide();
    split_.restoreState(usersSplit_);
}

void LessonFigures::follow() {
    const FitPtr& result = results.fit();
    if (!page_ || !result) {
        return;
    }
    if (!sphere_.isHidden()) {
        sphereLane_.submit(
            [result](const Progress& progress) {
                return directionFigure(result->fit.descriptor.polytope.normals, progress);
            },
            [this](DirectionFigure figure) { sphere_.present(std::move(figure)); });
    }
    if (page_ == LessonPage::Wendel) {
        followChances(result->data().dimension(), result->fit.descriptor.options.m);
    } else if (showsGrowth(*page_)) {
        followGrowth(result->data(), result->fit.descriptor.options.m);
    }
}

void LessonFigures::followChances(Index dimension, int m) {
    wendel_->markCount(m);
    if (std::exchange(dimension_, dimension) != dimension) {
        wendel_->showMessage(tr("Simulating…"));
        chartLane_.submit(
            [dimension](const Progress& progress) { return unboundedChances(dimension, progress); },
            [this](std::vector<UnboundedChance> chances) { wendel_->setChances(std::move(chances), simulatedSeeds); });
    }
}

void LessonFigures::followGrowth(const Dataset& data, int m) {
    const GrowthAxis axis = page_ == LessonPage::GrowthBySize ? GrowthAxis::Size : GrowthAxis::Dimension;
    const std::vector<GeneratorOptions> plan = growthPlan(axis, data.size(), data.dimension());
    if (size_ != data.size() || dimension_ != data.dimension()) {
        forget();
        size_ = data.size();
        dimension_ = data.dimension();
        growth_.axis = axis;
        plan_ = plan;
        presentGrowth();
        measureHull(0);
    }
    if (std::exchange(m_, m) != m) {
        descriptorLane_.submit([plan, m](const Progress& progress) { return descriptorCosts(plan, m, progress); },
                               [this](std::vector<BodyCost> costs) {
                                   growth_.descriptors = std::move(costs);
                                   presentGrowth();
                               });
    }
}

void LessonFigures::measureHull(std::size_t index) {
    if (index >= plan_.size()) {
        return;
    }
    chartLane_.submit([points = plan_[index]](const Progress& progress) { return hullCost(points, progress); },
                      [this, index](const std::optional<BodyCost>& cost) {
                          if (cost) {
                              growth_.hulls.push_back(*cost);
                              presentGrowth();
                          } else {
                              const auto rest = std::ranges::remove(
                                  std::span(plan_).subspan(index), Shape(plan_[index].shape), &GeneratorOptions::shape);
                              plan_.resize(plan_.size() - rest.size());
                          }
                          measureHull(cost ? index + 1 : index);
                      });
}

void LessonFigures::presentGrowth() {
    for (GrowthPlot* plot : growthPlots_) {
        plot->setGrowth(growth_);
    }
    Q_EMIT growthChanged();
}

void LessonFigures::forget() {
    chartLane_.cancel();
    descriptorLane_.cancel();
    dimension_ = size_ = m_ = 0;
    growth_ = {};
}

} // namespace rpd
