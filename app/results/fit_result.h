#pragma once

#include "app/document/session.h"
#include "app/results/stage.h"
#include "core/analysis/distribution.h"
#include "core/analysis/fitter.h"
#include "core/geometry/mesh.h"

namespace rpd {

struct FitRequest {
    StagePtr stage = {};
    Work work = {};
    /// Whether the polytope scaled to the threshold is wanted.
    bool shell = false;

    bool operator==(const FitRequest&) const = default;
};

/// The second file against the fitted polytope. Without an interior it has only its cloud.
struct SecondResult {
    /// In the fit's coordinates.
    std::shared_ptr<const Points> points = {};
    std::shared_ptr<const PointCloud> cloud = {};
    Scores scores = {};
    PointList flagged = {};
    Histogram histogram = {};
};

/// One step of a slider: the fit and what the first screen shows of it. All else follows in other lanes.
struct FitResult {
    FitRequest request = {};
    /// The request's, unless the settings put the points in other coordinates.
    StagePtr stage = {};
    std::shared_ptr<const Fitter> fitter = {};
    Fit fit = {};
    /// In view coordinates.
    Mesh mesh = {};
    Mesh shell = {};
    /// Why a polytope with an interior has no mesh.
    std::string meshProblem = {};
    Measures measures = {};
    Index inside = 0;
    PointList flagged = {};
    /// The end of a linear axis of distances.
    double range = 1;
    Histogram histogram = {};
    std::optional<SecondResult> second = {};
    double seconds = 0;

    [[nodiscard]] const Dataset& data() const { return stage->data(); }
    [[nodiscard]] bool hasScores() const { return fit.descriptor.hasInterior(); }
};
using FitPtr = std::shared_ptr<const FitResult>;

/// Turns requests into results, and keeps what the last request shares with the next. For one thread at a time.
class FitComputer {
public:
    /// Throws InvalidInput or Cancelled.
    [[nodiscard]] FitPtr compute(const FitRequest& request, const Progress& progress = {});

private:
    std::shared_ptr<const Fitter> fitter_;
    PointList leftOut_;
    /// The last request that had a fit, and what came of it.
    FitRequest last_;
    StagePtr stage_;
    std::weak_ptr<const TrainingSet> training_;
    std::optional<SecondResult> second_;
};

} // namespace rpd
