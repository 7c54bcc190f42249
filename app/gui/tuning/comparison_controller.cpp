#include "app/gui/tuning/comparison_controller.h"

#include "app/results/body_figures.h"
#include "core/geometry/hausdorff.h"

namespace rpd {

ComparisonController::ComparisonController(const Context& context, ComparisonPanel& panel)
    : Controller(context), panel_(panel),
      distance_(results, jobs,
                {.title = tr("Measuring the Hausdorff distance"), .pace = Follower::Pace::AtRest, .threshold = false},
                std::bind_front(&ComparisonController::measureDistance, this)) {
    watchVisibility(panel, std::bind_front(&Follower::setWanted, &distance_));
    connect(&distance_, &Follower::expired, this, [this] { hausdorff_.reset(); });
    connect(&results, &Results::hullChanged, &distance_, &Follower::renew);
    connect(&results, &Results::hullChanged, this, &ComparisonController::present);
    connect(&results, &Results::fitChanged, this, &ComparisonController::present);
}

void ComparisonController::measureDistance(Lane& lane, const FitPtr& fit) {
    const HullPtr& hull = results.fullHull();
    if (!hull || !hull->hull || hull->hull->mesh.empty() || fit->mesh.empty() ||
        fit->fit.descriptor.state != State::Bounded) {
        return;
    }
    lane.submit([fit, hull](const Progress&) { return hausdorffDistance(fit->mesh, hull->hull->mesh); },
                [this](double distance) {
                    hausdorff_ = distance;
                    present();
                });
}

void ComparisonController::present() {
    const Dataset& data = *document.work().input->data;
    panel_.present(data.dimension(), results.fullHull() ? figuresOf(*results.fullHull(), data) : BodyFigures(),
                   results.fit() ? figuresOf(*results.fit()) : BodyFigures(), hausdorff_);
}

} // namespace rpd
