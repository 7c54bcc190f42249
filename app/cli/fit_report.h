#pragma once

#include "app/cli/console.h"
#include "core/analysis/fitter.h"

// What the commands say about a fit and its verdicts.
namespace rpd::cli {

void reportFit(Report& report, const Dataset& data, const FitSettings& settings, const Fit& fit);
void reportScores(Report& report, const Dataset& data, const Scores& scores, double threshold,
                  const std::string& thresholdReason = {});
/// The farthest flagged rows, each with its reason. `relations` is called only if there are any, and may give null.
void reportFlagged(Report& report, const Dataset& data, const Scores& scores, double threshold,
                   const Straightening& straightening,
                   const std::function<std::shared_ptr<const Whitening>()>& relations);

} // namespace rpd::cli
