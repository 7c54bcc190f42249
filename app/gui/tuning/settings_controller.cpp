#include "app/gui/tuning/settings_controller.h"

#include "core/analysis/number_text.h"
#include "core/analysis/suggestions.h"
#include "widgets/panels/class_panel.h"
#include "widgets/panels/goal_panel.h"
#include "widgets/panels/method_panel.h"
#include "widgets/panels/section.h"
#include "widgets/panels/slider_panel.h"
#include "widgets/panels/straightening_panel.h"
#include "widgets/panels/text.h"
#include "widgets/panels/threshold_panel.h"

namespace rpd {

namespace {

std::array<SettingsPanel*, 5> panelsOf(const SideBar& side) {
    return {side.goal, side.sliders, side.threshold, side.straightening, side.method};
}

SettingsOutcome outcomeOf(const FitResult& result) {
    const Fit& fit = result.fit;
    const std::vector<std::string> bent = bentColumns(result.data(), fit.placement.straightening);
    QStringList steps;
    if (!bent.empty()) {
        steps << tr("Straightened: %1.")
                     .arg(bent.size() <= 3 ? toQString(inWords(bent)) : countText(std::ssize(bent), "column"));
    }
    if (fit.setAside > 0) {
        steps << tr("The fit passes over %1 with far values.").arg(countText(fit.setAside, "row"));
    }
    return {fit.descriptor.options.m,
            static_cast<int>(fit.descriptor.options.l),
            static_cast<int>(fit.training->points().rows()),
            fit.threshold,
            toQString(fit.depthReason),
            toQString(fit.thresholdReason),
            result.data().columns,
            bent,
            steps.join(u' ')};
}

} // namespace

SettingsController::SettingsController(const Context& context, const SideBar& side) : Controller(context), side_(side) {
    for (const SettingsPanel* panel : panelsOf(side)) {
        connect(panel, &SettingsPanel::edited, this, [this](const QString& action, const FitSettings& settings) {
            document.edit(action, [&](Work& work) { work.settings = settings; });
        });
        connect(panel, &SettingsPanel::dragStarted, &document, &Document::beginGesture);
        connect(panel, &SettingsPanel::dragFinished, &document, &Document::endGesture);
    }
    connect(side.classes, &ClassPanel::chosen, this, &SettingsController::chooseClass);
    connect(commands.reshuffle, &QAction::triggered, side.method, &MethodPanel::reshuffle);
    connect(&document, &Document::workChanged, this, &SettingsController::present);
    connect(&results, &Results::stageChanged, this, &SettingsController::present);
    connect(&results, &Results::fitChanged, this, &SettingsController::present);
    connectHistory();
    side.classSection->hide();
}

void SettingsController::connectHistory() {
    const QUndoStack* history = &document.history();
    const auto tie = [&](QAction* command, auto step, auto possible, auto renamed) {
        // The tool bar keeps the short word, so that its buttons stay where they are.
        command->setIconText(command->iconText());
        command->setEnabled(false);
        connect(command, &QAction::triggered, history, step);
        connect(history, possible, command, &QAction::setEnabled);
        connect(history, renamed, command, [command, verb = command->text()](const QString& action) {
            command->setText(action.isEmpty() ? verb : verb + ": " + action);
        });
    };
    tie(commands.undo, &QUndoStack::undo, &QUndoStack::canUndoChanged, &QUndoStack::undoTextChanged);
    tie(commands.redo, &QUndoStack::redo, &QUndoStack::canRedoChanged, &QUndoStack::redoTextChanged);
    commands.redo->setShortcuts({commands.redo->shortcut(), QKeySequence("Ctrl+Y")});
}

void SettingsController::chooseClass(int normalClass, bool fitToItAlone) {
    document.edit(tr("Choose the normal class"), [&](Work& work) {
        work.normalClass = work.input->data->labels->names.at(normalClass);
        work.settings.normalClass = fitToItAlone ? work.normalClass : std::nullopt;
    });
}

void SettingsController::present() {
    const Work& work = document.work();
    const std::shared_ptr<const Dataset>& data = work.input->data;
    const SettingsOutcome outcome =
        results.fit() ? outcomeOf(*results.fit())
                      : SettingsOutcome{.m = suggestCount(data->dimension(), work.settings.directions),
                                        .trainingSize = static_cast<int>(data->size()),
                                        .columns = data->columns};
    for (SettingsPanel* panel : panelsOf(side_)) {
        panel->present(work.settings, outcome);
    }
    side_.classSection->setVisible(data->labels.has_value());
    if (data->labels) {
        const int usual = results.stage() ? results.stage()->usualClass : 0;
        side_.classes->present(data, chosenNormalClass(work).value_or(usual), work.settings.normalClass.has_value());
    }
}

} // namespace rpd
