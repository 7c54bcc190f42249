#pragma once

#include "core/analysis/training_choice.h"
#include "core/descriptor/descriptor.h"
#include "core/geometry/scaling_distance.h"

#include <memory>

namespace rpd {

/// The result of fitting to a data set and scoring it.
struct Fit {
    /// Its options hold the m and ℓ that the settings came to. It lives in the placement's coordinates.
    Descriptor descriptor = {};
    Placement placement = {};
    /// The points that the half-spaces rest on: the data without other classes, and without points that were left out,
    /// held out or set aside.
    std::shared_ptr<const TrainingSet> training = {};
    /// The data set's point for each training point; null when they are the same.
    PointSubset trainingPoints = {};
    /// Of every point of the data set. Empty when the polytope has no interior.
    Scores scores = {};
    /// A point is an outlier when its scaling distance exceeds this.
    double threshold = 1;
    /// A line on why ℓ was chosen, when a suggestion chose it; and one on what the threshold means.
    std::string depthReason = {};
    std::string thresholdReason = {};
    /// How many points were not fitted to for their far values.
    Index setAside = 0;

    /// What fills gaps and gives reasons, for this data and any other. The first call may take as long as a fit.
    [[nodiscard]] std::shared_ptr<const Whitening> relations() const;
};

/// The one way from data and settings to a result, for the window and the command line. It keeps what fits to the
/// same data share, so keep one while the settings change. Safe to use from several threads.
class Fitter {
public:
    /// The points in `leftOut` (ascending) are scored but not fitted to.
    explicit Fitter(std::shared_ptr<const Dataset> data, std::vector<Index> leftOut = {});
    ~Fitter();

    [[nodiscard]] const Dataset& data() const;

    /// Throws InvalidInput when the class or a column is unknown, no point is left to fit to, ℓ exceeds their number,
    /// or there are too few to calibrate the false-alarm rate.
    [[nodiscard]] Fit fit(const FitSettings& settings, const Progress& progress = {}) const;
    /// The same in the coordinates of another fit to this data, so that the two can be drawn together.
    [[nodiscard]] Fit fitIn(const Placement& placement, const FitSettings& settings,
                            const Progress& progress = {}) const;
    /// The coordinates that `fit` would use.
    [[nodiscard]] Placement placement(const FitSettings& settings) const;

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

} // namespace rpd
