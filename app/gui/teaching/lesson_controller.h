#pragma once

#include "app/gui/teaching/lesson_figures.h"

class QMenu;

namespace rpd {

class PlanesController;
class ProbeController;

/// Opens lessons and steps through them. The user's own work waits in the document until the lesson is left.
class LessonController : public Controller {
    Q_OBJECT
public:
    LessonController(const Context& context, QMenu& menu, const WindowLayout& widgets, PlanesController& planes,
                     ProbeController& probe);

private:
    /// A step of a lesson that has been read.
    struct Place {
        std::filesystem::path file;
        std::shared_ptr<const Lesson> lesson;
        int step = 0;
    };

    void listLessons(QMenu& menu);
    void open(const std::filesystem::path& file);
    void next();
    void back();
    void goTo(const Place& place);
    void arrive(const Place& place, Session session);
    void close();
    void findNumbers();
    void enableCommands();
    /// The shipped lesson after the present one, if there is one.
    [[nodiscard]] std::optional<std::filesystem::path> following() const;

    LessonPanel& panel_;
    PlanesController& planes_;
    ProbeController& probe_;
    LessonFigures figures_;
    Lane& stepLane_;
    Lane& numberLane_;
    /// What is on show, and what was last asked for.
    std::optional<Place> shown_;
    std::optional<Place> wanted_;
};

} // namespace rpd
