#include "core/analysis/study/class_fit.h"

#include "core/analysis/fitter.h"
#include "core/analysis/suggestions.h"
#include "core/analysis/thresholds.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace rpd {
namespace {

using Eigen::placeholders::all;

Descriptor withInterior(Descriptor descriptor) {
    if (!descriptor.hasInterior()) {
        throw InvalidInput(explain(descriptor));
    }
    return descriptor;
}

} // namespace

Points ClassSample::points(const Dataset& train) const {
    Points rows(own.size() + poison.size(), train.dimension());
    rows.topRows(std::ssize(own)) = train.points(own, all);
    rows.bottomRows(std::ssize(poison)) = train.points(poison, all);
    return rows;
}

TrainingSet ClassSample::training(const Dataset& train, const FitSettings& settings) const {
    const auto data = std::make_shared<const Dataset>(Dataset{.points = points(train)});
    return TrainingSet(chooseTraining(data, {}, {.setsAside = choiceKey(settings).setsAside}).training->points());
}

ClassSample sampleClass(const Dataset& train, int label, double poison, std::uint64_t seed) {
    ClassSample sample{.name = train.labels->names[label]};
    std::vector<Index> others;
    for (Index point = 0; point < train.size(); ++point) {
        (train.labels->classes[point] == label ? sample.own : others).push_back(point);
    }
    const Index count = std::llround(poison * static_cast<double>(sample.own.size()));
    for (const Index other : Random(seed).stratifiedSample(std::ssize(others), count)) {
        sample.poison.push_back(others[other]);
    }
    return sample;
}

Eigen::ArrayX<bool> ClassPolytope::contains(const PointsView& points, const Progress& progress) const {
    return scalingDistances(descriptor.polytope, descriptor.center, points, progress).distances.array() <= threshold;
}

ClassPolytope fitClass(const Dataset& train, ClassSample sample, const FitSettings& settings,
                       const Progress& progress) {
    FitSettings unlabelled = settings;
    unlabelled.normalClass.reset();
    const auto fit = [&] {
        return Fitter(std::make_shared<const Dataset>(Dataset{.points = sample.points(train)}))
            .fit(unlabelled, progress);
    };
    if (settings.threshold.kind != ThresholdRule::Kind::FalseAlarms) {
        const Fit whole = fit();
        return {.descriptor = withInterior(whole.descriptor), .threshold = whole.threshold};
    }
    const double rate = settings.threshold.value;
    const auto size = static_cast<double>(sample.own.size());
    const auto count = static_cast<Index>(std::min(std::max(size / 5, calibrationSize(rate)), size / 2));
    const Points heldOut = train.points(holdOut(sample.own, count), all);
    unlabelled.threshold = {ThresholdRule::Kind::Boundary, 0};
    ClassPolytope result{.descriptor = withInterior(fit().descriptor)};
    const Vector distances = scalingDistances(result.descriptor.polytope, result.descriptor.center, heldOut).distances;
    result.threshold = conformalThreshold({distances.begin(), distances.end()}, rate);
    if (static_cast<double>(count) < calibrationSize(rate)) {
        result.note =
            std::format("Class \"{}\" has too few points for a false-alarm rate of {:g}%; its rate is {:.3g}%.",
                        sample.name, 100 * rate, 100 / static_cast<double>(count + 1));
    }
    return result;
}

std::vector<Descriptor> fitNested(const TrainingSet& training, const FitSettings& settings,
                                  const std::vector<int>& counts, const Progress& progress) {
    DescriptorOptions options{.l = chooseDepth(training, settings.l, progress).l,
                              .seed = settings.seed,
                              .directions = settings.directions,
                              .center = settings.center,
                              .offsets = settings.offsets};
    std::vector<Descriptor> nested(counts.size());
    // Falling, since an ℓ that leaves the smallest polytope an interior leaves one to all.
    for (std::size_t i = counts.size(); i-- > 0;) {
        options.m = counts[i];
        nested[i] =
            withInterior((isSuggested(settings.l) ? fitWithInterior : fitDescriptor)(training, options, progress));
        options.l = nested[i].options.l;
    }
    return nested;
}

Eigen::MatrixXd scoreNested(const std::vector<Descriptor>& nested, const PointsView& points, const Progress& progress) {
    Eigen::MatrixXd distances(points.rows(), nested.size());
    for (Index i = 0; i < distances.cols(); ++i) {
        const HalfSpaces& polytope = nested[i].polytope;
        // About the same centre, only the half-spaces that were added can raise a distance.
        const Index known = i > 0 && nested[i].center == nested[i - 1].center ? nested[i - 1].polytope.size() : 0;
        const HalfSpaces added{polytope.normals.bottomRows(polytope.size() - known),
                               polytope.offsets.tail(polytope.size() - known)};
        distances.col(i) = scalingDistances(added, nested[i].center, points, progress).distances;
        if (known > 0) {
            distances.col(i) = distances.col(i).cwiseMax(distances.col(i - 1));
        }
    }
    return distances;
}

} // namespace rpd
