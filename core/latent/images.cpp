#include "core/latent/images.h"

#include "core/base/limits.h"
#include "core/io/text.h"

#include <cmath>
#include <format>
#include <ranges>

namespace rpd::latent {

void Samples::truncate(Index count) {
    count = std::min(count, rows.rows());
    rows.conservativeResize(count, Eigen::NoChange);
    if (labels) {
        labels->classes.resize(count);
    }
}

Samples toSamples(const Dataset& data, const std::vector<Index>& axes) {
    constexpr double largest = 1e30;
    if (!data.skippedRows.empty() || !data.gaps.empty()) {
        throw InvalidInput(std::format("row {} has a missing or infinite value. Fill it in, or remove the row.",
                                       data.gaps.empty() ? data.skippedRows.front()
                                                         : data.rowOf(data.gaps.front() / data.dimension())));
    }
    if (data.points.cwiseAbs().maxCoeff() > largest) {
        throw InvalidInput(std::format("it has values beyond ±{}, too large for a network. Scale them down.", largest));
    }
    Samples samples{data.points.cast<float>(), data.labels};
    if (axes.size() != 2 && axes.size() != 3) {
        return samples;
    }
    const bool channelsFirst = axes.size() == 3 && axes[0] < axes[2];
    const ImageShape shape = channelsFirst ? ImageShape{axes[1], axes[2], axes[0]}
                                           : ImageShape{axes[0], axes[1], axes.size() == 3 ? axes[2] : 1};
    // Otherwise only some of the columns were chosen.
    if (shape.size() == data.dimension()) {
        samples.shape = shape;
        for (Index row = 0; channelsFirst && row < data.size(); ++row) {
            Eigen::Map<Floats> pixels(&samples.rows(row, 0), shape.height * shape.width, shape.channels);
            pixels =
                Eigen::Map<const Points>(&data.points(row, 0), pixels.cols(), pixels.rows()).transpose().cast<float>();
        }
    }
    return samples;
}

ImageShape squareShape(Index size) {
    for (const Index channels : {1, 3}) {
        const Index side = std::lround(std::sqrt(static_cast<double>(size) / static_cast<double>(channels)));
        if (const ImageShape shape{side, side, channels}; shape.size() == size) {
            return shape;
        }
    }
    return {.width = size};
}

std::string toString(const ImageShape& shape) {
    return std::format("{}x{}{}", shape.height, shape.width,
                       shape.channels > 1 ? std::format("x{}", shape.channels) : "");
}

ImageShape parseShape(std::string_view text) {
    std::vector<Index> sides;
    for (const auto part : std::views::split(text, 'x')) {
        sides.push_back(io::parseCount(std::string_view(part.begin(), part.end())).value_or(0));
    }
    if (sides.size() == 2) {
        sides.push_back(1);
    }
    const auto allowed = [](Index count) { return count >= 1 && count <= limits::dimension; };
    if (sides.size() != 3 || !std::ranges::all_of(sides, allowed) || !allowed(sides[0] * sides[1] * sides[2])) {
        throw InvalidInput(std::format("{} is no image shape. Give HEIGHTxWIDTH or HEIGHTxWIDTHxCHANNELS, with at "
                                       "most {} values in all.",
                                       io::excerpt(text), limits::dimension));
    }
    return {sides[0], sides[1], sides[2]};
}

PixelRange rangeOf(const Floats& images) {
    return {images.minCoeff(), images.maxCoeff()};
}

void checkScale(const Floats& images, const PixelRange& range) {
    // Noisy, dim and blank images are fair tests of a network, so there is room for them.
    constexpr float mostOvershoot = 4;
    constexpr float leastContrast = 0.01F;
    const auto [low, high] = rangeOf(images);
    const float span = range.white - range.black;
    const bool beyond = std::max(high - range.white, range.black - low) > mostOvershoot * span;
    const bool faint = high > low && high - low < leastContrast * span;
    if (beyond || faint) {
        throw InvalidInput(std::format("its values run from {} to {}, but those of the training images from {} to {}. "
                                       "Bring both to one scale.",
                                       low, high, range.black, range.white));
    }
}

} // namespace rpd::latent
