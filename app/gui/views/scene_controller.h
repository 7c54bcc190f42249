#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/follower.h"
#include "app/results/silhouettes.h"

class QLabel;

namespace rpd {

class SceneView;
class SelectionController;
class StabilityController;

/// What the 3D views show, and their camera.
class SceneController : public Controller {
    Q_OBJECT
public:
    SceneController(const Context& context, SceneView& view, QLabel& thinning, const SelectionController& selection,
                    const StabilityController& stability);

    void setSilhouettes(SilhouettesPtr silhouettes);
    void setVertices(Vertices vertices);
    /// Takes in everything, and never zooms in.
    void frameAll();

private:
    void findShells(Lane& lane, const FitPtr& fit);
    void present();

    SceneView& view_;
    const SelectionController& selection_;
    const StabilityController& stability_;
    std::vector<Body> shells_;
    Follower shellFollower_;
    SilhouettesPtr silhouettes_;
    Vertices vertices_;
    /// That of the picture on show.
    StagePtr shownStage_;
};

} // namespace rpd
