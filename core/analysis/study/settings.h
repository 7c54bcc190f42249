#pragma once

#include "core/analysis/fit_settings.h"

namespace rpd {

/// What a user asks of the study of a labelled embedding.
struct StudySettings {
    /// Its m is not used, its seed is the first of `seeds`, and its class, if any, is the only one to be fitted.
    FitSettings fit = withGoal(Goal::Rank, {.threshold = {ThresholdRule::Kind::FalseAlarms, 0.05}});
    /// The values of m, ascending.
    std::vector<int> counts = {40, 80, 160, 320, 640, 1280, 2560};
    int seeds = 5;
    /// The points of other classes that are added to a class, as a share of its own.
    double poison = 0.02;
    /// For the out-of-distribution experiment, where it differs from the rest.
    std::optional<int> oodCount = {};
    std::optional<DepthRule> oodDepth = {};

    bool operator==(const StudySettings&) const = default;
};

inline constexpr int mostStudySeeds = 1000;

/// As on the poster: uniform directions, ℓ = 2, the barycenter, the bare boundary, and (m, ℓ) = (320, 1) out of
/// distribution.
[[nodiscard]] inline StudySettings posterSettings() {
    return {.fit = {.l = {DepthRule::Kind::Count, 2},
                    .directions = DirectionScheme::Uniform,
                    .center = CenterKind::Barycenter,
                    .threshold = {ThresholdRule::Kind::Boundary, 0}},
            .oodCount = 320,
            .oodDepth = DepthRule{DepthRule::Kind::Count, 1}};
}

} // namespace rpd
