#include "app/document/document.h"

#include "app/document/point_edits.h"

#include <utility>

namespace rpd {

class Document::Edit : public QUndoCommand {
public:
    /// Edits with the same `gesture` merge, unless it is −1.
    Edit(Document& document, const QString& action, Work after, int gesture)
        : QUndoCommand(action), document_(document), before_(document.work()), after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.setWork(before_); }
    void redo() override { document_.setWork(after_); }
    [[nodiscard]] int id() const override { return gesture_; }

    [[nodiscard]] const Work& before() const { return before_; }
    [[nodiscard]] const Work& after() const { return after_; }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Work before_;
    Work after_;
    int gesture_;
};

/// A QUndoStack cannot hand its steps to another, so they are noted and later pushed again.
struct Document::Aside {
    struct Step {
        QString action;
        Work before, after;
    };
    Session session;
    std::filesystem::path file;
    int index, cleanIndex;
    std::vector<Step> steps = {};
};

Document::~Document() = default;

Document::Document() {
    constexpr int stepsKept = 200;
    history_.setUndoLimit(stepsKept);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

void Document::open(Session session, std::filesystem::path file) {
    if (std::exchange(aside_, nullptr)) {
        Q_EMIT lendingEnded();
    }
    forgetHistory();
    replace(std::move(session), std::move(file));
}

void Document::lend(Session scene) {
    if (!aside_) {
        Q_EMIT lending();
        aside_ = std::make_unique<Aside>(Aside{session_, file_, history_.index(), history_.cleanIndex()});
        for (int step = 0; step < history_.count(); ++step) {
            const auto& edit = static_cast<const Edit&>(*history_.command(step));
            aside_->steps.push_back({edit.text(), edit.before(), edit.after()});
        }
    }
    forgetHistory();
    replace(std::move(scene), {});
}

void Document::takeBack() {
    const std::unique_ptr<Aside> aside = std::move(aside_);
    if (!aside) {
        return;
    }
    Q_EMIT lendingEnded();
    {
        const QSignalBlocker silence(this);
        forgetHistory();
        if (aside->cleanIndex < 0) {
            history_.resetClean();
        }
        for (const Aside::Step& step : aside->steps) {
            session_.work = step.before;
            history_.push(new Edit(*this, step.action, step.after, -1));
            if (history_.index() == aside->cleanIndex) {
                history_.setClean();
            }
        }
        history_.setIndex(aside->index);
    }
    replace(std::move(aside->session), std::move(aside->file));
}

void Document::replace(Session session, std::filesystem::path file) {
    session_ = std::move(session);
    file_ = std::move(file);
    Q_EMIT workChanged();
    Q_EMIT selectionChanged();
    Q_EMIT viewChanged();
    Q_EMIT statusChanged();
    Q_EMIT opened();
}

void Document::edit(const QString& action, const std::function<void(Work&)>& change) {
    if (!work().input) {
        return;
    }
    Work after = work();
    change(after);
    if (after != work()) {
        history_.push(new Edit(*this, action, std::move(after), inGesture_ ? gestures_ : -1));
    }
}

void Document::beginGesture() {
    if (!std::exchange(inGesture_, true)) {
        ++gestures_;
    }
}

void Document::endGesture() {
    if (std::exchange(inGesture_, false)) {
        Q_EMIT gestureEnded();
    }
}

void Document::select(const Selection& selection) {
    if (selection != session_.selection) {
        session_.selection = selection;
        Q_EMIT selectionChanged();
    }
}

void Document::changeView(const std::function<void(ViewSettings&)>& change) {
    const ViewSettings before = session_.view;
    change(session_.view);
    if (session_.view != before) {
        Q_EMIT viewChanged();
    }
}

void Document::noteCamera(const Camera& camera) {
    session_.camera = camera;
}

bool Document::ownWorkModified() const {
    return aside_ ? aside_->index != aside_->cleanIndex : modified();
}

const Work& Document::ownWork() const {
    return aside_ ? aside_->session.work : work();
}

void Document::forgetHistory() {
    history_.clear();
    // Clearing a stack without steps leaves it as unclean as it was.
    history_.setClean();
}

void Document::markModified() {
    history_.resetClean();
}

void Document::markSaved(const Work& saved, std::filesystem::path file) {
    if (originOf(saved.input) != originOf(work().input)) {
        return;
    }
    file_ = std::move(file);
    if (saved == work()) {
        history_.setClean();
    } else {
        history_.resetClean();
    }
    Q_EMIT statusChanged();
}

void Document::setWork(const Work& work) {
    const bool renumbered = work.input->data->size() != session_.work.input->data->size();
    if (renumbered || (work.second != session_.work.second && selection().secondPoint)) {
        select({});
    }
    const bool otherPoints = work.input != session_.work.input;
    session_.work = work;
    Q_EMIT workChanged();
    if (otherPoints) {
        Q_EMIT statusChanged();
        Q_EMIT opened();
    }
}

} // namespace rpd
