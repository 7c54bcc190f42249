#pragma once

#include "app/gui/shell/controller.h"
#include "app/lessons/sweep_values.h"

class QAbstractButton;

namespace rpd {

class SliderPanel;

/// The play buttons beside the sliders. A run is one step to undo, and any other edit pauses it.
class PlayController : public Controller {
    Q_OBJECT
public:
    PlayController(const Context& context, SliderPanel& sliders);

private:
    void start(Swept swept);
    void advance();
    void pause();

    std::array<QAbstractButton*, 2> buttons_;
    Swept swept_ = Swept::Count;
    /// Those still to come, the next one last.
    std::vector<int> values_;
    /// As the last step left it.
    Work played_;
    QTimer ticker_;
};

} // namespace rpd
