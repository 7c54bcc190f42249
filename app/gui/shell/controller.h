#pragma once

#include "app/gui/shell/commands.h"
#include "app/results/results.h"

class QMainWindow;

namespace rpd {

class NoticeBar;

/// What every controller works with. Each is given its own widgets besides.
struct Context {
    QMainWindow& window;
    NoticeBar& notices;
    Commands& commands;
    Document& document;
    Jobs& jobs;
    Results& results;
};

/// One feature of the window. It turns what the user does into edits, and results into what widgets show.
class Controller : public QObject, protected Context {
    Q_OBJECT
public:
    explicit Controller(const Context& context) : Context(context) {}

protected:
    /// Calls `callback` whenever `widget` appears or disappears.
    void watchVisibility(QWidget& widget, std::function<void(bool)> callback);
    /// Posts a notice that stays until it is closed or replaced.
    void reportProblem(const QString& topic, const QString& text);
    /// Says something in the status bar for a few seconds.
    void mention(const QString& text);
};

} // namespace rpd
