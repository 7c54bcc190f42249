#include "core/analysis/suggestions.h"

#include "core/analysis/trim.h"
#include "core/descriptor/directions.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace rpd {

int suggestCount(Index dimension, DirectionScheme scheme) {
    const Index bounding = dimension <= greatestBoundedDimension ? 2 * dimension : 0;
    if (scheme == DirectionScheme::Columnwise && bounding > 0) {
        // The columns and their residuals do most of the work, and few other lines are needed.
        const Index residuals = dimension <= greatestRegressedDimension ? bounding : 0;
        return static_cast<int>(bounding + residuals +
                                std::clamp<Index>(std::min(32 * dimension, 7200 / dimension), 64, 400));
    }
    return static_cast<int>(std::max(bounding, std::clamp<Index>(64 * dimension, 200, 1024)));
}

bool isSuggested(const DepthRule& rule) {
    return rule.kind != DepthRule::Kind::Count && rule.kind != DepthRule::Kind::Share;
}

DepthSuggestion chooseDepth(const TrainingSet& training, const DepthRule& rule, const Progress& progress) {
    const auto size = static_cast<double>(training.points().rows());
    if (rule.kind == DepthRule::Kind::Trim) {
        return suggestTrim(training, false, progress);
    }
    if (rule.kind == DepthRule::Kind::Rank) {
        const auto l = static_cast<Index>(std::ceil(size / 5));
        return {l,
                std::format("ℓ = {}, a fifth of the points, rests the half-spaces on the bulk, where anomalies cannot "
                            "hide each other.",
                            l)};
    }
    if (rule.kind == DepthRule::Kind::Clean) {
        // With ℓ = 1 a mistake would lie on the boundary, and never beyond it.
        const auto l = static_cast<Index>(std::min(std::max(2.0, std::ceil(0.03 * size)), std::ceil(size / 3)));
        return {l, std::format("ℓ = {} keeps a few mistakes from stretching the polytope, and follows the long tails "
                               "that real columns have.",
                               l)};
    }
    const double l = std::max(1.0, std::round(rule.kind == DepthRule::Kind::Share ? rule.value * size : rule.value));
    if (l > size) {
        throw InvalidInput(
            std::format("ℓ = {0:.0f} exceeds the {1:.0f} points to fit to. Choose ℓ from 1 to {1:.0f}.", l, size));
    }
    return {.l = static_cast<Index>(l)};
}

Descriptor fitWithInterior(const TrainingSet& training, const DescriptorOptions& options, const Progress& progress) {
    Descriptor descriptor = fitDescriptor(training, options, progress);
    for (DescriptorOptions shallower = options; !descriptor.hasInterior() && shallower.l > 1;) {
        shallower.l /= 2;
        descriptor = fitDescriptor(training, shallower, progress.silent());
    }
    return descriptor;
}

} // namespace rpd
