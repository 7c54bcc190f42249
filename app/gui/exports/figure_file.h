#pragma once

#include "app/gui/files/launch.h"
#include "widgets/lessons/animation_options.h"

#include <QImage>

namespace rpd {

/// Throws InvalidInput unless `file` is a PNG that can be written and is none of `inputs`.
void checkFigureFile(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs);

/// Writes a PNG, whole or not at all. Throws InvalidInput.
void writeFigure(const std::filesystem::path& file, const QImage& image);

/// Writes the scene that a window would show for `launch`, with no window. Throws InvalidInput.
void exportFigure(const Launch& launch, const std::filesystem::path& file, QSize size);
/// The same in motion.
void exportAnimation(const Launch& launch, const std::filesystem::path& file, const AnimationOptions& options);

} // namespace rpd
