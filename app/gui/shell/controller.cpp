#include "app/gui/shell/controller.h"

#include "widgets/panels/notice_bar.h"

#include <QEvent>
#include <QMainWindow>
#include <QStatusBar>

namespace rpd {

namespace {

class VisibilityWatcher : public QObject {
public:
    VisibilityWatcher(std::function<void(bool)> callback, QObject* parent)
        : QObject(parent), callback_(std::move(callback)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
            callback_(event->type() == QEvent::Show);
        }
        return false;
    }

private:
    std::function<void(bool)> callback_;
};

} // namespace

void Controller::watchVisibility(QWidget& widget, std::function<void(bool)> callback) {
    widget.installEventFilter(new VisibilityWatcher(std::move(callback), this));
}

void Controller::reportProblem(const QString& topic, const QString& text) {
    notices.post({topic, Notice::Tone::Problem, text});
}

void Controller::mention(const QString& text) {
    constexpr int milliseconds = 8000;
    window.statusBar()->showMessage(text, milliseconds);
}

} // namespace rpd
