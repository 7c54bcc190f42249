#include "core/kernels/rank_search.h"

#include "core/base/random.h"
#include "core/kernels/common_rows.h"
#include "core/kernels/dot.h"
#include "core/kernels/spatial_order.h"

#include <hwy/contrib/sort/vqsort.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace rpd::kernels {
namespace {

constexpr Index leastBoxed = 4096;
/// Smaller samples would cost less to scan, and leave more in their brackets.
constexpr Index sampleRatio = 16;

/// Takes the common rows out of `rows`. Returns one of each, and counts its copies.
Rows takeCommon(const Points& points, Rows& rows, std::vector<Index>& copies) {
    const CommonRows common(points);
    Rows examples(common.points().rows());
    copies.assign(examples.size(), 0);
    if (!common.empty()) {
        std::vector<std::int16_t> kinds(points.rows());
        tbb::parallel_for(Index{0}, points.rows(), [&](Index row) {
            kinds[row] = static_cast<std::int16_t>(common.find(points.row(row).data()));
        });
        for (Index row = 0; row < points.rows(); ++row) {
            if (kinds[row] != CommonRows::none) {
                examples[kinds[row]] = row;
                ++copies[kinds[row]];
            }
        }
        std::erase_if(rows, [&](std::uint32_t row) { return kinds[row] != CommonRows::none; });
    }
    return examples;
}

/// The greatest value that `rank` points reach, where each of `singles` stands for `weight` points. `runs` descend,
/// and each counts those before it too.
float valueAt(std::span<const float> singles, double weight, const std::vector<Run>& runs, double rank) {
    if (rank <= 0) {
        return infinity;
    }
    const auto run = std::ranges::partition_point(runs, [&](const Run& candidate) {
        const auto value = static_cast<float>(candidate.value);
        const auto greater = std::ranges::count_if(singles, [value](float single) { return single > value; });
        return weight * static_cast<double>(greater) + static_cast<double>(candidate.count) < rank;
    });
    const float ofRuns = run == runs.end() ? -infinity : static_cast<float>(run->value);
    const double place = std::ceil((rank - static_cast<double>(run == runs.begin() ? 0 : run[-1].count)) / weight) - 1;
    if (place >= static_cast<double>(singles.size())) {
        return ofRuns;
    }
    thread_local std::vector<float> scratch;
    scratch.assign(singles.begin(), singles.end());
    hwy::VQSelect(scratch.data(), scratch.size(), static_cast<std::size_t>(place), hwy::SortDescending());
    return std::max(ofRuns, scratch[static_cast<std::size_t>(place)]);
}

} // namespace

RankedPoints::RankedPoints(const Points& given, const Frame& frame, Precision precision)
    : points(given), spatial(points.cols() <= Boxes::greatestDimension && points.rows() >= leastBoxed) {
    Rows rows = spatial ? spatialOrder(points, frame) : firstNumbers(points.rows());
    if (Rows examples = takeCommon(points, rows, copies); !examples.empty()) {
        common.emplace(points, std::move(examples), frame, precision);
    }
    Random random(0);
    do {
        const Index size = std::ssize(rows);
        Rows sample;
        if (size >= 2 * sampleRatio * sampleRatio) {
            for (const Index place : random.stratifiedSample(size, size / sampleRatio)) {
                sample.push_back(rows[place]);
            }
        }
        levels.emplace_back(points, std::exchange(rows, std::move(sample)), frame, precision,
                            spatial && size >= leastBoxed);
    } while (!rows.empty());
    std::ranges::reverse(levels);
}

void RankSearch::start(const RankedPoints& ranked, const std::uint32_t* rounded, Ranks ranks, double deviations) {
    ranked_ = &ranked;
    ranks_ = ranks;
    deviations_ = deviations;
    common_.restart({});
    if (ranked.common) {
        ranked.common->scan(rounded, {&common_, 1});
    }
    const auto accumulate = [&](const std::vector<float>& bounds, std::vector<Run>& runs) {
        runs.clear();
        for (Index i = 0; i < common_.size; ++i) {
            runs.push_back({bounds[i], ranked.copies[common_.places[i]]});
        }
        std::ranges::sort(runs, std::greater(), &Run::value);
        for (std::size_t i = 1; i < runs.size(); ++i) {
            runs[i].count += runs[i - 1].count;
        }
    };
    accumulate(common_.lows, commonLows_);
    accumulate(common_.highs, commonHighs_);
}

Range RankSearch::boundsAt(const Catch& found, double weight, double first, double last) const {
    const double above = weight * static_cast<double>(found.above);
    return {valueAt(std::span(found.lows).first(found.size), weight, commonLows_, last - above),
            valueAt(std::span(found.highs).first(found.size), weight, commonHighs_, first - above)};
}

Range RankSearch::narrow(const Catch& found, const PackedRows& level) const {
    const Index size = ranked_->points.rows();
    const Index uncommon = std::ssize(ranked_->levels.back().rows());
    const auto sampled = static_cast<double>(level.rows().size());
    const double weight = static_cast<double>(uncommon) / sampled;
    const auto margin = [&](Index rank) {
        const double tail = static_cast<double>(std::min({rank, size - rank + 1, uncommon / 2})) / weight;
        // In spatial order only the strata that the plane cuts add to the variance.
        const double cutShare = 0.8 * std::pow(tail, -1 / static_cast<double>(ranked_->points.cols()));
        const double variance = tail * (1 - tail / sampled) * (ranked_->spatial ? std::min(1.0, cutShare) : 1);
        return weight * countMargin(variance, deviations_);
    };
    // Catching a few points above the range costs less than testing every point against its top.
    const bool hasTop = ranked_->spatial || 256 * ranks_.first > size;
    const Range range = boundsAt(found, weight, hasTop ? static_cast<double>(ranks_.first) - margin(ranks_.first) : 0,
                                 static_cast<double>(ranks_.last) + margin(ranks_.last));
    return {std::clamp(range.low, found.range.low, found.range.high),
            std::clamp(range.high, found.range.low, found.range.high)};
}

bool RankSearch::settle(Catch& found, const double* direction, double* values) const {
    const auto [low, high] = boundsAt(found, 1, static_cast<double>(ranks_.first), static_cast<double>(ranks_.last));
    if (high > found.range.high || low < found.range.low) {
        return false;
    }
    Index open = 0;
    Index above = found.above;
    for (Index i = 0; i < found.size; ++i) {
        const auto isAbove = static_cast<Index>(found.lows[i] > high);
        above += isAbove;
        found.places[open] = found.places[i];
        open += static_cast<Index>(found.highs[i] >= low) - isAbove;
    }
    const auto project = [&](const PackedRows& packed, std::uint32_t place) {
        return dot(ranked_->points.row(packed.rows()[place]).data(), direction, ranked_->points.cols());
    };
    thread_local std::vector<double> singles;
    singles.resize(open);
    for (Index i = 0; i < open; ++i) {
        singles[i] = project(ranked_->levels.back(), found.places[i]);
    }
    std::vector<Run> runs;
    for (Index i = 0; ranked_->common && i < common_.size; ++i) {
        const Index copies = ranked_->copies[common_.places[i]];
        if (common_.lows[i] > high) {
            above += copies;
        } else if (common_.highs[i] >= low) {
            runs.push_back({project(*ranked_->common, common_.places[i]), copies});
        }
    }
    pickRanks(singles, runs, ranks_.without(above), values);
    return true;
}

} // namespace rpd::kernels
