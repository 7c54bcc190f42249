#include "app/gui/teaching/lesson_controller.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/teaching/planes_controller.h"
#include "app/gui/teaching/probe_controller.h"
#include "app/lessons/quantities.h"
#include "widgets/lessons/lesson_text.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/parts.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>

#include <format>

namespace rpd {

LessonController::LessonController(const Context& context, QMenu& menu, const WindowLayout& widgets,
                                   PlanesController& planes, ProbeController& probe)
    : Controller(context), panel_(*widgets.lesson), planes_(planes), probe_(probe), figures_(context, widgets),
      stepLane_(jobs.addLane(tr("Setting up the lesson"), Lane::Policy::Latest)),
      numberLane_(jobs.addLane(tr("Finding the lesson's numbers"), Lane::Policy::Flowing)) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { listLessons(menu); }, Qt::SingleShotConnection);
    connect(commands.openLesson, &QAction::triggered, this, [this] {
        auto* dialog = new QFileDialog(&window, tr("Open a lesson"), {}, tr("Lessons (*.json)"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { open(toPath(file)); });
        openDialog(*dialog);
    });
    connect(commands.nextStep, &QAction::triggered, this, [this] {
        // Outside a lesson a clicker's keys would move a slider, so only the button ends one.
        if (wanted_->step + 1 < std::ssize(wanted_->lesson->steps) || following()) {
            next();
        }
    });
    connect(commands.previousStep, &QAction::triggered, this, &LessonController::back);
    connect(commands.leaveLesson, &QAction::triggered, &document, &Document::takeBack);
    connect(&panel_, &LessonPanel::nextAsked, this, &LessonController::next);
    connect(&panel_, &LessonPanel::backAsked, commands.previousStep, &QAction::trigger);
    connect(&panel_, &LessonPanel::leaveAsked, commands.leaveLesson, &QAction::trigger);
    connect(&document, &Document::lendingEnded, this, &LessonController::close);

    connect(&results, &Results::fitChanged, this, &LessonController::findNumbers);
    connect(&results, &Results::hullChanged, this, &LessonController::findNumbers);
    connect(&probe, &ProbeController::moved, this, &LessonController::findNumbers);
    connect(&figures_, &LessonFigures::growthChanged, this, &LessonController::findNumbers);
    for (const Lane* lane : {&stepLane_, &numberLane_}) {
        connect(lane, &Lane::failed, this, [this](const QString& message) { reportProblem("lesson", message); });
    }
    // A lesson needs work to set aside.
    menu.setEnabled(false);
    connect(&document, &Document::opened, &menu, [&menu] { menu.setEnabled(true); });
    enableCommands();
}

void LessonController::listLessons(QMenu& menu) {
    QAction* first = menu.actions().front();
    int number = 0;
    for (const std::filesystem::path& file : shippedLessons()) {
        QString title = pathText(file.filename());
        try {
            title = readLesson(file).title;
        } catch (const InvalidInput& error) {
            reportProblem("lesson", QString::fromUtf8(error.what()));
        }
        ++number;
        QAction* command = commands.add(QString("lesson%1").arg(number),
                                        QString("&%1  %2").arg(QString::number(number), title.replace("&", "&&")),
                                        tr("Start this lesson. Your work comes back when you leave it."));
        connect(command, &QAction::triggered, this, [this, file] { open(file); });
        menu.insertAction(first, command);
    }
}

void LessonController::open(const std::filesystem::path& file) {
    wanted_ = shown_;
    stepLane_.submit([file](const Progress&) { return std::make_shared<const Lesson>(readLesson(file)); },
                     [this, file](std::shared_ptr<const Lesson> lesson) { goTo({file, std::move(lesson)}); });
}

void LessonController::next() {
    if (wanted_->step + 1 < std::ssize(wanted_->lesson->steps)) {
        goTo({wanted_->file, wanted_->lesson, wanted_->step + 1});
    } else if (const auto file = following()) {
        open(*file);
    } else {
        document.takeBack();
    }
}

void LessonController::back() {
    if (wanted_->step > 0) {
        goTo({wanted_->file, wanted_->lesson, wanted_->step - 1});
    }
}

void LessonController::goTo(const Place& place) {
    notices.withdraw("lesson");
    wanted_ = place;
    stepLane_.submit(
        [place](const Progress& progress) {
            try {
                return sessionOf(place.lesson->steps[place.step], progress);
            } catch (const InvalidInput& error) {
                throw InvalidInput(std::format("{}, step {}: {}", place.file.string(), place.step + 1, error.what()));
            }
        },
        [this, place](Session session) { arrive(place, std::move(session)); });
}

void LessonController::arrive(const Place& place, Session session) {
    const LessonStep& step = place.lesson->steps[place.step];
    const int steps = static_cast<int>(place.lesson->steps.size());
    shown_ = place;
    numberLane_.cancel();
    const QString onward = place.step + 1 < steps ? tr("Next") : following() ? tr("Next lesson") : tr("Finish");
    panel_.present(place.lesson->title, place.step, steps, step.text, onward);
    panel_.show();

    session.view.scene.magnification = document.view().scene.magnification;
    document.lend(std::move(session));
    commands.lasso->setChecked(false);
    commands.editPoints->setChecked(step.editing);
    probe_.put(step.probe);
    if (step.planes) {
        planes_.pauseAt(*step.planes);
    }
    figures_.show(step.page, step.sphere);
    enableCommands();
}

void LessonController::close() {
    stepLane_.cancel();
    numberLane_.cancel();
    shown_ = wanted_ = std::nullopt;
    notices.withdraw("lesson");
    panel_.hide();
    figures_.withdraw();
    enableCommands();
}

void LessonController::findNumbers() {
    if (!shown_ || (!results.fit() && results.problem().isEmpty())) {
        return;
    }
    const StepText& text = shown_->lesson->steps[shown_->step].text;
    numberLane_.submit([names = quantityNames(text.paragraphs.join(u' ') + text.invitation),
                        facts = Facts{results.fit(), results.fullHull(), probe_.place(), figures_.growth()}](
                           const Progress& progress) { return quantityTexts(names, facts, progress); },
                       [this](const QMap<QString, QString>& values) { panel_.setValues(values); });
}

void LessonController::enableCommands() {
    commands.nextStep->setEnabled(shown_.has_value());
    commands.previousStep->setEnabled(shown_.has_value());
    commands.leaveLesson->setEnabled(shown_.has_value());
}

std::optional<std::filesystem::path> LessonController::following() const {
    const std::vector<std::filesystem::path> files = shippedLessons();
    const auto present = std::ranges::find(files, wanted_->file);
    return files.end() - present > 1 ? std::optional(present[1]) : std::nullopt;
}

} // namespace rpd
