#include "core/analysis/fitter.h"

#include "core/analysis/automatic_threshold.h"
#include "core/analysis/suggestions.h"
#include "core/analysis/thresholds.h"
#include "core/analysis/trim.h"
#include "core/base/lazy.h"

#include <algorithm>
#include <format>
#include <mutex>
#include <numeric>

namespace rpd {
namespace {

/// Half of the training points, and the others to try their polytope on.
struct Rehearsal {
    TrainingSet training;
    Points heldOut;
};

/// The points take turns by their distance from the bulk, so the halves are alike and don't depend on the rows' order.
Rehearsal rehearsalOf(const TrainingSet& training) {
    const Points& points = training.points();
    const Vector radii = training.bulk(Grain::Fine).whitening.standardised(points).rowwise().norm();
    std::vector<Index> order(points.rows());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index row) { return radii[row]; });
    std::array<std::vector<Index>, 2> halves;
    for (std::size_t i = 0; i < order.size(); ++i) {
        halves.at(i % 2).push_back(order[i]);
    }
    std::ranges::sort(halves[0]);
    return {TrainingSet(std::make_shared<const Points>(points(halves[0], Eigen::placeholders::all)),
                        gapsOfRows(training.gaps(), points.cols(), halves[0])),
            points(halves[1], Eigen::placeholders::all)};
}

/// A choice of training points, with what all fits to it share.
struct Prepared {
    TrainingChoice choice;
    bool scan;
    Lazy<DepthSuggestion> trim = {};
    Lazy<Rehearsal> rehearsal = {};

    DepthSuggestion depth(const DepthRule& rule, const Progress& progress) {
        return rule.kind == DepthRule::Kind::Trim
                   ? trim.get([&] { return suggestTrim(*choice.training, scan, progress); })
                   : chooseDepth(*choice.training, rule, progress);
    }

    /// How far fresh points reach. A polytope clings to its own points where they are few for their dimension.
    double freshReach(DescriptorOptions options, const Progress& progress) {
        const Points& points = choice.training->points();
        if (points.rows() < 8 || points.rows() >= std::min<Index>(50 * points.cols(), 8192)) {
            return 0;
        }
        const Rehearsal& halves = rehearsal.get([&] { return rehearsalOf(*choice.training); });
        options.l = (options.l + 1) / 2;
        options.center = CenterKind::Robust;
        const Descriptor half = fitWithInterior(halves.training, options, progress);
        if (!half.hasInterior()) {
            return 0;
        }
        return ordinaryReach(sampleDistances(scalingDistances(half.polytope, half.center, halves.heldOut).distances));
    }
};

void checkCalibration(const TrainingChoice& choice, double rate) {
    if (const double needed = calibrationSize(rate); static_cast<double>(choice.heldOut.size()) < needed) {
        throw InvalidInput(std::format(
            "A false-alarm rate of {:g}% needs at least {:.0f} points, half of them to hold out, and there are {}. "
            "Choose a higher rate or another threshold.",
            100 * rate, 2 * needed, choice.heldOut.size() + choice.offered->size()));
    }
}

ReasonedThreshold automaticThresholdOf(const Fit& fit, Prepared& prepared, const Progress& progress) {
    const TrainingChoice& choice = prepared.choice;
    const Vector& all = fit.scores.distances;
    const Vector some = choice.offered ? Vector(all(*choice.offered)) : Vector();
    const Vector& offered = choice.offered ? some : all;
    const Sorted sample = sampleDistances(offered);
    const double reach = ordinaryReach(choice.setAside > 0 ? sampleDistances(all(*choice.trainingPoints)) : sample);
    // No point inside the polytope is an outlier.
    ReasonedThreshold threshold = automaticThreshold(
        offered, sample, std::max({1.0, reach, prepared.freshReach(fit.descriptor.options, progress)}), prepared.scan);
    if (choice.offered) {
        threshold.reason += " That is of the points chosen to fit to; the others are judged by the same threshold.";
    }
    return threshold;
}

ReasonedThreshold thresholdOf(const Fit& fit, const ThresholdRule& rule, Prepared& prepared, const Progress& progress) {
    using enum ThresholdRule::Kind;
    if (rule.kind == Fixed) {
        return {rule.value, std::format("Flags the points outside the polytope scaled by {:.4g}.", rule.value)};
    }
    if (rule.kind == Boundary) {
        return {1, "Flags every point outside the polytope."};
    }
    if (!fit.descriptor.hasInterior()) {
        return {1, "Without an interior there are no scaling distances to set a threshold by."};
    }
    if (rule.kind == TopShare) {
        return {topShareThreshold(fit.scores.distances, rule.value),
                std::format("Flags the {:g}% of the points that lie farthest out.", 100 * rule.value)};
    }
    if (rule.kind == FalseAlarms) {
        const Vector heldOut = fit.scores.distances(prepared.choice.heldOut);
        return {conformalThreshold({heldOut.begin(), heldOut.end()}, rule.value),
                std::format("Flags about {:g}% of fresh normal points, going by {} held out of the fit.",
                            100 * rule.value, heldOut.size())};
    }
    return automaticThresholdOf(fit, prepared, progress);
}

} // namespace

