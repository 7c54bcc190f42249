#pragma once

#include "app/gui/shell/controller.h"

namespace rpd {

/// The Help menu: the manual, the list of keys, and what the program is.
class HelpController : public Controller {
    Q_OBJECT
public:
    explicit HelpController(const Context& context);

private:
    void showManual();
    void showShortcuts();
    void showAbout();
};

} // namespace rpd
