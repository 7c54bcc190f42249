#pragma once

#include "app/gui/shell/controller.h"

#include <QFileSystemWatcher>

namespace rpd {

class Loader;

/// Notices when the open file changes on disk, and reloads it at the user's wish.
class ReloadController : public Controller {
    Q_OBJECT
public:
    ReloadController(const Context& context, Loader& loader);

private:
    void watch();
    void check();
    void offerToLocate(const FileSource& source);
    void reload();

    Loader& loader_;
    QFileSystemWatcher watcher_;
    /// Waits for a writer to finish.
    QTimer calm_;
    /// The state of the files that the user last heard about.
    FileStamp known_;
};

} // namespace rpd
