#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/window_layout.h"

namespace rpd {

/// The side bar's settings, and undo.
class SettingsController : public Controller {
    Q_OBJECT
public:
    SettingsController(const Context& context, const SideBar& side);

private:
    void connectHistory();
    void chooseClass(int normalClass, bool fitToItAlone);
    void present();

    SideBar side_;
};

} // namespace rpd
