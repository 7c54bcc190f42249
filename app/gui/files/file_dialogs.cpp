#include "app/gui/files/file_dialogs.h"

#include "app/document/session_file.h"
#include "core/io/read_formats.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/text.h"

#include <QFileDialog>
#include <QSettings>

namespace rpd {

namespace {

QFileDialog* makeDialog(QWidget& parent, const QString& title, const QStringList& filters, const FileCallback& chosen) {
    auto* dialog = new QFileDialog(&parent, title, QSettings().value("folder").toString());
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, chosen] {
        const std::filesystem::path file = toPath(dialog->selectedFiles().value(0));
        rememberFolder(file);
        chosen(file);
    });
    return dialog;
}

} // namespace

void askForData(QWidget& parent, const QString& title, bool sessions, const FileCallback& chosen) {
    std::vector<ReadFormat> formats = readFormats();
    if (sessions) {
        formats.push_back({"Sessions", {"*" + std::string(sessionExtension)}});
    }
    QStringList filters;
    QStringList everything;
    for (const ReadFormat& format : formats) {
        QStringList patterns;
        for (const std::string& pattern : format.patterns) {
            patterns.append(toQString(pattern));
        }
        filters.append(toQString(format.name) + " (" + patterns.join(u' ') + ")");
        everything += patterns;
    }
    filters.prepend(QFileDialog::tr("All readable files (%1)").arg(everything.join(u' ')));
    filters.append(QFileDialog::tr("All files (*)"));
    QFileDialog* dialog = makeDialog(parent, title, filters, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    openDialog(*dialog);
}

void askWhereToSave(QWidget& parent, const QString& title, const std::filesystem::path& stem,
                    const std::vector<std::string>& extensions, const FileCallback& chosen) {
    QStringList suffixes;
    QStringList filters;
    for (const std::string& extension : extensions) {
        suffixes.append(toQString(extension).mid(1));
        filters.append(suffixes.back().toUpper() + " (*." + suffixes.back() + ")");
    }
    QFileDialog* dialog = makeDialog(parent, title, filters, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixes.front());
    dialog->selectFile(pathText(stem) + u'.' + suffixes.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    openDialog(*dialog);
}

void rememberFolder(const std::filesystem::path& file) {
    QSettings().setValue("folder", QFileInfo(file).absolutePath());
}

std::filesystem::path toPath(const QString& name) {
    return QFileInfo(name).filesystemFilePath();
}

QString pathText(const std::filesystem::path& file) {
    return QFileInfo(file).filePath();
}

} // namespace rpd
