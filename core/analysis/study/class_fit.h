#pragma once

#include "core/analysis/fit_settings.h"
#include "core/base/dataset.h"
#include "core/descriptor/descriptor.h"

namespace rpd {

/// The training points of one class, and the poison that is added to them.
struct ClassSample {
    std::string name = {};
    std::vector<Index> own = {};
    std::vector<Index> poison = {};

    [[nodiscard]] Points points(const Dataset& train) const;
    /// Those of them that a fit with these settings rests on.
    [[nodiscard]] TrainingSet training(const Dataset& train, const FitSettings& settings) const;
};

/// With `poison` times as many points drawn from the other classes, or all of those if there are no more.
[[nodiscard]] ClassSample sampleClass(const Dataset& train, int label, double poison, std::uint64_t seed);

/// A class's polytope. A point is inside the class when its scaling distance is at most the threshold.
struct ClassPolytope {
    Descriptor descriptor = {};
    double threshold = 1;
    /// A sentence, when the class was too small for the false-alarm rate asked for.
    std::string note = {};

    [[nodiscard]] Eigen::ArrayX<bool> contains(const PointsView& points, const Progress& progress = {}) const;
};

/// A false-alarm rate is calibrated on points of the class itself, a fifth of them where that is enough, which are
/// held out of the fit. Throws InvalidInput when there is no interior.
[[nodiscard]] ClassPolytope fitClass(const Dataset& train, ClassSample sample, const FitSettings& settings,
                                     const Progress& progress = {});

/// One fit for each of the ascending `counts`, all with the same ℓ. Throws InvalidInput when one has no interior.
[[nodiscard]] std::vector<Descriptor> fitNested(const TrainingSet& training, const FitSettings& settings,
                                                const std::vector<int>& counts, const Progress& progress = {});

/// The scaling distances to each of fitNested's polytopes, a column each.
[[nodiscard]] Eigen::MatrixXd scoreNested(const std::vector<Descriptor>& nested, const PointsView& points,
                                          const Progress& progress = {});

} // namespace rpd
