#pragma once

#include "app/gui/shell/controller.h"

namespace rpd {

class SceneView;

/// Adding, dragging and deleting points in the views.
class HandsOnController : public Controller {
    Q_OBJECT
public:
    HandsOnController(const Context& context, SceneView& view);

private:
    /// If not, it puts the tool away and says why.
    [[nodiscard]] bool mayEdit();
    /// Makes the edit once its results are ready, so that the picture never goes blank in between.
    void change(const QString& action, const std::function<void(Work&)>& edit);
    void remove(const std::vector<Index>& points);
    void endGestureIfDone();
    void followDocument();

    Lane& lane_;
    /// The work after the edits that are still on their way.
    Work pending_;
    InputPtr origin_;
    bool applying_ = false;
    bool dropped_ = false;
};

} // namespace rpd
