#include "app/gui/teaching/hands_on_controller.h"

#include "app/document/point_edits.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/text.h"
#include "widgets/scene/scene_view.h"

#include <QScopedValueRollback>

namespace rpd {

HandsOnController::HandsOnController(const Context& context, SceneView& view)
    : Controller(context), lane_(jobs.addLane(tr("Editing the points"), Lane::Policy::Flowing)) {
    connect(commands.editPoints, &QAction::toggled, &view, &SceneView::setEditing);
    connect(commands.editPoints, &QAction::triggered, this, [this](bool on) {
        if (on && mayEdit()) {
            mention(
                tr("Drag a point to move it, click beside the points to add one, and right-click one to delete it."));
        }
    });
    connect(&view, &SceneView::newPointAsked, this, [this](const Position& at) {
        change(tr("Add a point"), [&](Work& work) { addPoint(work, results.stage()->valuesAt(at)); });
    });
    connect(&view, &SceneView::pointDragged, this, [this](Index point, const Position& to) {
        if (!mayEdit()) {
            return;
        }
        document.beginGesture();
        change(tr("Move a point"), [&](Work& work) {
            if (point < work.input->data->size()) {
                movePoint(work, point, results.stage()->valuesAt(to));
            }
        });
    });
    connect(&view, &SceneView::pointDropped, this, [this] {
        dropped_ = true;
        endGestureIfDone();
    });
    connect(&view, &SceneView::deletionAsked, this, [this](Index point) { remove({point}); });
    connect(commands.deletePoints, &QAction::triggered, this, [this] { remove(*document.selection().points); });
    for (const auto signal : {&Document::workChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, [this] {
            commands.deletePoints->setEnabled(document.selection().points &&
                                              editableByHand(*document.work().input->data));
        });
    }
    connect(&document, &Document::workChanged, this, &HandsOnController::followDocument);
    connect(&lane_, &Lane::interrupted, this, &HandsOnController::endGestureIfDone);
    connect(&lane_, &Lane::failed, this, [this](const QString& message) {
        reportProblem("edit", message);
        endGestureIfDone();
    });
    commands.deletePoints->setEnabled(false);
    commands.editPoints->setEnabled(false);
}

bool HandsOnController::mayEdit() {
    const bool editable = editableByHand(*document.work().input->data);
    if (!editable) {
        commands.editPoints->setChecked(false);
        reportProblem("edit", tr("Only data of up to 3 dimensions and %1 can be edited by hand.")
                                  .arg(countText(mostEditablePoints, "point")));
    }
    return editable;
}

void HandsOnController::change(const QString& action, const std::function<void(Work&)>& edit) {
    // Until new data is ready, the view still shows the points of the last.
    if (!results.stage() || !mayEdit()) {
        return;
    }
    notices.withdraw("edit");
    Work work = lane_.busy() ? pending_ : document.work();
    try {
        edit(work);
    } catch (const InvalidInput& error) {
        reportProblem("edit", QString::fromUtf8(error.what()));
        return;
    }
    pending_ = work;
    lane_.submit(
        [work, shell = document.view().showThresholdShell](const Progress& progress) -> std::pair<FitPtr, HullPtr> {
            try {
                const FitPtr fit = FitComputer().compute({makeStage(work), work, shell}, progress);
                return {fit, shownHullOf(*fit->stage, progress)};
            } catch (const InvalidInput&) {
                // The edit stands, and the window says why it has no fit, as it does for any other.
                return {};
            }
        },
        [this, action, work](const std::pair<FitPtr, HullPtr>& ready) {
            const QScopedValueRollback own(applying_, true);
            results.expect(ready.first, ready.second);
            document.edit(action, [&](Work& present) { present = work; });
            endGestureIfDone();
        });
}

void HandsOnController::remove(const std::vector<Index>& points) {
    // They are numbered as shown, and an edit that is on its way may number them otherwise.
    if (!lane_.busy()) {
        change(points.size() == 1 ? tr("Delete a point") : tr("Delete points"),
               [&](Work& work) { deletePoints(work, points); });
    }
}

void HandsOnController::endGestureIfDone() {
    if (!lane_.busy() && std::exchange(dropped_, false)) {
        document.endGesture();
    }
}

void HandsOnController::followDocument() {
    if (!applying_) {
        lane_.cancel();
        endGestureIfDone();
    }
    commands.editPoints->setEnabled(true);
    // The tools belong to the data that they were taken up for.
    if (const InputPtr origin = originOf(document.work().input); std::exchange(origin_, origin) != origin) {
        notices.withdraw("edit");
        for (QAction* tool : {commands.editPoints, commands.probe, commands.planes}) {
            tool->setChecked(false);
        }
    }
}

} // namespace rpd
