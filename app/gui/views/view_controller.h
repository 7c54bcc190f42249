#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/menus.h"

namespace rpd {

/// The menus that choose how results are shown, and the theme.
class ViewController : public Controller {
    Q_OBJECT
public:
    ViewController(const Context& context, const Menus& menus);

private:
    using Change = std::function<void(ViewSettings&)>;

    /// One of several: `action` makes the change, and is ticked whenever that would change nothing.
    void addChoice(QAction* action, const Change& change);
    void addColorings(QMenu& menu);
    void addAxisScalings(QMenu& menu);
    void addSwitches(QMenu& menu);
    void addThemes(QMenu& menu);
    void present();

    /// Each ticks one action to match the view.
    std::vector<std::function<void(ViewSettings)>> tickers_;
};

} // namespace rpd
