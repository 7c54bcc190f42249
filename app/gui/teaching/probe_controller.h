#pragma once

#include "app/gui/shell/controller.h"

namespace rpd {

class SceneView;

/// The probe: a point that is scored wherever it is dragged, and never fitted to.
class ProbeController : public Controller {
    Q_OBJECT
public:
    ProbeController(const Context& context, SceneView& view);

    /// In view coordinates; nothing while it is put away.
    [[nodiscard]] const std::optional<Position>& place() const { return place_; }
    void put(const std::optional<Position>& place);

signals:
    void moved();

private:
    SceneView& view_;
    std::optional<Position> place_;
};

} // namespace rpd
