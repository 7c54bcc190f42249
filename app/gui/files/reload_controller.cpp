#include "app/gui/files/reload_controller.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/loader.h"
#include "widgets/panels/notice_bar.h"

#include <QMainWindow>
#include <QSettings>

namespace rpd {

ReloadController::ReloadController(const Context& context, Loader& loader) : Controller(context), loader_(loader) {
    calm_.setSingleShot(true);
    calm_.setInterval(std::chrono::milliseconds(300));
    connect(&calm_, &QTimer::timeout, this, &ReloadController::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &calm_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!calm_.isActive()) {
            calm_.start();
        }
    });
    connect(&document, &Document::opened, this, [this] {
        notices.withdraw("reload");
        known_ = document.work().input->stamp;
        watch();
        calm_.start();
    });
    commands.reload->setEnabled(false);
    connect(commands.reload, &QAction::triggered, this, &ReloadController::reload);
    commands.autoReload->setChecked(QSettings().value("autoReload").toBool());
    connect(commands.autoReload, &QAction::triggered, this, [](bool on) { QSettings().setValue("autoReload", on); });
}

void ReloadController::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty()) {
        watcher_.removePaths(watched);
    }
    const FileSource* source = document.work().input->file();
    commands.reload->setEnabled(source != nullptr);
    if (source != nullptr) {
        // Many programs save by putting a new file in the old one's place, which only its folder shows.
        for (const std::filesystem::path& file : source->files()) {
            watcher_.addPaths({pathText(file), pathText(file.parent_path())});
        }
    }
}

void ReloadController::check() {
    const FileSource* source = document.work().input->file();
    if (source == nullptr || fileStamp(*source) == known_) {
        return;
    }
    watch();
    known_ = fileStamp(*source);
    if (std::error_code error; !exists(source->file, error)) {
        offerToLocate(*source);
    } else if (commands.autoReload->isChecked() && !loader_.busy()) {
        reload();
    } else {
        notices.post({"reload",
                      Notice::Tone::Information,
                      tr("%1 has changed on disk.").arg(pathText(source->file.filename())),
                      {{"reloadNow", tr("Reload"), [this] { reload(); }}}});
    }
}

void ReloadController::offerToLocate(const FileSource& source) {
    const QString name = pathText(source.file.filename());
    const auto locate = [=, this] {
        // The offer stands if the dialog is cancelled.
        offerToLocate(source);
        askForData(window, tr("Locate %1").arg(name), false, [=, this](const std::filesystem::path& file) {
            FileSource moved = source;
            moved.file = file;
            loader_.reread(moved);
        });
    };
    notices.post({"reload",
                  Notice::Tone::Information,
                  tr("%1 was moved or deleted. Its points stay open.").arg(name),
                  {{"locateMoved", tr("Locate…"), locate}}});
}

void ReloadController::reload() {
    loader_.reread(document.work().input->source);
}

} // namespace rpd
