#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/follower.h"
#include "app/results/silhouettes.h"

namespace rpd {

class ClassPanel;
class ProjectionPanel;
class SceneController;
class Section;

/// The axes above 3-d, and what the views show besides the fit: shadows, classes' polytopes and sampled vertices.
class ProjectionController : public Controller {
    Q_OBJECT
public:
    /// `section` holds `panel`, and is hidden up to 3-d.
    ProjectionController(const Context& context, ProjectionPanel& panel, Section& section, ClassPanel& classes,
                         SceneController& scene, Lane& writer);

private:
    void followDocument();
    void chooseClasses(const QStringList& classes);
    void findSilhouettes(Lane& lane, const FitPtr& fit);
    void showSilhouettes(const SilhouettesPtr& found);
    void findVertices(Lane& lane, const FitPtr& fit);
    void showVertices(Vertices found, const QString& status);
    void exportVertices();

    ProjectionPanel& panel_;
    Section& section_;
    ClassPanel& classes_;
    SceneController& scene_;
    Lane& writer_;
    Lane& refineLane_;
    Follower silhouetteFollower_;
    Follower vertexFollower_;
    /// What the followers were last told.
    ViewSettings followed_;
    Vertices vertices_;
    /// Whether the user asked for other bodies, which may not fit the picture.
    bool reframe_ = false;
};

} // namespace rpd
