#pragma once

#include "core/analysis/fit_settings.h"
#include "core/analysis/placement.h"
#include "core/descriptor/training_set.h"

namespace rpd {

/// Points of a data set, ascending. Null stands for all of them.
using PointSubset = std::shared_ptr<const std::vector<Index>>;

/// The points that some settings leave to fit to, and the coordinates that they are fitted in.
struct TrainingChoice {
    /// The settings that the choice depends on.
    struct Key {
        std::optional<std::string> normalClass = {};
        bool holdsOut = false;
        bool setsAside = false;
        StraightenRule straighten = {};
        /// Coordinates to use in place of its own.
        std::optional<Placement> placement = {};

        bool operator==(const Key&) const = default;
    };

    Key key = {};
    Placement placement = {};
    std::shared_ptr<const TrainingSet> training = {};
    PointSubset trainingPoints = {};
    /// The training points and those that were set aside for their far values.
    PointSubset offered = {};
    Index setAside = 0;
    /// To calibrate a false-alarm rate.
    std::vector<Index> heldOut = {};
};

[[nodiscard]] TrainingChoice::Key choiceKey(const FitSettings& settings);

/// `leftOut` is ascending. Throws InvalidInput when the class or a column to straighten is unknown, or no point is
/// left.
[[nodiscard]] TrainingChoice chooseTraining(const std::shared_ptr<const Dataset>& data,
                                            const std::vector<Index>& leftOut, const TrainingChoice::Key& key);

} // namespace rpd
