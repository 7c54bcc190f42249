#include "app/gui/shell/help_controller.h"

#include "app/document/resources.h"
#include "widgets/panels/manual_window.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/text_table.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QMainWindow>
#include <QMessageBox>
#include <QVBoxLayout>

namespace rpd {

HelpController::HelpController(const Context& context) : Controller(context) {
    connect(commands.manual, &QAction::triggered, this, &HelpController::showManual);
    connect(commands.shortcuts, &QAction::triggered, this, &HelpController::showShortcuts);
    connect(commands.about, &QAction::triggered, this, &HelpController::showAbout);
}

void HelpController::showManual() {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(manualFolder(), "tour.md", &window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void HelpController::showShortcuts() {
    TableText text{.headers = {tr("To"), tr("Use")},
                   .rows = {{tr("Turn the view"), tr("Drag, or arrow keys")},
                            {tr("Move the view"), tr("Right or middle drag")},
                            {tr("Zoom"), tr("Wheel, or + and −")},
                            {tr("Select a point or a facet"), tr("Click")},
                            {tr("Select a facet behind points"), tr("Alt+click")},
                            {tr("Select with a lasso"), tr("Shift+drag")},
                            {tr("Select by distance"), tr("Drag on the histogram")},
                            {tr("Add to the selection"), tr("Hold Ctrl")},
                            {tr("Set the threshold"), tr("Drag its line")}}};
    for (const QAction* action : commands.findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty()) {
            text.rows.push_back(
                {action->iconText().remove(u'…'), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(commands.shortcuts->iconText());
    auto* table = new TextTable(dialog);
    describe(*table, "shortcutList", dialog->windowTitle(), commands.shortcuts->statusTip());
    table->present(std::move(text));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(table);
    addDialogButtons(*dialog, *layout)->setStandardButtons(QDialogButtonBox::Close);
    dialog->resize(520, 620);
    openDialog(*dialog);
}

void HelpController::showAbout() {
    QMessageBox::about(
        &window, tr("About RPD Explorer"),
        tr("RPD Explorer %1\n\nShows and tunes Random Polytope Descriptors, the method of Joswig, Kaluba "
           "and Ruff (arXiv:2009.13987), beside the exact convex hull.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace rpd
