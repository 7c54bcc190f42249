#pragma once

#include <QStringList>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

class QWidget;

/// Dialogs that return at once, and call back when a file has been chosen. They start in the folder last used.
namespace rpd {

using FileCallback = std::function<void(const std::filesystem::path&)>;

/// For any readable data file, and for a session too if `sessions` is set.
void askForData(QWidget& parent, const QString& title, bool sessions, const FileCallback& chosen);

/// `stem` is the name suggested. A name typed without an extension gets that of the chosen format.
void askWhereToSave(QWidget& parent, const QString& title, const std::filesystem::path& stem,
                    const std::vector<std::string>& extensions, const FileCallback& chosen);

/// Makes the folder of `file` the one in which the next dialog starts.
void rememberFolder(const std::filesystem::path& file);

[[nodiscard]] std::filesystem::path toPath(const QString& name);
[[nodiscard]] QString pathText(const std::filesystem::path& file);

} // namespace rpd
