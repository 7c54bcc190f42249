#include "app/gui/teaching/probe_controller.h"

#include "app/lessons/probe.h"
#include "widgets/scene/scene_view.h"

namespace rpd {

ProbeController::ProbeController(const Context& context, SceneView& view) : Controller(context), view_(view) {
    view.addAnnotator([this](Scene& scene) {
        const FitPtr& fit = results.fit();
        if (place_ && fit && fit->hasScores() && fit->stage->cloud == scene.data.cloud) {
            showProbe(scene, *fit, *place_);
        }
    });
    connect(&view, &SceneView::probeDragged, this, &ProbeController::put);
    connect(commands.probe, &QAction::toggled, this, [this](bool on) {
        if (!on) {
            put({});
        } else if (!place_) {
            const Camera& camera = view_.camera();
            Position place = camera.focus + 0.25 * camera.frame.sides() / camera.zoom;
            place.tail(3 - view_.scene().dimension()).setZero();
            put(place);
            mention(tr("Drag the probe to see its scaling distance and the facet that decides it."));
        }
    });
}

void ProbeController::put(const std::optional<Position>& place) {
    place_ = place;
    commands.probe->setChecked(place.has_value());
    if (place) {
        commands.planes->setChecked(false);
    }
    view_.annotateAgain();
    Q_EMIT moved();
}

} // namespace rpd
