#pragma once

#include "app/gui/shell/controller.h"

#include <map>

class QSplitter;
class QToolBar;

namespace rpd {

/// The window for a projector: the whole screen, no bars, large type and thick lines.
class PresentationController : public Controller {
    Q_OBJECT
public:
    PresentationController(const Context& context, QSplitter& plots, QToolBar& tools);

private:
    void enter();
    void leave();
    void magnifyView();
    void offerEscape();

    QToolBar& tools_;
    std::map<QSplitter*, QByteArray> splits_;
    double factor_ = 1;
    /// What puts back each thing that was changed on entering.
    std::vector<std::function<void()>> reversals_;
};

} // namespace rpd
