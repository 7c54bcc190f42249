#pragma once

#include "core/analysis/fitter.h"

namespace rpd {

/// What is needed to score new points: the content of a model file.
struct Model {
    /// In straightened coordinates, as are the relations.
    Descriptor descriptor = {};
    double threshold = 1;
    std::vector<std::string> columns = {};
    /// Whether the data named its columns; only then are another file's matched by name.
    bool namedColumns = false;
    /// As the user gave them. The m and ℓ that they came to are in the descriptor's options.
    FitSettings settings = {};
    Straightening straightening = {};
    /// They fill gaps and give reasons. A model of version 1 has none, and judges only whole rows.
    std::shared_ptr<const Whitening> relations = {};
};

[[nodiscard]] inline Model makeModel(const Dataset& data, const FitSettings& settings, const Fit& fit) {
    return {fit.descriptor, fit.threshold, data.columns, data.namedColumns, settings, fit.placement.straightening,
            fit.relations()};
}

} // namespace rpd
