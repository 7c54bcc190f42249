#include "app/results/fit_result.h"

#include "app/results/stopwatch.h"
#include "core/descriptor/outline.h"

#include <algorithm>
#include <cmath>

namespace rpd {

namespace {

void addMeshes(FitResult& result) {
    const StagedInput& stage = *result.stage;
    const Fit& fit = result.fit;
    // The scores stand even if the polytope is too thin to be drawn.
    try {
        result.mesh = outline(fit.descriptor, stage.frame, stage.extent());
        result.measures = measures(result.mesh);
        if (result.request.shell) {
            result.shell = outline(fit.descriptor, stage.frame, stage.extent(), fit.threshold);
        }
    } catch (const InvalidInput& error) {
        result.meshProblem = error.what();
    }
}

void addDistribution(FitResult& result, const Progress& progress) {
    const Fit& fit = result.fit;
    const Vector& distances = fit.scores.distances;
    Bins bins = binsFor(distances, fit.threshold);
    result.range = plotRange(distances, fit.threshold);
    if (result.second) {
        SecondResult& second = *result.second;
        second.scores = scalingDistances(fit.descriptor.polytope, fit.descriptor.center, *second.points, progress);
        second.flagged = makePointList(pointsAbove(second.scores.distances, fit.threshold));
        result.range = std::max(result.range, plotRange(second.scores.distances, fit.threshold));
        bins = binsFor(distances, fit.threshold, &second.scores.distances);
        second.histogram = histogram(second.scores.distances, bins);
    }
    result.inside = fit.scores.countWithin();
    result.flagged = makePointList(pointsAbove(distances, fit.threshold));
    result.histogram = histogram(distances, bins);
}

} // namespace

FitPtr FitComputer::compute(const FitRequest& request, const Progress& progress) {
    const Work& work = request.work;
    if (!fitter_ || &fitter_->data() != work.input->data.get() || work.leftOut != leftOut_) {
        leftOut_ = work.leftOut;
        const StagedInput& given = *request.stage;
        fitter_ = given.fitter && given.leftOut == work.leftOut ? given.fitter : makeFitter(work);
    }
    const Stopwatch stopwatch;
    FitResult result{.request = request, .fitter = fitter_, .fit = fitter_->fit(work.settings, progress)};
    result.seconds = stopwatch.seconds();

    const Placement& placement = result.fit.placement;
    const StagePtr before = stage_;
    if (request.stage->placement == placement) {
        stage_ = request.stage;
    } else if (request.stage != last_.stage || stage_->placement != placement) {
        stage_ = makeStage(work.input, placement, request.stage->axes);
    }
    if (!work.second) {
        second_.reset();
    } else if (work.second != last_.work.second || stage_ != before || result.fit.training != training_.lock()) {
        const auto& data = work.second->data;
        const auto points =
            place(data, placement.straightening, data->gaps.empty() ? nullptr : result.fit.relations()).points;
        second_ = {points, makeCloud(stage_->frame, points)};
    }
    training_ = result.fit.training;
    last_ = request;
    result.stage = stage_;
    result.second = second_;
    if (result.hasScores()) {
        addMeshes(result);
        addDistribution(result, progress.silent());
    }
    return std::make_shared<const FitResult>(std::move(result));
}

} // namespace rpd
