#include "app/gui/shell/menus.h"

#include "widgets/panels/text.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace rpd {

namespace {

/// Null stands for a separator.
void fill(QWidget& holder, std::initializer_list<QAction*> actions) {
    for (QAction* action : actions) {
        if (action == nullptr) {
            action = new QAction(&holder);
            action->setSeparator(true);
        }
        holder.addAction(action);
    }
}

void fillToolBar(const Commands& commands, const Menus& menus) {
    QToolBar* bar = menus.tools;
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    fill(*bar, {commands.open, menus.samples->menuAction(), commands.generate, nullptr, commands.undo, commands.redo,
                nullptr, commands.sideBySide, commands.overlay, nullptr, menus.coloring->menuAction(),
                menus.layers->menuAction(), commands.frameAll, commands.frameDescriptor, commands.lasso, nullptr,
                menus.lessons->menuAction(), menus.exports->menuAction()});
    for (QAction* action : bar->actions()) {
        if (auto* tool = qobject_cast<QToolButton*>(bar->widgetForAction(action))) {
            tool->setObjectName(action->objectName() + "Button");
            tool->setAccessibleName(action->iconText());
            tool->setPopupMode(QToolButton::InstantPopup);
            // The style leaves no room between the words and a menu's arrow.
            tool->setMinimumWidth(tool->sizeHint().width() + (action->menu() != nullptr ? 14 : 4));
        }
    }
}

} // namespace

Menus arrangeMenus(QMainWindow& window, const Commands& commands) {
    const auto menu = [&](const QString& name, const QString& title, const QString& help) {
        auto* made = new QMenu(title, &window);
        made->setObjectName(name + "Menu");
        made->menuAction()->setObjectName(name);
        made->menuAction()->setToolTip(help);
        return made;
    };
    const Menus menus{
        .tools = window.addToolBar(tr("Tools")),
        .recent = menu("recent", tr("Open &recent"), tr("Open a file again.")),
        .samples = menu("samples", tr("Sa&mples"), tr("Open a ready-made scene.")),
        .coloring = menu("coloring", tr("&Colour"), tr("Choose what the points' colours show.")),
        .layers = menu("layers", tr("&Layers"), tr("Choose what the views draw.")),
        .axisScaling = menu("axisScaling", tr("A&xes"), tr("Keep the axes to one scale, or stretch them.")),
        .theme = menu("theme", tr("&Theme"), tr("Choose light or dark.")),
        .exports = menu("export", tr("E&xport"), tr("Write scores, cleaned data, polytopes and pictures.")),
        .plots = menu("plots", tr("Plo&t"), tr("Save a plot that is on show.")),
        .lessons = menu("lessons", tr("&Lessons"), tr("Learn or teach the method, step by step."))};
    QMenuBar& bar = *window.menuBar();
    fill(*bar.addMenu(tr("&File")),
         {commands.open, menus.recent->menuAction(), menus.samples->menuAction(), commands.generate, commands.paste,
          nullptr, commands.columns, commands.reload, commands.autoReload, nullptr, commands.openSecond,
          commands.closeSecond, nullptr, commands.save, commands.saveAs, nullptr, commands.quit});
    fill(*bar.addMenu(tr("&Edit")), {commands.undo, commands.redo, nullptr, commands.reshuffle, nullptr, commands.lasso,
                                     commands.selectFlagged, commands.selectNone, commands.leaveOut,
                                     commands.putAllBack, nullptr, commands.editPoints, commands.deletePoints});
    fill(*bar.addMenu(tr("&View")),
         {commands.sideBySide, commands.overlay, nullptr, commands.frameAll, commands.frameDescriptor, nullptr,
          menus.coloring->menuAction(), menus.layers->menuAction(), menus.axisScaling->menuAction(),
          commands.largerPoints, commands.smallerPoints, nullptr, commands.probe, commands.planes, nullptr,
          menus.theme->menuAction(), commands.present});
    fill(*menus.exports,
         {nullptr, commands.exportView, commands.copyView, commands.exportAnimation, menus.plots->menuAction()});
    fill(*menus.lessons, {nullptr, commands.openLesson, nullptr, commands.nextStep, commands.previousStep,
                          commands.leaveLesson, nullptr, commands.present});
    bar.addMenu(menus.lessons);
    bar.addMenu(menus.exports);
    fill(*bar.addMenu(tr("&Help")), {commands.manual, commands.shortcuts, commands.about});
    fillToolBar(commands, menus);
    return menus;
}

} // namespace rpd
