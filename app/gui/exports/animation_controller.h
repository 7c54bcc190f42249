#pragma once

#include "app/gui/shell/controller.h"
#include "widgets/lessons/animation_options.h"

namespace rpd {

class FigureRenderer;

/// Exports the scene in motion, while the window stays usable.
class AnimationController : public Controller {
    Q_OBJECT
public:
    explicit AnimationController(const Context& context);
    ~AnimationController() override;

    [[nodiscard]] bool busy() const { return writer_.busy(); }

private:
    void write(const std::filesystem::path& file);

    /// A lane of its own, so that saving never waits for an animation or is cancelled with it.
    Lane& writer_;
    AnimationOptions options_;
    /// Its OpenGL context belongs to the window's thread, so the writer has each frame drawn there.
    std::unique_ptr<FigureRenderer> renderer_;
};

} // namespace rpd
