#include "app/gui/tuning/sweep_controller.h"

#include "app/results/by_products.h"
#include "widgets/panels/text.h"
#include "widgets/plots/count_sweep_plot.h"
#include "widgets/plots/depth_sweep_plot.h"

namespace rpd {

SweepController::SweepController(const Context& context, DepthSweepPlot& depthPlot, CountSweepPlot& countPlot)
    : Controller(context), depthPlot_(depthPlot), countPlot_(countPlot),
      depth_(
          results, jobs,
          {.title = tr("Sweeping ℓ"), .pace = Follower::Pace::AtRest, .scores = false, .l = false, .threshold = false},
          std::bind_front(&SweepController::startDepth, this)),
      count_(results, jobs,
             {.title = tr("Sweeping m"),
              .pace = Follower::Pace::AtRest,
              .scores = false,
              .m = false,
              .threshold = false,
              .axes = true},
             std::bind_front(&SweepController::startCount, this)) {
    watchVisibility(depthPlot, std::bind_front(&Follower::setWanted, &depth_));
    watchVisibility(countPlot, std::bind_front(&Follower::setWanted, &count_));
    connect(&depth_, &Follower::expired, &depthPlot, &Plot::showMessage);
    connect(&count_, &Follower::expired, &countPlot, &Plot::showMessage);
    connect(&results, &Results::hullChanged, &count_, &Follower::renew);
    connect(&results, &Results::fitChanged, this, [this] {
        if (const FitPtr& fit = results.fit()) {
            depthPlot_.setCurrent(fit->fit.descriptor.options.l);
            countPlot_.setCurrent(fit->fit.descriptor.options.m);
        }
    });
    connect(&depthPlot, &SweepPlot::valueChosen, this, [this](qint64 l) {
        document.edit(tr("Change ℓ"),
                      [&](Work& work) { work.settings.l = {DepthRule::Kind::Count, static_cast<double>(l)}; });
    });
    connect(&countPlot, &SweepPlot::valueChosen, this, [this](qint64 m) {
        document.edit(tr("Change m"), [&](Work& work) { work.settings.m = static_cast<int>(m); });
    });
}

void SweepController::startDepth(Lane& lane, const FitPtr& fit) {
    lane.submit([fit](const Progress& progress) { return sweepDepth(fit->data(), fit->fit, truthOf(*fit), progress); },
                [this, size = fit->data().size()](std::vector<DepthSweepStep> steps) {
                    depthPlot_.setSweep(std::move(steps), size);
                });
}

void SweepController::startCount(Lane& lane, const FitPtr& fit) {
    const HullPtr& hull = results.shownHull();
    if (!hull || !hull->hull) {
        countPlot_.showMessage(hull ? toQString(hull->problem) : tr("Waiting for the hull…"));
        return;
    }
    lane.submit(
        [fit, hull](const Progress& progress) {
            return sweepCount(fit->fit, fit->stage->frame, *hull->hull, progress);
        },
        [this](std::vector<CountSweepStep> steps) { countPlot_.setSweep(std::move(steps)); });
}

} // namespace rpd