std::shared_ptr<const Whitening> Fit::relations() const {
    return placement.relations ? placement.relations : columnRelations(training->bulk(Grain::Coarse));
}

/// The mutex is never held while computing: a thread that waits for parallel work may take up another fit meanwhile.
struct Fitter::Shared {
    std::shared_ptr<const Dataset> data;
    std::vector<Index> leftOut;

    std::mutex mutex = {};
    /// The most recently used comes last.
    std::vector<std::shared_ptr<Prepared>> known = {};
    /// The last result without its threshold, and what was asked for.
    Fit last = {};
    DescriptorOptions lastOptions = {};
    bool lastMayBackOff = false;

    std::shared_ptr<Prepared> preparedFor(const TrainingChoice::Key& key) {
        std::unique_lock lock(mutex);
        const auto found = std::ranges::find_if(known, [&](const auto& one) { return one->choice.key == key; });
        if (found != known.end()) {
            std::rotate(found, found + 1, known.end());
            return known.back();
        }
        lock.unlock();
        auto prepared = std::make_shared<Prepared>(chooseTraining(data, leftOut, key), data->scan);
        lock.lock();
        known.push_back(std::move(prepared));
        // Each may hold a copy of its points. Classes share none, so many of them fit.
        constexpr Index mostCopies = 3;
        constexpr std::size_t mostChoices = 32;
        const auto size = [](const auto& kept) { return kept->choice.training->points().rows(); };
        while (known.size() > mostChoices || std::transform_reduce(known.begin(), known.end(), Index{0}, std::plus(),
                                                                   size) > mostCopies * data->size()) {
            known.erase(known.begin());
        }
        return known.back();
    }

    Fit fitAndScore(const TrainingChoice& choice, const DescriptorOptions& options, bool mayBackOff,
                    const Progress& progress) {
        Fit fit{.placement = choice.placement,
                .training = choice.training,
                .trainingPoints = choice.trainingPoints,
                .setAside = choice.setAside};
        std::unique_lock lock(mutex);
        const bool same = last.training == choice.training && lastOptions == options && lastMayBackOff == mayBackOff;
        if (same) {
            fit.descriptor = last.descriptor;
            fit.scores = last.scores;
        }
        lock.unlock();
        if (!same) {
            fit.descriptor =
                (mayBackOff ? fitWithInterior : fitDescriptor)(*choice.training, options, progress.part(0, 0.6));
        }
        if (fit.descriptor.hasInterior() && fit.scores.distances.size() == 0) {
            fit.scores = scalingDistances(fit.descriptor.polytope, fit.descriptor.center, *choice.placement.points,
                                          progress.part(0.6, 1));
        }
        if (!same) {
            lock.lock();
            // Up to 3-d, scoring again costs no more than copying the scores.
            last = {.descriptor = fit.descriptor,
                    .training = fit.training,
                    .scores = data->dimension() > 3 ? fit.scores : Scores()};
            lastOptions = options;
            lastMayBackOff = mayBackOff;
        }
        return fit;
    }

    Fit fit(const TrainingChoice::Key& key, const FitSettings& settings, const Progress& progress) {
        progress.check();
        const std::shared_ptr<Prepared> prepared = preparedFor(key);
        if (key.holdsOut) {
            checkCalibration(prepared->choice, settings.threshold.value);
        }
        const DepthSuggestion depth = prepared->depth(settings.l, progress.silent());
        const DescriptorOptions options{.m = settings.m.value_or(suggestCount(data->dimension(), settings.directions)),
                                        .l = depth.l,
                                        .seed = settings.seed,
                                        .directions = settings.directions,
                                        .center = settings.center,
                                        .offsets = settings.offsets};
        Fit fit = fitAndScore(prepared->choice, options, isSuggested(settings.l), progress);
        fit.depthReason = fit.descriptor.options.l == depth.l
                              ? depth.reason
                              : std::format("ℓ = {} would leave no interior, so it was lowered to {}.", depth.l,
                                            fit.descriptor.options.l);
        ReasonedThreshold threshold = thresholdOf(fit, settings.threshold, *prepared, progress.silent());
        fit.threshold = threshold.value;
        fit.thresholdReason = std::move(threshold.reason);
        return fit;
    }
};

Fitter::Fitter(std::shared_ptr<const Dataset> data, std::vector<Index> leftOut)
    : shared_(std::make_unique<Shared>(std::move(data), std::move(leftOut))) {}

Fitter::~Fitter() = default;

const Dataset& Fitter::data() const {
    return *shared_->data;
}

Fit Fitter::fit(const FitSettings& settings, const Progress& progress) const {
    return shared_->fit(choiceKey(settings), settings, progress);
}

Fit Fitter::fitIn(const Placement& placement, const FitSettings& settings, const Progress& progress) const {
    TrainingChoice::Key key = choiceKey(settings);
    key.placement = placement;
    return shared_->fit(key, settings, progress);
}

Placement Fitter::placement(const FitSettings& settings) const {
    return shared_->preparedFor(choiceKey(settings))->choice.placement;
}

} // namespace rpd
