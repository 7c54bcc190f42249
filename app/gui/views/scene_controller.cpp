#include "app/gui/views/scene_controller.h"

#include "app/gui/tuning/stability_controller.h"
#include "app/gui/views/selection_controller.h"
#include "app/results/by_products.h"
#include "app/results/compose_scene.h"
#include "widgets/panels/text.h"
#include "widgets/scene/scene_view.h"

#include <QLabel>

namespace rpd {

SceneController::SceneController(const Context& context, SceneView& view, QLabel& thinning,
                                 const SelectionController& selection, const StabilityController& stability)
    : Controller(context), view_(view), selection_(selection), stability_(stability),
      shellFollower_(results, jobs,
                     {.title = tr("Nesting shells"), .scores = false, .l = false, .threshold = false, .axes = true},
                     std::bind_front(&SceneController::findShells, this)) {
    connect(&results, &Results::stageChanged, this, [this] { shells_.clear(); });
    for (const auto signal :
         {&Results::stageChanged, &Results::fitChanged, &Results::sketchChanged, &Results::hullChanged}) {
        connect(&results, signal, this, &SceneController::present);
    }
    connect(&document, &Document::selectionChanged, this, &SceneController::present);
    connect(&document, &Document::viewChanged, this, [this] {
        view_.setOptions(document.view().scene);
        shellFollower_.setWanted(document.view().showNestedShells);
        present();
    });
    connect(&selection, &SelectionController::evidenceChanged, this, &SceneController::present);
    connect(&stability, &StabilityController::changed, this, &SceneController::present);
    connect(&shellFollower_, &Follower::expired, this, [this] {
        if (!std::exchange(shells_, {}).empty()) {
            present();
        }
    });

    const auto noteCamera = [this] {
        if (results.stage()) {
            document.noteCamera(view_.camera());
        }
    };
    connect(&view, &SceneView::cameraMoved, this, noteCamera);
    for (const auto& [command, framing] :
         {std::pair(commands.frameAll, Framing::Everything), {commands.frameDescriptor, Framing::Descriptor}}) {
        connect(command, &QAction::triggered, this, [this, framing, noteCamera] {
            view_.frame(framing);
            noteCamera();
        });
    }
    connect(commands.lasso, &QAction::toggled, this,
            [this](bool on) { view_.setTool(on ? SceneView::Tool::Lasso : SceneView::Tool::Turn); });
    connect(&view, &SceneView::thinningChanged, this, [&thinning](Index drawn, Index total) {
        thinning.setText(drawn < total ? tr("Drawing %1 of %2 points").arg(countText(drawn), countText(total))
                                       : QString());
    });
    view.setScene({.caption = tr("Opening…")});
}

void SceneController::setSilhouettes(SilhouettesPtr silhouettes) {
    if (std::exchange(silhouettes_, std::move(silhouettes)) || silhouettes_) {
        present();
    }
}

void SceneController::setVertices(Vertices vertices) {
    if (std::exchange(vertices_, std::move(vertices)).cloud || vertices_.cloud) {
        present();
    }
}

void SceneController::frameAll() {
    Camera camera = framed(view_.scene(), Framing::Everything, view_.camera());
    camera.zoom = std::min(camera.zoom, view_.camera().zoom);
    view_.setCamera(camera);
    document.noteCamera(view_.camera());
}

void SceneController::findShells(Lane& lane, const FitPtr& fit) {
    lane.submit([fit](const Progress& progress) { return nestedShells(*fit, progress); },
                [this](std::vector<Body> shells) {
                    shells_ = std::move(shells);
                    present();
                });
}

void SceneController::present() {
    // The last picture stays until the next data is ready.
    if (!results.stage()) {
        return;
    }
    const bool fresh = view_.scene().data.cloud != results.stage()->cloud;
    const std::optional<Camera> saved = document.session().camera;
    const Camera last = view_.camera();
    view_.setScene(composeScene(
        document.session(), {results.stage(), results.fit(), results.sketch(), results.problem(), results.shownHull(),
                             shells_, stability_.shares(), selection_.evidence().highlight, silhouettes_, vertices_}));
    const StagePtr before = std::exchange(shownStage_, results.stage());
    const bool sameData = before && before->input == shownStage_->input;
    if (fresh && saved && !sameData) {
        view_.setCamera(*saved);
    } else if (fresh && sameData && before->axes == shownStage_->axes &&
               bentColumns(before->data(), before->placement.straightening) ==
                   bentColumns(before->data(), shownStage_->placement.straightening)) {
        // Fitting to a few rows less moves the points but little.
        view_.setCamera(last);
    } else if (fresh && std::holds_alternative<FacetAxes>(shownStage_->axes)) {
        // From here the facet is seen edge on. The zoom leaves room for the axis that runs along the bottom.
        Camera camera = framed(view_.scene(), Framing::Everything, {.azimuth = -90, .elevation = 65});
        camera.zoom = 0.9;
        view_.setCamera(camera);
    } else if (fresh && before && std::holds_alternative<FacetAxes>(before->axes)) {
        view_.setCamera(framed(view_.scene()));
    }
    document.noteCamera(view_.camera());
}

} // namespace rpd
