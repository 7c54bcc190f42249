#include "app/gui/shell/status_controller.h"

#include "app/gui/files/loader.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/progress_strip.h"
#include "widgets/panels/summary_panel.h"
#include "widgets/panels/text.h"

#include <QMainWindow>

namespace rpd {

StatusController::StatusController(const Context& context, Loader& loader, SummaryPanel& summary,
                                   ProgressStrip& progress)
    : Controller(context) {
    connect(&jobs, &Jobs::progressed, &progress, &ProgressStrip::present);
    connect(&jobs, &Jobs::calmed, &progress, &QWidget::hide);
    connect(&progress, &ProgressStrip::cancelAsked, &jobs, &Jobs::interruptShown);
    connect(&results, &Results::stalled, this, [this](const QString& message) {
        notices.post({"stalled", Notice::Tone::Information, message, {{"resume", tr("Try again"), [this] {
                                                                           results.resume();
                                                                       }}}});
    });
    connect(&summary, &SummaryPanel::columnsAsked, commands.columns, &QAction::trigger);
    connect(&summary, &SummaryPanel::columnWanted, this, [this, &loader](int leftOut) {
        const Input& input = *document.work().input;
        if (const ReadOptions* known = readOptions(input.source)) {
            ReadOptions options = *known;
            options.columns = input.data->columns;
            options.columns.push_back(input.data->leftOut.at(leftOut).name);
            loader.reread(withReadOptions(input.source, options));
        }
    });
    connect(&document, &Document::statusChanged, this, &StatusController::showTitle);
    connect(&document, &Document::opened, this, [this, &summary] {
        const Input& input = *document.work().input;
        summary.present(*input.data, readOptions(input.source) != nullptr);
        notices.withdraw("stalled");
    });
    window.setWindowTitle("RPD Explorer");
}

void StatusController::showTitle() {
    if (const InputPtr& input = document.work().input) {
        QString name = toQString(document.file().empty() ? input->data->name : document.file().filename().string());
        // Qt takes [*] for the place of the mark of unsaved work, unless it is doubled.
        window.setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – RPD Explorer");
        window.setWindowModified(document.modified());
    }
}

} // namespace rpd
