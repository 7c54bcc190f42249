#include "app/gui/tuning/stability_controller.h"

#include "app/gui/views/selection_controller.h"
#include "app/results/by_products.h"
#include "widgets/plots/stability_plot.h"

namespace rpd {

StabilityController::StabilityController(const Context& context, StabilityPlot& plot, SelectionController& selection)
    : Controller(context), plot_(plot),
      follower_(results, jobs, {.title = tr("Trying other seeds"), .pace = Follower::Pace::AtRest},
                std::bind_front(&StabilityController::compute, this)) {
    watchVisibility(plot, [this](bool) { followNeed(); });
    connect(&document, &Document::viewChanged, this, &StabilityController::followNeed);
    connect(&follower_, &Follower::expired, this, [this](const QString& why) {
        plot_.showMessage(why);
        if (std::exchange(shares_, nullptr)) {
            Q_EMIT changed();
        }
    });
    connect(&plot, &StabilityPlot::rangeBrushed, this,
            [this, &selection](double from, double to, Qt::KeyboardModifiers modifiers) {
                selection.pickRange(shares_, from, to, modifiers);
            });
}

void StabilityController::setListed(bool listed) {
    listed_ = listed;
    followNeed();
}

void StabilityController::compute(Lane& lane, const FitPtr& fit) {
    lane.submit([fit](const Progress& progress) { return stabilityOf(*fit, progress); },
                [this](Stability found) {
                    shares_ = std::move(found.shares);
                    plot_.setCounts(std::move(found.counts));
                    Q_EMIT changed();
                });
}

void StabilityController::followNeed() {
    follower_.setWanted(listed_ || plot_.isVisible() || document.view().colorByStability);
}

} // namespace rpd
