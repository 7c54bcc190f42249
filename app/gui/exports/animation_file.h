#pragma once

#include "app/document/session.h"
#include "widgets/lessons/animation_options.h"

#include <QImage>

namespace rpd {

/// Draws one frame at the animation's size.
using FramePainter = std::function<QImage(const Scene&, const SceneOptions&, const Camera&)>;

/// Throws InvalidInput unless `file` is a WebP image that can be written and is none of `inputs`.
void checkAnimationFile(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs);

/// Writes the session in motion as an animated WebP image, whole or not at all. Throws InvalidInput or Cancelled.
void writeAnimation(const std::filesystem::path& file, Session session, const AnimationOptions& options,
                    const FramePainter& paint, const Progress& progress = {});

} // namespace rpd
