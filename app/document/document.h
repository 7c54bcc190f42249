#pragma once

#include "app/document/session.h"

#include <QObject>
#include <QUndoStack>

namespace rpd {

/// The open session. Every change to it goes through here, whoever makes it; changes to the work can be undone.
class Document : public QObject {
    Q_OBJECT
public:
    Document();
    ~Document() override;

    [[nodiscard]] const Session& session() const { return session_; }
    /// Its input is null until something has been opened.
    [[nodiscard]] const Work& work() const { return session_.work; }
    [[nodiscard]] const Selection& selection() const { return session_.selection; }
    [[nodiscard]] const ViewSettings& view() const { return session_.view; }

    /// Replaces everything and forgets the undo history. `file` is the session file that it belongs to, if any.
    void open(Session session, std::filesystem::path file = {});

    /// Shows a lesson's scene, and sets the user's own session aside with its file and its undo history.
    void lend(Session scene);
    /// Brings back what was set aside, if anything was. Opening something else gives it up, so call this before
    /// asking about unsaved work.
    void takeBack();
    [[nodiscard]] bool lent() const { return aside_ != nullptr; }

    /// One undoable step called `action`, unless nothing changes. The input may change only by an edit of its points.
    void edit(const QString& action, const std::function<void(Work&)>& change);
    /// Edits between these two calls make one step.
    void beginGesture();
    void endGesture();
    [[nodiscard]] bool inGesture() const { return inGesture_; }
    [[nodiscard]] QUndoStack& history() { return history_; }

    void select(const Selection& selection);
    void changeView(const std::function<void(ViewSettings&)>& change);
    /// Records where the user moved the camera.
    void noteCamera(const Camera& camera);

    /// Whether there is work that no file holds. Looking and selecting are no work.
    [[nodiscard]] bool modified() const { return !history_.isClean(); }
    /// During a lesson, these are of the work that was set aside.
    [[nodiscard]] bool ownWorkModified() const;
    [[nodiscard]] const Work& ownWork() const;
    void markModified();
    /// Records that `saved` is now in `file`. The work may have moved on while it was written.
    void markSaved(const Work& saved, std::filesystem::path file);
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

signals:
    /// Another input is in place. It follows the signals for what changed with it.
    void opened();
    /// The user's own session is about to be set aside.
    void lending();
    /// What was set aside is back, or given up.
    void lendingEnded();
    void workChanged();
    void selectionChanged();
    void viewChanged();
    void gestureEnded();
    /// `modified` or `file` changed.
    void statusChanged();

private:
    class Edit;
    struct Aside;
    void replace(Session session, std::filesystem::path file);
    void forgetHistory();
    void setWork(const Work& work);

    Session session_;
    std::filesystem::path file_;
    QUndoStack history_;
    std::unique_ptr<Aside> aside_;
    bool inGesture_ = false;
    int gestures_ = 0;
};

} // namespace rpd
