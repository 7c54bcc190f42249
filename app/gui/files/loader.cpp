#include "app/gui/files/loader.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/save_controller.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/text.h"

#include <QMainWindow>

namespace rpd {

namespace {

const QString topic = QStringLiteral("open");

bool hasColumnsToChoose(const Source& source) {
    std::error_code error;
    const auto* file = std::get_if<FileSource>(&source);
    return file != nullptr ? is_regular_file(file->file, error) : readOptions(source) != nullptr;
}

/// The second file in other columns; null if it lacks one of them.
InputPtr matchedAgain(const Input& second, const Dataset& first, const Progress& progress) {
    try {
        return second.file() != nullptr ? loadMatchingInput(*second.file(), first, progress) : nullptr;
    } catch (const InvalidInput&) {
        return nullptr;
    }
}

} // namespace

Loader::Loader(const Context& context, SaveController& saver)
    : Controller(context), saver_(saver), lane_(jobs.addLane(tr("Opening"), Lane::Policy::Latest)) {
    connect(&lane_, &Lane::failed, this, &Loader::fail);
    // What arrived during a lesson would take the place of the work that was set aside.
    for (const auto signal : {&Document::lending, &Document::lendingEnded}) {
        connect(&document, signal, this, [this] { begin(); });
    }
    connect(&lane_, &Lane::interrupted, this, &Loader::showSomething);
}

void Loader::open(const Launch& launch) {
    if (launch.file.empty()) {
        begin();
        Session session = firstScene();
        launch.adjust(session.work.settings);
        document.open(std::move(session));
    } else if (isSessionFile(launch.file)) {
        readSessionFile(launch.file, [this, launch](Session session, bool altered) {
            const FitSettings saved = session.work.settings;
            launch.adjust(session.work.settings);
            document.open(std::move(session), absolute(launch.file));
            if (altered || saved != document.work().settings) {
                document.markModified();
            }
            Q_EMIT fileOpened(document.file());
        });
    } else {
        open(FileSource{launch.file, launch.readOptions}, launch.adjust);
    }
}

void Loader::open(const Source& source, const std::function<void(FitSettings&)>& adjust) {
    begin(hasColumnsToChoose(source) ? [this, source] { Q_EMIT columnsAsked(source, false); }
                                     : std::function<void()>());
    givenUp_ = document.work();
    const auto arrive = [this, adjust](const InputPtr& input) {
        Session session{.work = firstWork(input), .view = document.view()};
        session.view.projection = {};
        session.view.classes = {};
        if (adjust) {
            adjust(session.work.settings);
        }
        document.open(std::move(session));
        if (input->file() != nullptr) {
            Q_EMIT fileOpened(input->file()->file);
        } else if (std::holds_alternative<PastedSource>(input->source)) {
            document.markModified();
        }
    };
    lane_.submit([source](const Progress& progress) { return loadInput(source, progress); },
                 [this, arrive](const InputPtr& input) { whenSafe([=] { arrive(input); }); });
}

void Loader::recover(const std::filesystem::path& file, const std::function<void()>& done) {
    readSessionFile(file, [this, done](Session session, bool) {
        if (std::holds_alternative<EmbeddedSource>(session.work.input->source)) {
            // These points may have been edited by hand, so they must not pass for a sample.
            Input edited = *session.work.input;
            edited.original = session.work.input;
            session.work.input = std::make_shared<const Input>(std::move(edited));
        }
        document.open(std::move(session));
        document.markModified();
        done();
    });
}

void Loader::reread(const Source& source) {
    // Points that were edited by hand are no longer those of any source.
    if (readOptions(document.work().input->source) == nullptr) {
        return;
    }
    begin(hasColumnsToChoose(source) ? [this, source] { Q_EMIT columnsAsked(source, true); } : std::function<void()>());
    const Session start = document.session();
    lane_.submit(
        [source, start](const Progress& progress) {
            Session carried = carriedOver(start, loadInput(source, progress));
            if (start.work.second && !carried.work.second) {
                carried.work.second = matchedAgain(*start.work.second, *carried.work.input->data, progress);
            }
            return carried;
        },
        [this, start](Session carried) {
            const Work before = document.work();
            if (before.input != start.work.input) {
                return;
            }
            const InputPtr input = carried.work.input;
            if (before != start.work || document.selection() != start.selection || document.view() != start.view) {
                // The user worked on while the file was read.
                const InputPtr second = carried.work.second;
                carried = carriedOver(document.session(), input);
                if (before.second == start.work.second) {
                    carried.work.second = second;
                }
            }
            const bool unsaved = document.modified() || !document.file().empty() ||
                                 *readOptions(input->source) != *readOptions(before.input->source);
            document.open(std::move(carried), document.file());
            if (unsaved) {
                document.markModified();
            }
            QStringList losses;
            if (const Index lost = std::ssize(pointsOf(before.leftOut)) - std::ssize(pointsOf(document.work().leftOut));
                lost > 0) {
                losses.append(
                    tr("No longer left out, because the rows have changed: %1.").arg(countText(lost, "point")));
            }
            if (before.second && !document.work().second) {
                losses.append(tr("The second file was closed, because it cannot be read in these columns."));
            }
            if (!losses.empty()) {
                notices.post({topic, Notice::Tone::Information, losses.join(u' ')});
            }
        });
}

void Loader::openSecond(const FileSource& source) {
    begin();
    lane_.submit([source, first = document.work().input](
                     const Progress& progress) { return loadMatchingInput(source, *first->data, progress); },
                 [this](const InputPtr& second) {
                     document.edit(tr("Score a second file"), [&](Work& work) { work.second = second; });
                     const Dataset& data = *second->data;
                     mention(tr("Read %1 from %2; %3 skipped.")
                                 .arg(countText(data.size(), "point"), toQString(data.name),
                                      countText(std::ssize(data.skippedRows), "row")));
                 });
}

void Loader::begin(std::function<void()> chooseColumns) {
    lane_.cancel();
    notices.withdraw(topic);
    chooseColumns_ = std::move(chooseColumns);
}

void Loader::readSessionFile(const std::filesystem::path& file, const Arrival& arrive) {
    begin();
    givenUp_ = document.work();
    lane_.submit([file](const Progress&) { return readSession(file); },
                 [this, arrive](const SavedSession& saved) { restoreSession(saved, arrive, false); });
}

void Loader::restoreSession(const SavedSession& saved, const Arrival& arrive, bool altered) {
    begin();
    lane_.submit([saved](const Progress& progress) { return restore(saved, progress); },
                 [this, saved, arrive, altered](std::variant<Session, Mismatch> outcome) {
                     if (auto* session = std::get_if<Session>(&outcome)) {
                         whenSafe([arrive, restored = *session, altered] { arrive(restored, altered); });
                     } else {
                         offerRemedies(saved, std::get<Mismatch>(outcome), arrive);
                     }
                 });
}

void Loader::offerRemedies(const SavedSession& saved, const Mismatch& mismatch, const Arrival& arrive) {
    const auto locate = [=, this] {
        // The offer stands if the dialog is cancelled.
        offerRemedies(saved, mismatch, arrive);
        askForData(window, tr("Locate %1").arg(pathText(mismatch.file.filename())), false,
                   [=, this](const std::filesystem::path& file) {
                       restoreSession(relocated(saved, mismatch.role, file), arrive, true);
                   });
    };
    const auto overlook = [=, this] { restoreSession(overlooking(saved, mismatch), arrive, true); };
    Notice notice{topic, Notice::Tone::Problem, toQString(mismatch.message()), {{"locate", tr("Locate…"), locate}}};
    if (mismatch.kind == Mismatch::Kind::Changed) {
        notice.offers.push_back({"overlook", tr("Use it as it is"), overlook});
        if (mismatch.role == Mismatch::Role::Data) {
            notice.text += tr(" Using it keeps the settings, but not which rows were selected or left out.");
        }
    } else if (mismatch.role != Mismatch::Role::Data) {
        notice.offers.push_back({"overlook", tr("Do without it"), overlook});
    }
    showSomething();
    notices.post(notice);
}

void Loader::whenSafe(const std::function<void()>& replace) {
    if (std::exchange(givenUp_, {}) == document.work()) {
        replace();
    } else {
        saver_.beforeReplacing(replace);
    }
}

void Loader::fail(const QString& message) {
    Notice notice{topic, Notice::Tone::Problem, message};
    if (chooseColumns_) {
        notice.offers.push_back({"rescueColumns", tr("Choose columns…"), chooseColumns_});
    }
    showSomething();
    notices.post(notice);
}

void Loader::showSomething() {
    if (!document.work().input) {
        document.open(firstScene());
    }
}

} // namespace rpd
