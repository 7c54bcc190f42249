#pragma once

#include "app/document/restore.h"
#include "app/gui/files/launch.h"
#include "app/gui/shell/controller.h"

namespace rpd {

class SaveController;

/// Reads data and sessions in the background and puts them in the document. Whatever goes wrong, what was open stays
/// open. The caller asks about unsaved work first; this asks only about work done while it read.
class Loader : public Controller {
    Q_OBJECT
public:
    Loader(const Context& context, SaveController& saver);

    void open(const Launch& launch);
    /// With default settings, which `adjust` may change.
    void open(const Source& source, const std::function<void(FitSettings&)>& adjust = {});
    /// Opens a session as unsaved work, and then calls `done`.
    void recover(const std::filesystem::path& file, const std::function<void()>& done);
    /// Replaces the data with another reading of its source, and keeps the work.
    void reread(const Source& source);
    void openSecond(const FileSource& source);
    [[nodiscard]] bool busy() const { return lane_.busy(); }

signals:
    void fileOpened(const std::filesystem::path& file);
    /// The user wants to choose the columns of a source that could not be read.
    void columnsAsked(const rpd::Source& source, bool isOpen);

private:
    /// Takes a restored session, and whether it differs from its file.
    using Arrival = std::function<void(Session, bool)>;

    void begin(std::function<void()> chooseColumns = {});
    void readSessionFile(const std::filesystem::path& file, const Arrival& arrive);
    void restoreSession(const SavedSession& saved, const Arrival& arrive, bool altered);
    void offerRemedies(const SavedSession& saved, const Mismatch& mismatch, const Arrival& arrive);
    /// Calls `replace`, which opens another session, unless that would lose work.
    void whenSafe(const std::function<void()>& replace);
    void fail(const QString& message);
    void showSomething();

    SaveController& saver_;
    Lane& lane_;
    /// The work that the user agreed to give up for what is being opened.
    Work givenUp_;
    /// What to offer if the present attempt fails; may be empty.
    std::function<void()> chooseColumns_;
};

} // namespace rpd
