#include "app/gui/files/recovery_controller.h"

#include "app/document/session_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/loader.h"
#include "app/gui/files/save_controller.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

namespace rpd {

namespace {

std::filesystem::path recoveryFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
}

QString dataNameIn(const std::filesystem::path& copy) {
    try {
        const Source source = readSession(copy).data.source;
        if (const auto* file = std::get_if<FileSource>(&source)) {
            return pathText(file->file.filename());
        }
        if (const auto* embedded = std::get_if<EmbeddedSource>(&source)) {
            return toQString(embedded->data->name);
        }
        return std::holds_alternative<PastedSource>(source) ? tr("pasted cells") : tr("generated points");
    } catch (const InvalidInput&) {
        // An attempt to recover it says what is wrong.
        return tr("unknown data");
    }
}

} // namespace

RecoveryController::RecoveryController(const Context& context, Loader& loader, SaveController& saver)
    : Controller(context), loader_(loader), saver_(saver),
      lane_(jobs.addLane(tr("Keeping a recovery copy"), Lane::Policy::Every)) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &RecoveryController::update);
    for (const auto signal :
         {&Document::workChanged, &Document::selectionChanged, &Document::viewChanged, &Document::statusChanged}) {
        connect(&document, signal, this, [this] {
            if (!delay_.isActive()) {
                delay_.start();
            }
        });
    }
    connect(
        &lane_, &Lane::failed, this,
        [this](const QString& message) {
            reportProblem("autosave", tr("Unsaved work would not survive a crash. %1").arg(message));
        },
        Qt::SingleShotConnection);
    connect(&document, &Document::lending, this, [this] {
        if (document.modified()) {
            write();
        }
    });
    offerOrphan();
}

void RecoveryController::finish() {
    delay_.stop();
    discard(std::exchange(slot_, nullptr));
}

void RecoveryController::offerOrphan() {
    const std::shared_ptr<RecoverySlot> orphan = RecoverySlot::claimOrphan(recoveryFolder());
    if (!orphan) {
        return;
    }
    const auto recover = [this, orphan] {
        saver_.beforeReplacing([this, orphan] {
            // The old copy becomes this window's own, so there is no moment without one.
            loader_.recover(orphan->file(), [this, orphan] { discard(std::exchange(slot_, orphan)); });
        });
    };
    const QString when = QFileInfo(orphan->file()).lastModified().toString("yyyy-MM-dd HH:mm");
    lane_.submit([orphan](const Progress&) { return dataNameIn(orphan->file()); },
                 [=, this](const QString& name) {
                     notices.post({"recovery",
                                   Notice::Tone::Information,
                                   tr("RPD Explorer ended without saving the work on %1 of %2.").arg(name, when),
                                   {{"recover", tr("Recover it"), recover},
                                    {"discardRecovery", tr("Discard it"), [this, orphan] { discard(orphan); }}}});
                 });
}

void RecoveryController::update() {
    if (document.lent()) {
        return;
    }
    if (!document.modified()) {
        discard(std::exchange(slot_, nullptr));
        return;
    }
    if (lane_.busy() || document.inGesture()) {
        delay_.start();
        return;
    }
    write();
}

void RecoveryController::write() {
    if (!slot_) {
        slot_ = RecoverySlot::create(recoveryFolder());
    }
    lane_.submit([slot = slot_, session = document.session()](const Progress&) {
        writeSession(slot->file(), session, GeneratedAs::Recipe);
    });
}

void RecoveryController::discard(const std::shared_ptr<RecoverySlot>& slot) {
    // Through the lane, so that it follows a write that is under way.
    if (slot) {
        lane_.submit([slot](const Progress&) { slot->discard(); });
    }
}

} // namespace rpd
