#include "app/gui/shell/commands.h"

namespace rpd {

QAction* Commands::add(const QString& name, const QString& title, const QString& help, const QKeySequence& key) {
    auto* action = new QAction(title, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setStatusTip(help);
    action->setToolTip(key.isEmpty() ? help : help + " (" + key.toString(QKeySequence::NativeText) + ")");
    return action;
}

QAction* Commands::scoped(Scope scope, QAction* command) {
    command->setProperty("scope", static_cast<int>(scope));
    return command;
}

Commands::Scope Commands::scopeOf(const QAction& command) {
    return static_cast<Scope>(command.property("scope").toInt());
}

QAction* Commands::addSwitch(const QString& name, const QString& title, const QString& help, const QKeySequence& key) {
    QAction* action = add(name, title, help, key);
    action->setCheckable(true);
    return action;
}

} // namespace rpd
