#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/evidence.h"

namespace rpd {

class SceneView;

/// The one selection: how it is made in the views, what explains it, and leaving its points out of the fit.
class SelectionController : public Controller {
    Q_OBJECT
public:
    SelectionController(const Context& context, SceneView& view, Inspector& inspector);

    /// Gives ascending points. It is called on a worker thread.
    using Finder = std::function<std::vector<Index>()>;
    void pick(Finder find, Combination how);
    /// Picks the points whose value lies from `from` to `to`. Ctrl adds them to the selection and Alt removes them.
    void pickRange(const std::shared_ptr<const Vector>& values, double from, double to,
                   Qt::KeyboardModifiers modifiers);
    /// Selects at once, in place of any pick that is under way.
    void select(const Selection& selection);

    [[nodiscard]] const Evidence& evidence() const { return evidence_; }

signals:
    void evidenceChanged();

private:
    void connectView(SceneView& view);
    void connectCommands();
    void changeLeftOut(const QString& action, Combination how);
    void explain();
    void present(Evidence evidence);

    Inspector& inspector_;
    Lane& pickLane_;
    Lane& leaveOutLane_;
    Lane& evidenceLane_;
    /// The selection after the picks so far, for those that wait in line. The pick lane's thread changes it.
    std::shared_ptr<PointList> picked_;
    Evidence evidence_;
};

} // namespace rpd
