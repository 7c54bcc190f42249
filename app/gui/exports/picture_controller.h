#pragma once

#include "app/gui/shell/controller.h"

class QMenu;

namespace rpd {

class Plot;
class SceneView;

/// Where a plot's data is from: the start of its suggested file name, and the files that it must not replace.
struct Origin {
    std::string stem;
    std::vector<std::filesystem::path> files;
};

/// Saves and copies the 3D view and the plots.
class PictureController : public Controller {
    Q_OBJECT
public:
    PictureController(const Context& context, SceneView& view, QMenu& plotMenu, Lane& writer);

    /// Gives a plot its entry in the menu and its context menu.
    void offerExport(Plot& plot, const std::function<Origin()>& origin);

private:
    void askForViewSize();
    void saveView(const std::filesystem::path& file, QSize size);
    void askWhereToSavePlot(Plot& plot, const Origin& origin);
    void addContextMenu(Plot& plot, const std::function<Origin()>& origin);
    /// Reports what `draw` throws.
    void attempt(const std::function<void()>& draw);

    SceneView& view_;
    QMenu& plotMenu_;
    Lane& writer_;
};

} // namespace rpd
