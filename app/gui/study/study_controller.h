#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/cover.h"

class QMenu;

namespace rpd {

class PictureController;
class StudyWorkspace;

/// Puts the study's workspace in the explorer's place, and back. Each keeps its state meanwhile.
class StudyController : public Controller {
    Q_OBJECT
public:
    /// Adds the study's commands to `samples`. The parts of the `explorer` make way for it.
    StudyController(const Context& context, QMenu& samples, PictureController& pictures,
                    std::vector<QWidget*> explorer);
    ~StudyController() override;

    [[nodiscard]] bool training() const;

private:
    StudyWorkspace& enter();
    void leave();

    PictureController& pictures_;
    std::vector<QWidget*> explorer_;
    /// The explorer's data file, if it has one.
    std::filesystem::path file_;
    /// Made when it is first asked for, so that it costs a start nothing.
    std::unique_ptr<StudyWorkspace> workspace_;
    std::vector<std::unique_ptr<Cover>> covers_;
    std::vector<QAction*> explorersExports_;
};

} // namespace rpd
