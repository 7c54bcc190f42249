#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/menus.h"

class QMimeData;

namespace rpd {

class Loader;
class SaveController;

/// The ways to bring data in: the dialog, recent files, a drop, the clipboard and generators.
class OpenController : public Controller {
    Q_OBJECT
public:
    OpenController(const Context& context, const Menus& menus, Loader& loader, SaveController& saver);

    /// Both first ask about unsaved work. Without a name, the first scene opens.
    void openFile(const std::filesystem::path& file);
    void openSource(const Source& source);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openContent(const QMimeData* content);
    void askWhatToGenerate();
    void askForColumns(const Source& source, bool isOpen);
    void enableCommands();

    Loader& loader_;
    SaveController& saver_;
    Lane& previewLane_;
    GeneratorOptions lastGenerated_{.size = 2000, .outlierShare = 0.01};
};

} // namespace rpd
