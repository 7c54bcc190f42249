#pragma once

#include "app/gui/files/file_dialogs.h"

class QMenu;

namespace rpd {

/// Puts a file at the head of the list that is kept between runs.
void noteRecentFile(const std::filesystem::path& file);

/// Makes `menu` list the recent files whenever it opens.
void offerRecentFiles(QMenu& menu, const FileCallback& chosen);

} // namespace rpd
