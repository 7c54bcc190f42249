#include "app/gui/views/selection_controller.h"

#include "app/results/silhouettes.h"
#include "widgets/scene/points_where.h"
#include "widgets/scene/scene_view.h"

namespace rpd {

namespace {

Combination combinationFor(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::AltModifier)) {
        return Combination::Remove;
    }
    return modifiers.testFlag(Qt::ControlModifier) ? Combination::Add : Combination::Replace;
}

} // namespace

SelectionController::SelectionController(const Context& context, SceneView& view, Inspector& inspector)
    : Controller(context), inspector_(inspector), pickLane_(jobs.addLane(tr("Selecting"), Lane::Policy::Every)),
      leaveOutLane_(jobs.addLane(tr("Leaving points out"), Lane::Policy::Latest)),
      evidenceLane_(jobs.addLane(tr("Explaining the selection"), Lane::Policy::Flowing)) {
    connectView(view);
    connectCommands();
    connect(&document, &Document::selectionChanged, this, &SelectionController::explain);
    connect(&results, &Results::fitChanged, this, &SelectionController::explain);
    connect(&results, &Results::stageChanged, this, [this] {
        pickLane_.cancel();
        leaveOutLane_.cancel();
        explain();
    });
    for (const Lane* lane : {&pickLane_, &leaveOutLane_, &evidenceLane_}) {
        connect(lane, &Lane::failed, this, [this](const QString& message) { reportProblem("selection", message); });
    }
    explain();
}

void SelectionController::connectView(SceneView& view) {
    connect(&view, &SceneView::pointPicked, this, [this](Index point, Qt::KeyboardModifiers modifiers) {
        pick([point] { return std::vector{point}; }, modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)
                                                         ? Combination::Toggle
                                                         : Combination::Replace);
    });
    connect(&view, &SceneView::secondPointPicked, this, [this](Index point) {
        // Without a second file it is a sampled vertex.
        select(document.work().second ? Selection{.secondPoint = point} : Selection());
    });
    connect(&view, &SceneView::facetPicked, this, [this](int facet) {
        const bool ofTheFit = !wantsSilhouettes(document.view(), *document.work().input->data);
        select(ofTheFit ? Selection{.facet = facet} : Selection());
    });
    connect(&view, &SceneView::nothingPicked, this, [this] { select({}); });
    connect(&view, &SceneView::lassoDrawn, this, [this](const Lasso& lasso, Qt::KeyboardModifiers modifiers) {
        pick([stage = results.stage(), lasso] { return pointsInLasso(*stage->cloud, lasso); },
             combinationFor(modifiers));
    });
}

void SelectionController::connectCommands() {
    const auto leaveOut = [this] { changeLeftOut(tr("Leave points out"), Combination::Add); };
    connect(commands.leaveOut, &QAction::triggered, this, leaveOut);
    connect(&inspector_, &Inspector::leaveOutAsked, this, leaveOut);
    connect(&inspector_, &Inspector::putBackAsked, this,
            [this] { changeLeftOut(tr("Put points back"), Combination::Remove); });
    connect(commands.putAllBack, &QAction::triggered, this,
            [this] { document.edit(tr("Put all points back"), [](Work& work) { work.leftOut = nullptr; }); });
    connect(&inspector_, &Inspector::facetAsked, this, [this](int facet) { select({.facet = facet}); });
    connect(&inspector_, &Inspector::facetPointsAsked, this, [this] { select({evidence_.facetPoints}); });
    connect(&inspector_, &Inspector::closeAsked, this, [this] { select({}); });
    connect(commands.selectNone, &QAction::triggered, this, [this] { select({}); });
    connect(commands.selectFlagged, &QAction::triggered, this,
            [this] { select({results.fit() ? results.fit()->flagged : nullptr}); });
}

void SelectionController::pick(Finder find, Combination how) {
    // Until new data is ready, the widgets still show the points of the last.
    if (!results.stage()) {
        return;
    }
    if (!pickLane_.busy()) {
        picked_ = std::make_shared<PointList>(document.selection().points);
    }
    pickLane_.submit([find = std::move(find), how,
                      picked = picked_](const Progress&) { return *picked = combine(*picked, find(), how); },
                     [this](PointList points) { document.select({std::move(points)}); });
}

void SelectionController::pickRange(const std::shared_ptr<const Vector>& values, double from, double to,
                                    Qt::KeyboardModifiers modifiers) {
    if (values) {
        const auto within = [=](Index point) { return (*values)[point] >= from && (*values)[point] <= to; };
        pick([=] { return pointsWhere(values->size(), within); }, combinationFor(modifiers));
    }
}

void SelectionController::select(const Selection& selection) {
    if (results.stage()) {
        pickLane_.cancel();
        document.select(selection);
    }
}

void SelectionController::changeLeftOut(const QString& action, Combination how) {
    const PointList before = document.work().leftOut;
    leaveOutLane_.submit([before, how, points = document.selection().points](
                             const Progress&) { return combine(before, pointsOf(points), how); },
                         [this, action, before](const PointList& after) {
                             if (pointsOf(after).size() != pointsOf(before).size()) {
                                 document.edit(action, [&](Work& work) { work.leftOut = after; });
                             }
                         });
}

void SelectionController::explain() {
    const Selection& selection = document.selection();
    commands.selectNone->setEnabled(!selection.empty());
    commands.leaveOut->setEnabled(selection.points != nullptr);
    commands.putAllBack->setEnabled(document.work().leftOut != nullptr);
    if (selection.empty() || !results.stage()) {
        evidenceLane_.cancel();
        if (!inspector_.isHidden()) {
            present({});
        }
        return;
    }
    evidenceLane_.submit([stage = results.stage(), work = document.work(), fit = results.fit(),
                          selection](const Progress&) { return gatherEvidence(*stage, work, fit.get(), selection); },
                         [this](Evidence evidence) { present(std::move(evidence)); });
}

void SelectionController::present(Evidence evidence) {
    evidence_ = std::move(evidence);
    inspector_.setVisible(!evidence_.details.title.isEmpty());
    inspector_.present(evidence_.details);
    Q_EMIT evidenceChanged();
}

} // namespace rpd
