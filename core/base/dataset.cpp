#include "core/base/dataset.h"

#include "core/base/errors.h"

#include <algorithm>
#include <format>
#include <limits>
#include <ranges>
#include <utility>

namespace rpd {

int Labels::find(const std::string& name) const {
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        return static_cast<int>(found - names.begin());
    }
    constexpr std::size_t listed = 12;
    std::string known;
    for (const std::string& label : names | std::views::take(listed)) {
        known += (known.empty() ? "" : ", ") + label;
    }
    throw InvalidInput(std::format("No row has the label \"{}\" in {}. Choose one of: {}{}", name, source, known,
                                   names.size() > listed ? ", …" : "."));
}

Index Dataset::rowOf(Index point) const {
    // The k-th skipped row has skippedRows[k] − k points before it.
    const auto ranks = std::views::iota(std::size_t{0}, skippedRows.size());
    const auto after =
        std::ranges::partition_point(ranks, [&](std::size_t k) { return skippedRows[k] - Index(k) <= point; });
    return point + static_cast<Index>(after - ranks.begin());
}

double Dataset::cell(Index point, Index column) const {
    return std::ranges::binary_search(gaps, point * dimension() + column) ? std::numeric_limits<double>::quiet_NaN()
                                                                          : points(point, column);
}

std::vector<Index> gapCounts(const Dataset& data) {
    std::vector<Index> counts(data.dimension());
    for (const Index gap : data.gaps) {
        ++counts[gap % data.dimension()];
    }
    return counts;
}

Dataset withoutGaps(Dataset data) {
    if (data.gaps.empty()) {
        return data;
    }
    std::vector<Index> skipped = data.skippedRows;
    Index kept = 0;
    auto gap = data.gaps.begin();
    for (Index point = 0; point < data.size(); ++point) {
        const auto next =
            std::find_if(gap, data.gaps.end(), [&](Index cell) { return cell >= (point + 1) * data.dimension(); });
        if (std::exchange(gap, next) != next) {
            skipped.push_back(data.rowOf(point));
            continue;
        }
        if (data.labels) {
            data.labels->classes[kept] = data.labels->classes[point];
        }
        data.points.row(kept++) = data.points.row(point);
    }
    if (kept == 0) {
        throw InvalidInput(std::format(
            "Every row of {} has a gap, and this needs whole rows. Leave out the columns with gaps.", data.name));
    }
    data.points.conservativeResize(kept, Eigen::NoChange);
    if (data.labels) {
        data.labels->classes.resize(kept);
    }
    std::ranges::inplace_merge(skipped, skipped.begin() + std::ssize(data.skippedRows));
    data.skippedRows = std::move(skipped);
    data.gaps.clear();
    return data;
}

std::vector<std::string> defaultColumnNames(Index dimension) {
    std::vector<std::string> names;
    names.reserve(dimension);
    for (Index k = 0; k < dimension; ++k) {
        names.push_back(dimension <= 3 ? std::string(1, "xyz"[k]) : std::format("x{}", k));
    }
    return names;
}

} // namespace rpd
