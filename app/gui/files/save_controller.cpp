#include "app/gui/files/save_controller.h"

#include "app/document/session_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/recent_files.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/text.h"

#include <QMainWindow>
#include <QMessageBox>

namespace rpd {

SaveController::SaveController(const Context& context, Lane& writer) : Controller(context), writer_(writer) {
    connect(commands.save, &QAction::triggered, this, [this] { save({}); });
    connect(commands.saveAs, &QAction::triggered, this, [this] { saveAs({}); });
    connect(&writer, &Lane::started, this, [this] { notices.withdraw("write"); });
    connect(&writer, &Lane::failed, this, [this](const QString& message) { reportProblem("write", message); });
    connect(&writer, &Lane::interrupted, this, [this] { mention(tr("Writing was cancelled. No file was changed.")); });
    for (QAction* command : {commands.save, commands.saveAs}) {
        command->setEnabled(false);
        connect(&document, &Document::opened, command, [command] { command->setEnabled(true); });
    }
}

void SaveController::beforeClosing(const Then& then) {
    if (!document.ownWorkModified()) {
        then();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Unsaved work"),
                        tr("Save your work on %1 as a session?").arg(toQString(document.ownWork().input->data->name)),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Save);
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            document.takeBack();
            save(then);
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
    openDialog(*question);
}

void SaveController::beforeReplacing(const Then& then) {
    document.takeBack();
    const Work& work = document.work();
    if (work.input && readOptions(work.input->source) == nullptr && document.file().empty() && !work.leftOut &&
        !work.input->original) {
        then();
    } else {
        beforeClosing(then);
    }
}

void SaveController::save(const Then& then) {
    if (document.file().empty()) {
        saveAs(then);
    } else {
        write(document.file(), then);
    }
}

void SaveController::saveAs(const Then& then) {
    const std::filesystem::path stem = document.file().empty()
                                           ? std::filesystem::path(stemOf(*document.work().input))
                                           : std::filesystem::path(document.file()).replace_extension();
    askWhereToSave(window, tr("Save the session"), stem, {std::string(sessionExtension)},
                   [this, then](const std::filesystem::path& file) { write(file, then); });
}

void SaveController::write(const std::filesystem::path& file, const Then& then) {
    if (!isSessionFile(file)) {
        reportProblem("write", tr("The session was not saved as %1. Give it a name that ends in %2.")
                                   .arg(pathText(file.filename()), toQString(sessionExtension)));
        return;
    }
    writer_.submit(
        [file, session = document.session()](const Progress&) {
            writeSession(file, session);
            return session.work;
        },
        [this, file, then](const Work& saved) {
            document.markSaved(saved, file);
            noteRecentFile(file);
            mention(tr("Saved %1").arg(pathText(file)));
            if (then) {
                // The user may have worked on while the file was written.
                beforeClosing(then);
            }
        });
}

std::string stemOf(const Input& input) {
    if (input.file() == nullptr) {
        return "points";
    }
    const std::filesystem::path& file = input.file()->file;
    return (file.extension() == ".gz" ? file.stem().stem() : file.stem()).string();
}

} // namespace rpd
