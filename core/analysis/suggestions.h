#pragma once

#include "core/analysis/fit_settings.h"
#include "core/descriptor/descriptor.h"

#include <string>

namespace rpd {

/// The m for data of this dimension when the user gives none.
[[nodiscard]] int suggestCount(Index dimension, DirectionScheme scheme = DirectionScheme::Adapted);

/// An ℓ for some points, whatever m and the seed are. No suggestion looks at labels.
struct DepthSuggestion {
    Index l = 1;
    /// A line for the user.
    std::string reason = {};
};

/// Whether the rule leaves ℓ to the product, which then answers for there being an interior.
[[nodiscard]] bool isSuggested(const DepthRule& rule);

/// The ℓ that a rule comes to; only a suggestion has a reason. Throws InvalidInput when it exceeds the points.
[[nodiscard]] DepthSuggestion chooseDepth(const TrainingSet& training, const DepthRule& rule,
                                          const Progress& progress = {});

/// fitDescriptor, with ℓ halved for as long as there is no interior.
[[nodiscard]] Descriptor fitWithInterior(const TrainingSet& training, const DescriptorOptions& options,
                                         const Progress& progress = {});

} // namespace rpd
