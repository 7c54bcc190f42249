#include "app/gui/teaching/presentation_controller.h"

#include "app/gui/shell/cover.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>

namespace rpd {

PresentationController::PresentationController(const Context& context, QSplitter& plots, QToolBar& tools)
    : Controller(context), tools_(tools) {
    // A lesson that ends meanwhile has put the user's own sizes back.
    connect(&document, &Document::lendingEnded, this, [this, &plots] { splits_.erase(&plots); });
    connect(commands.present, &QAction::toggled, this, [this](bool on) {
        on ? enter() : leave();
        magnifyView();
        offerEscape();
    });
    // Queued, so that every other listener has seen the change that this one corrects.
    connect(&document, &Document::viewChanged, this, &PresentationController::magnifyView, Qt::QueuedConnection);
    connect(commands.selectNone, &QAction::enabledChanged, this, &PresentationController::offerEscape);
}

void PresentationController::enter() {
    const QSize screen = window.screen()->size();
    factor_ = std::clamp(std::min(screen.width() / 1280.0, screen.height() / 720.0), 1.15, 3.0);

    // The keys of a hidden menu bar don't work.
    const QList<QAction*> all = commands.findChildren<QAction*>();
    window.addActions(all);
    for (QWidget* bar : std::initializer_list<QWidget*>{window.menuBar(), window.statusBar(), &tools_}) {
        reversals_.emplace_back([cover = std::make_shared<Cover>(*bar)]() mutable { cover.reset(); });
    }
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        splits_[splitter] = splitter->saveState();
    }
    // Widths that were measured in the old type.
    for (QWidget* part : window.centralWidget()->findChildren<QWidget*>()) {
        const int least = part->minimumWidth();
        const int most = part->maximumWidth();
        if (least > 0 && !part->isWindow()) {
            part->setMaximumWidth(most == least ? qRound(factor_ * most) : most);
            part->setMinimumWidth(std::min(part->maximumWidth(), qRound(factor_ * least)));
            reversals_.emplace_back([kept = QPointer(part), least, most] {
                if (kept) {
                    kept->setMinimumWidth(least);
                    kept->setMaximumWidth(most);
                }
            });
        }
    }
    reversals_.emplace_back([this, all, geometry = window.saveGeometry()] {
        for (QAction* command : all) {
            window.removeAction(command);
        }
        window.centralWidget()->setFont({});
        window.showNormal();
        window.restoreGeometry(geometry);
    });
    QFont large;
    large.setPointSizeF(factor_ * window.fontInfo().pointSizeF());
    window.centralWidget()->setFont(large);
    window.showFullScreen();
    // Without a window manager nobody else would give the window the screen's size.
    window.setGeometry(window.screen()->geometry());

    for (const auto& [command, key] :
         {std::pair(commands.nextStep, Qt::Key_Right), {commands.previousStep, Qt::Key_Left}}) {
        reversals_.emplace_back([command, keys = command->shortcuts()] { command->setShortcuts(keys); });
        command->setShortcuts(command->shortcuts() << key);
    }
}

void PresentationController::leave() {
    factor_ = 1;
    for (; !reversals_.empty(); reversals_.pop_back()) {
        reversals_.back()();
    }
    for (const auto& [splitter, state] : std::exchange(splits_, {})) {
        splitter->restoreState(state);
    }
}

void PresentationController::magnifyView() {
    document.changeView([this](ViewSettings& view) { view.scene.magnification = factor_; });
}

void PresentationController::offerEscape() {
    // Esc first clears a selection. Two commands on one key would block each other.
    QList<QKeySequence> keys = {commands.present->shortcut()};
    if (commands.present->isChecked() && !commands.selectNone->isEnabled()) {
        keys.append(Qt::Key_Escape);
    }
    commands.present->setShortcuts(keys);
}

} // namespace rpd
