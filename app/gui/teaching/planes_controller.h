#pragma once

#include "app/gui/shell/controller.h"

#include <QElapsedTimer>

namespace rpd {

class PlayerBar;
class SceneView;

/// Plays the sliding planes of the present fit.
class PlanesController : public Controller {
    Q_OBJECT
public:
    PlanesController(const Context& context, SceneView& view, PlayerBar& bar);

    /// Shows them paused, at a moment as sliding_planes.h counts it.
    void pauseAt(double moment);

private:
    void begin();
    void play(bool playing);
    void step(int planes);
    void advance();
    void present();
    /// The present fit's m.
    [[nodiscard]] int planeCount() const;

    SceneView& view_;
    PlayerBar& bar_;
    double moment_ = 0;
    /// Where the present run pauses.
    double goal_ = 0;
    QTimer ticker_;
    QElapsedTimer clock_;
};

} // namespace rpd
