#include "app/gui/files/open_controller.h"

#include "app/gui/files/loader.h"
#include "app/gui/files/recent_files.h"
#include "app/gui/files/save_controller.h"
#include "widgets/panels/column_dialog.h"
#include "widgets/panels/generator_dialog.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/text.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>

namespace rpd {

namespace {

/// Empty unless the content is a local file.
QString fileIn(const QMimeData& content) {
    return content.urls().value(0).toLocalFile();
}

} // namespace

OpenController::OpenController(const Context& context, const Menus& menus, Loader& loader, SaveController& saver)
    : Controller(context), loader_(loader), saver_(saver),
      previewLane_(jobs.addLane(tr("Reading the columns"), Lane::Policy::Latest)) {
    const FileCallback open = std::bind_front(&OpenController::openFile, this);
    connect(commands.open, &QAction::triggered, this, [this, open] { askForData(window, tr("Open"), true, open); });
    offerRecentFiles(*menus.recent, open);
    connect(&loader, &Loader::fileOpened, this, &noteRecentFile);
    connect(commands.generate, &QAction::triggered, this, &OpenController::askWhatToGenerate);
    connect(commands.paste, &QAction::triggered, this,
            [this] { openContent(QGuiApplication::clipboard()->mimeData()); });
    window.setAcceptDrops(true);
    window.installEventFilter(this);

    connect(commands.columns, &QAction::triggered, this,
            [this] { askForColumns(document.work().input->source, true); });
    connect(&loader, &Loader::columnsAsked, this, &OpenController::askForColumns);
    connect(&previewLane_, &Lane::failed, this, [this](const QString& message) { reportProblem("open", message); });
    connect(&document, &Document::opened, &previewLane_, &Lane::cancel);
    connect(commands.openSecond, &QAction::triggered, this, [this] {
        askForData(window, tr("Score a second file"), false,
                   [this](const std::filesystem::path& file) { loader_.openSecond({file}); });
    });
    connect(commands.closeSecond, &QAction::triggered, this,
            [this] { document.edit(tr("Close the second file"), [](Work& work) { work.second = nullptr; }); });
    connect(&document, &Document::workChanged, this, &OpenController::enableCommands);
    enableCommands();
}

bool OpenController::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& content = *drop->mimeData();
    if (content.hasUrls() ? fileIn(content).isEmpty() : !content.hasText()) {
        return false;
    }
    // Accepting a move would tell the other program to delete what it gave.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        openContent(&content);
    }
    return true;
}

void OpenController::openFile(const std::filesystem::path& file) {
    saver_.beforeReplacing([this, file] { loader_.open(Launch{file}); });
}

void OpenController::openSource(const Source& source) {
    saver_.beforeReplacing([this, source] { loader_.open(source); });
}

void OpenController::openContent(const QMimeData* content) {
    if (content != nullptr && !fileIn(*content).isEmpty()) {
        openFile(toPath(fileIn(*content)));
    } else if (content != nullptr && !content->text().isEmpty()) {
        openSource(PastedSource{std::make_shared<const std::string>(content->text().toStdString())});
    } else {
        reportProblem("open", tr("There is no text to paste. Copy some cells in a spreadsheet first."));
    }
}

void OpenController::askWhatToGenerate() {
    auto* dialog = new GeneratorDialog(lastGenerated_, &window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        lastGenerated_ = dialog->options();
        openSource(lastGenerated_);
    });
    openDialog(*dialog);
}

void OpenController::askForColumns(const Source& source, bool isOpen) {
    const auto read = [source](const Progress& progress) {
        const auto* file = std::get_if<FileSource>(&source);
        return file != nullptr ? previewFile(file->file, file->options, progress)
                               : previewPastedCells(*std::get<PastedSource>(source).text, *readOptions(source));
    };
    previewLane_.submit(read, [this, source, isOpen](Preview preview) {
        const auto* file = std::get_if<FileSource>(&source);
        auto* dialog = new ColumnDialog(file != nullptr ? pathText(file->file.filename()) : tr("the pasted cells"),
                                        std::move(preview), *readOptions(source), file != nullptr, &window);
        connect(dialog, &ColumnDialog::labelFileAsked, this, [dialog] {
            askForData(*dialog, tr("Choose the label file"), false,
                       std::bind_front(&ColumnDialog::setLabelFile, dialog));
        });
        connect(dialog, &QDialog::accepted, this, [this, dialog, source, isOpen] {
            const Source chosen = withReadOptions(source, dialog->options());
            if (!isOpen) {
                openSource(chosen);
            } else if (*readOptions(chosen) != *readOptions(source)) {
                loader_.reread(chosen);
            }
        });
        openDialog(*dialog);
    });
}

void OpenController::enableCommands() {
    const Work& work = document.work();
    commands.columns->setEnabled(work.input && readOptions(work.input->source) != nullptr);
    commands.openSecond->setEnabled(work.input != nullptr);
    commands.closeSecond->setEnabled(work.second != nullptr);
}

} // namespace rpd
