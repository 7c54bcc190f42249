#include "core/analysis/training_choice.h"

#include "core/analysis/far_values.h"
#include "core/analysis/thresholds.h"
#include "core/base/huge_pages.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <format>

namespace rpd {
namespace {

std::vector<Index> eligiblePoints(const Dataset& data, const std::vector<Index>& leftOut,
                                  const std::optional<std::string>& normalClass) {
    if (normalClass && !data.labels) {
        throw InvalidInput(std::format("{} has no labels, so there is no class \"{}\" to fit to. Name the column or "
                                       "the file that holds them.",
                                       data.name, *normalClass));
    }
    const int wanted = normalClass ? data.labels->find(*normalClass) : 0;
    std::vector<Index> points;
    for (Index point = 0; point < data.size(); ++point) {
        if ((!normalClass || data.labels->classes[point] == wanted) && !std::ranges::binary_search(leftOut, point)) {
            points.push_back(point);
        }
    }
    if (points.empty()) {
        throw InvalidInput("No point is left to fit to. Bring back some of those that were left out.");
    }
    return points;
}

std::shared_ptr<const Points> rowsOf(const std::shared_ptr<const Points>& points, const PointSubset& subset) {
    if (!subset) {
        return points;
    }
    auto rows = std::make_shared<Points>(subset->size(), points->cols());
    adviseHugePages(*rows);
    tbb::parallel_for(Index{0}, rows->rows(), [&](Index row) { rows->row(row) = points->row((*subset)[row]); });
    return rows;
}

std::vector<Index> gapsOf(const Dataset& data, const PointSubset& subset) {
    return subset ? gapsOfRows(data.gaps, data.dimension(), *subset) : data.gaps;
}

PointSubset without(const PointSubset& subset, Index size, const std::vector<Index>& positions) {
    std::vector<Index> kept;
    kept.reserve(size - positions.size());
    auto next = positions.begin();
    for (Index position = 0; position < size; ++position) {
        if (next != positions.end() && *next == position) {
            ++next;
        } else {
            kept.push_back(subset ? (*subset)[position] : position);
        }
    }
    return std::make_shared<const std::vector<Index>>(std::move(kept));
}

std::vector<Bending> bendingsFor(const Dataset& data, const StraightenRule& rule) {
    // A scan's coordinates are lengths in one space, which bending would distort.
    std::vector bendings(data.dimension(), rule.automatic && !data.scan ? Bending::WhereSkewed : Bending::Never);
    for (const std::string& name : rule.columns) {
        const auto found = std::ranges::find(data.columns, name);
        if (found == data.columns.end()) {
            throw InvalidInput(
                std::format("\"{}\" cannot be straightened, since it is none of the coordinates.", name));
        }
        bendings[found - data.columns.begin()] = Bending::Always;
    }
    return bendings;
}

Placement placementFor(const std::shared_ptr<const Dataset>& data, const PointSubset& training,
                       const StraightenRule& rule) {
    const std::vector<Bending> bendings = bendingsFor(*data, rule);
    const bool bends = std::ranges::count(bendings, Bending::Never) < data->dimension();
    if (!bends && data->gaps.empty()) {
        return place(data, {}, nullptr);
    }
    const Points sample = sampleRows(data->points, data->gaps, training.get());
    Straightening scales = bends ? fitStraightening(sample, bendings) : Straightening();
    std::shared_ptr<const Whitening> relations;
    if (!data->gaps.empty()) {
        relations = columnRelations(findBulk(straightened(scales, sample), Grain::Coarse, gapsIn(sample)));
    }
    return place(data, std::move(scales), std::move(relations));
}

} // namespace

TrainingChoice::Key choiceKey(const FitSettings& settings) {
    return {settings.normalClass, settings.threshold.kind == ThresholdRule::Kind::FalseAlarms,
            settings.offsets == OffsetKind::Guarded, settings.straighten};
}

TrainingChoice chooseTraining(const std::shared_ptr<const Dataset>& data, const std::vector<Index>& leftOut,
                              const TrainingChoice::Key& key) {
    TrainingChoice choice{key};
    if (key.normalClass || key.holdsOut || !leftOut.empty()) {
        std::vector<Index> points = eligiblePoints(*data, leftOut, key.normalClass);
        if (key.holdsOut) {
            choice.heldOut = holdOut(points, std::ssize(points) / 2);
        }
        choice.offered = std::make_shared<const std::vector<Index>>(std::move(points));
    }
    choice.trainingPoints = choice.offered;
    if (key.setsAside) {
        const auto offered = rowsOf({data, &data->points}, choice.offered);
        if (const std::vector<Index> far = farRows(*offered, gapsOf(*data, choice.offered)); !far.empty()) {
            choice.setAside = std::ssize(far);
            choice.trainingPoints = without(choice.offered, offered->rows(), far);
        }
    }
    choice.placement = key.placement ? *key.placement : placementFor(data, choice.trainingPoints, key.straighten);
    choice.training = std::make_shared<const TrainingSet>(rowsOf(choice.placement.points, choice.trainingPoints),
                                                          gapsOf(*data, choice.trainingPoints));
    return choice;
}

} // namespace rpd
