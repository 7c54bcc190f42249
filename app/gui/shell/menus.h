#pragma once

#include "app/gui/shell/commands.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace rpd {

/// The menus that controllers fill.
struct Menus {
    QToolBar* tools = nullptr;
    QMenu* recent = nullptr;
    QMenu* samples = nullptr;
    QMenu* coloring = nullptr;
    QMenu* layers = nullptr;
    QMenu* axisScaling = nullptr;
    QMenu* theme = nullptr;
    /// It ends with the pictures, and results go before them.
    QMenu* exports = nullptr;
    QMenu* plots = nullptr;
    /// The lessons go before what it has.
    QMenu* lessons = nullptr;
};

/// Arranges the commands in the window's menu bar and tool bar, and gives the Help menu its effects.
[[nodiscard]] Menus arrangeMenus(QMainWindow& window, const Commands& commands);

} // namespace rpd
