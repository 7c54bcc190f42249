#include "app/gui/files/recent_files.h"

#include <QMenu>
#include <QSettings>

namespace rpd {

void noteRecentFile(const std::filesystem::path& file) {
    constexpr qsizetype kept = 10;
    QSettings settings;
    QStringList files = settings.value("recent").toStringList();
    files.removeAll(pathText(file));
    files.prepend(pathText(file));
    settings.setValue("recent", files.mid(0, kept));
    rememberFolder(file);
}

void offerRecentFiles(QMenu& menu, const FileCallback& chosen) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, chosen] {
        menu.clear();
        for (const QString& file : QSettings().value("recent").toStringList()) {
            menu.addAction(QString(file).replace("&", "&&"), &menu, [=] { chosen(toPath(file)); });
        }
        if (menu.isEmpty()) {
            menu.addAction(QMenu::tr("None yet"))->setEnabled(false);
        }
    });
}

} // namespace rpd
