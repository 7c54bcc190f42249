#include "app/cli/fit_report.h"

#include "app/cli/steps.h"
#include "core/analysis/reasons.h"
#include "core/io/text.h"

#include <algorithm>
#include <format>

namespace rpd::cli {
namespace {

std::string shareOf(Index count, Index total) {
    return std::format("{} of {} ({:.3g}%)", count, io::counted(total, "point"),
                       100 * static_cast<double>(count) / static_cast<double>(total));
}

} // namespace

void reportFit(Report& report, const Dataset& data, const FitSettings& settings, const Fit& fit) {
    const Descriptor& descriptor = fit.descriptor;
    const DescriptorOptions& options = descriptor.options;
    report.object["state"] = name(descriptor.state);
    report.object["m"] = options.m;
    report.object["l"] = options.l;
    report.object["explanation"] = explain(descriptor);
    const std::vector<std::string> bent = bentColumns(data, fit.placement.straightening);
    report.object["goal"] = name(settings.goal);
    report.object["straightened"] = bent;
    report.object["set_aside"] = fit.setAside;
    report.rows.push_back({"Goal", std::string(name(settings.goal))});
    if (!bent.empty()) {
        report.rows.push_back({"Straightened", io::listed(bent)});
    }
    if (fit.setAside > 0) {
        report.rows.push_back(
            {"Set aside", io::counted(fit.setAside, "row") + " with far values, scored but not fitted to"});
    }
    report.rows.push_back({"Polytope", explain(descriptor)});
    report.rows.push_back(
        {"m", std::format("{} ({} directions, seed {})", options.m, name(options.directions), options.seed)});
    report.rows.push_back({"ℓ", std::to_string(options.l)});
    if (!fit.depthReason.empty()) {
        report.rows.push_back({"", fit.depthReason});
    }
    if (descriptor.hasInterior()) {
        report.object["center_used"] = name(descriptor.centerUsed);
        report.rows.push_back({"Centre", std::string(name(descriptor.centerUsed))});
    }
}

void reportScores(Report& report, const Dataset& data, const Scores& scores, double threshold,
                  const std::string& thresholdReason) {
    const Index inside = scores.countWithin();
    const Index outliers = data.size() - scores.countWithin(threshold);
    report.object["points"] = data.size();
    report.object["skipped"] = data.skippedRows.size();
    report.object["inside"] = inside;
    report.object["threshold"] = threshold;
    report.object["outliers"] = outliers;
    report.rows.push_back({"Inside", shareOf(inside, data.size())});
    report.rows.push_back({"Threshold", rounded(threshold)});
    if (!thresholdReason.empty()) {
        report.rows.push_back({"", thresholdReason});
    }
    report.rows.push_back({"Outliers", shareOf(outliers, data.size())});
}

void reportFlagged(Report& report, const Dataset& data, const Scores& scores, double threshold,
                   const Straightening& straightening,
                   const std::function<std::shared_ptr<const Whitening>()>& relations) {
    constexpr Index printed = 10;
    constexpr Index listed = 100;
    const Vector& distances = scores.distances;
    std::vector<Index> points;
    for (Index point = 0; point < distances.size(); ++point) {
        if (distances[point] > threshold) {
            points.push_back(point);
        }
    }
    const Index count = std::min(listed, std::ssize(points));
    std::ranges::partial_sort(points, points.begin() + count, {},
                              [&](Index point) { return std::pair(-distances[point], point); });
    const std::shared_ptr<const Whitening> known = count > 0 ? relations() : nullptr;
    report.object["farthest"] = Json::array();
    for (Index rank = 0; rank < count; ++rank) {
        const Index point = points[rank];
        const std::string reason = known ? reasonFor(data, point, straightening, *known) : std::string();
        report.object["farthest"].push_back(
            {{"index", data.rowOf(point)}, {"scaling_distance", distances[point]}, {"reason", reason}});
        if (rank < printed) {
            report.rows.push_back({"", std::format("index {}, s = {:.3g}{}{}", data.rowOf(point), distances[point],
                                                   known ? ": " : "", reason)});
        }
    }
    if (std::ssize(points) > printed) {
        report.rows.push_back({"", std::format("and {} more", std::ssize(points) - printed)});
    }
}

} // namespace rpd::cli
