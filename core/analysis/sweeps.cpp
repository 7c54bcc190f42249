#include "core/analysis/sweeps.h"

#include "core/base/statistics.h"
#include "core/descriptor/outline.h"
#include "core/geometry/hausdorff.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rpd {
namespace {

/// Up to `count` whole numbers from 1 to `last`, evenly spread on a log scale.
std::vector<Index> logSteps(Index last, int count) {
    std::vector<Index> steps;
    for (int i = 0; i < count; ++i) {
        const Index step = std::llround(std::pow(static_cast<double>(last), static_cast<double>(i) / (count - 1)));
        if (steps.empty() || step > steps.back()) {
            steps.push_back(step);
        }
    }
    return steps;
}

Progress stepOf(const Progress& progress, std::size_t step, std::size_t steps) {
    const double length = 1 / static_cast<double>(steps);
    return progress.part(static_cast<double>(step) * length, static_cast<double>(step + 1) * length);
}

} // namespace

Band bandOf(std::vector<double> values) {
    const auto [low, high] = std::ranges::minmax(values);
    return {low, quantile(values, 0.5), high};
}

std::vector<DepthSweepStep> sweepDepth(const Dataset& data, const Fit& fit, const Truth& truth,
                                       const Progress& progress) {
    const TrainingSet& training = *fit.training;
    const std::vector<Index> depths = logSteps(std::max<Index>(1, training.points().rows() / 2), 24);
    std::vector<DepthSweepStep> steps;
    double firstSize = 0;
    for (const Index l : depths) {
        const Progress part = stepOf(progress, steps.size(), depths.size());
        DescriptorOptions options = fit.descriptor.options;
        options.l = l;
        const Descriptor descriptor = fitDescriptor(training, options, part.part(0, 0.6));
        const double size = std::max(0.0, descriptor.polytope.slacks(training.robustMean(options.directions)).mean());
        firstSize = l == 1 ? size : firstSize;
        DepthSweepStep step{
            .l = l, .state = descriptor.state, .size = firstSize > 0 ? size / firstSize : 0, .outside = data.size()};
        if (descriptor.hasInterior()) {
            const Scores scores =
                scalingDistances(descriptor.polytope, descriptor.center, *fit.placement.points, part.silent());
            step.outside -= scores.countWithin();
            if (const auto quality = rankingQuality(scores.distances, truth)) {
                step.auc = quality->auc;
            }
        }
        if (descriptor.state == State::Bounded && data.dimension() <= 3) {
            step.volume = measures(intersectionMesh(descriptor.polytope, descriptor.center)).volume;
        }
        steps.push_back(step);
        part.advance(1);
    }
    return steps;
}

std::vector<CountSweepStep> sweepCount(const Fit& fit, const ViewFrame& frame, const ConvexHull& hull,
                                       const Progress& progress) {
    constexpr std::array counts{4, 6, 10, 15, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10'000};
    constexpr std::size_t seeds = 5;
    if (hull.mesh.empty()) {
        return {};
    }
    const Box extent = boundingBox(hull.mesh.vertices.leftCols(std::min<Index>(3, fit.training->points().cols())));
    std::array<std::vector<double>, counts.size()> volumeRatios;
    std::array<std::vector<double>, counts.size()> distances;
    for (std::size_t seed = 0; seed < seeds; ++seed) {
        // Falling, so that each fit's directions and offsets are a prefix of those before it.
        for (std::size_t i = counts.size(); i-- > 0;) {
            DescriptorOptions options = fit.descriptor.options;
            options.m = counts.at(i);
            options.seed += seed;
            // Up to 3-d the centre doesn't change the mesh, so the cheapest will do.
            options.center = fit.training->points().cols() <= 3 ? CenterKind::Robust : options.center;
            const Descriptor descriptor = fitDescriptor(*fit.training, options, progress.silent());
            const Mesh mesh = descriptor.state == State::Bounded ? outline(descriptor, frame, extent) : Mesh{};
            if (!mesh.empty()) {
                distances.at(i).push_back(hausdorffDistance(mesh, hull.mesh));
                if (hull.volume > 0) {
                    volumeRatios.at(i).push_back(measures(mesh).volume / hull.volume);
                }
            }
            stepOf(progress, (seed + 1) * counts.size() - 1 - i, seeds * counts.size()).advance(1);
        }
    }
    std::vector<CountSweepStep> steps;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (2 * distances.at(i).size() > seeds) {
            steps.push_back({.m = counts.at(i),
                             .volumeRatio = hull.volume > 0 ? std::optional(bandOf(volumeRatios.at(i))) : std::nullopt,
                             .hausdorff = bandOf(distances.at(i))});
        }
    }
    return steps;
}

Vector stability(const Fitter& fitter, const FitSettings& settings, int seeds, const Progress& progress) {
    if (seeds < 1) {
        throw InvalidInput("Stability needs at least one seed.");
    }
    Vector flagged = Vector::Zero(fitter.data().size());
    for (int i = 0; i < seeds; ++i) {
        FitSettings reseeded = settings;
        reseeded.seed += i;
        const Progress part = stepOf(progress, i, seeds);
        if (const Fit fit = fitter.fit(reseeded, part); fit.descriptor.hasInterior()) {
            flagged += (fit.scores.distances.array() > fit.threshold).cast<double>().matrix();
        }
        part.advance(1);
    }
    return flagged / seeds;
}

} // namespace rpd
