#include "core/kernels/simd.h"

#include "core/kernels/tied_columns.h"

#include "core/base/random.h"

#include <hwy/contrib/sort/vqsort.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/tied_columns.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef RPD_KERNELS_TALLY
#define RPD_KERNELS_TALLY
namespace rpd::kernels {

/// What a pass finds among the values sign × column, about a bracket from `low` to `high`.
struct Tally {
    Index column;
    double sign;
    double low;
    double high;
    Index aboveHigh = 0;
    Index fromHigh = 0;
    Index fromLow = 0;
    std::vector<double> between = {};
};

} // namespace rpd::kernels
#endif

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The values are padded with NaN to whole vectors.
void addToTally(const double* values, Index size, Tally& tally) {
    const hn::CappedTag<double, 8> doubles;
    const hn::RebindToSigned<decltype(doubles)> counts;
    const auto sign = hn::Set(doubles, tally.sign);
    const auto low = hn::Set(doubles, tally.low);
    const auto high = hn::Set(doubles, tally.high);
    auto aboveHigh = hn::Zero(counts);
    auto fromHigh = hn::Zero(counts);
    auto fromLow = hn::Zero(counts);
    for (Index i = 0; i < size; i += hn::MaxLanes(doubles)) {
        const auto x = hn::Mul(sign, hn::LoadU(doubles, values + i));
        const auto reachesHigh = hn::Ge(x, high);
        aboveHigh = hn::Sub(aboveHigh, hn::VecFromMask(counts, hn::RebindMask(counts, hn::Gt(x, high))));
        fromHigh = hn::Sub(fromHigh, hn::VecFromMask(counts, hn::RebindMask(counts, reachesHigh)));
        fromLow = hn::Sub(fromLow, hn::VecFromMask(counts, hn::RebindMask(counts, hn::Ge(x, low))));
        for (auto bits = hn::BitsFromMask(doubles, hn::AndNot(reachesHigh, hn::Gt(x, low))); HWY_UNLIKELY(bits != 0);
             bits &= bits - 1) {
            tally.between.push_back(tally.sign * values[i + std::countr_zero(bits)]);
        }
    }
    tally.aboveHigh += hn::ReduceSum(counts, aboveHigh);
    tally.fromHigh += hn::ReduceSum(counts, fromHigh);
    tally.fromLow += hn::ReduceSum(counts, fromLow);
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rpd::kernels {

HWY_EXPORT(addToTally);

namespace {

/// One way along a column, with the directions that point so and a sample of its values, descending.
struct Search {
    Index column;
    double sign;
    std::vector<Index> directions;
    std::vector<double> sample = {};

    [[nodiscard]] bool tied() const {
        const Index run = std::ssize(sample) / 128;
        return !std::equal(sample.begin() + run, sample.end(), sample.begin(), std::not_equal_to());
    }

    [[nodiscard]] Tally bracket(Ranks ranks, Index size, double deviations) const {
        const auto sampled = static_cast<double>(sample.size());
        const auto boundNear = [&](Index rank, double side) {
            const double share = (static_cast<double>(rank) - 0.5) / static_cast<double>(size);
            const double place = share * sampled + side * countMargin(sampled * share * (1 - share), deviations);
            return place < 0 || place >= sampled ? -side * std::numeric_limits<double>::infinity()
                                                 : sample[static_cast<Index>(place)];
        };
        return {column, sign, boundNear(ranks.last, 1), boundNear(ranks.first, -1)};
    }
};

/// Those of a column are neighbours.
std::vector<Search> searchesFor(const Points& points, const PointsView& directions) {
    std::map<std::pair<Index, double>, std::vector<Index>> byWay;
    for (Index j = 0; j < directions.rows(); ++j) {
        if (Index column = 0; (directions.row(j).array() != 0).count() == 1) {
            directions.row(j).cwiseAbs().maxCoeff(&column);
            byWay[{column, std::copysign(1.0, directions(j, column))}].push_back(j);
        }
    }
    // A filter settles a few thousand ties quickly enough.
    if (byWay.empty() || points.rows() < 4096) {
        return {};
    }
    std::vector<Search> searches;
    searches.reserve(byWay.size());
    for (auto& [way, along] : byWay) {
        searches.push_back({way.first, way.second, std::move(along)});
    }
    const auto rows = Random(0).stratifiedSample(points.rows(), std::clamp<Index>(points.rows() / 256, 512, 16'384));
    tbb::parallel_for(std::size_t{0}, searches.size(), [&](std::size_t i) {
        Search& search = searches[i];
        for (const Index row : rows) {
            search.sample.push_back(search.sign * points(row, search.column));
        }
        hwy::VQSort(search.sample.data(), rows.size(), hwy::SortDescending());
    });
    std::erase_if(searches, [](const Search& search) { return !search.tied(); });
    return searches;
}

void count(const Points& points, std::vector<Tally>& tallies, const Progress& progress) {
    // A block stays in the cache while its columns are read one by one.
    const Index blockSize = std::clamp<Index>(16'384 / points.cols(), 64, 1024);
    tbb::enumerable_thread_specific<std::vector<Tally>> parts(tallies);
    tbb::parallel_for(Index{0}, points.rows(), blockSize, [&](Index first) {
        progress.check();
        constexpr Index widestVector = 8;
        const Index size = std::min(blockSize, points.rows() - first);
        Vector values = Vector::Constant(size + widestVector, std::numeric_limits<double>::quiet_NaN());
        Index copied = -1;
        for (Tally& tally : parts.local()) {
            if (std::exchange(copied, tally.column) != tally.column) {
                values.head(size) = points.col(tally.column).segment(first, size);
            }
            HWY_DYNAMIC_DISPATCH(addToTally)(values.data(), size, tally);
        }
    });
    for (const std::vector<Tally>& part : parts) {
        for (std::size_t i = 0; i < tallies.size(); ++i) {
            tallies[i].aboveHigh += part[i].aboveHigh;
            tallies[i].fromHigh += part[i].fromHigh;
            tallies[i].fromLow += part[i].fromLow;
            tallies[i].between.insert(tallies[i].between.end(), part[i].between.begin(), part[i].between.end());
        }
    }
}

} // namespace

std::vector<Index> settleTiedColumns(const Points& points, const PointsView& directions, Ranks ranks, Points& result,
                                     const Progress& progress) {
    std::vector<bool> settled(directions.rows());
    std::vector<Search> open = searchesFor(points, directions);
    for (double deviations = firstDeviations; !open.empty(); deviations *= 3) {
        std::vector<Tally> tallies;
        tallies.reserve(open.size());
        for (const Search& search : open) {
            tallies.push_back(search.bracket(ranks, points.rows(), deviations));
        }
        count(points, tallies, progress);
        for (std::size_t i = 0; i < open.size(); ++i) {
            Tally& tally = tallies[i];
            if (tally.aboveHigh >= ranks.first || tally.fromLow < ranks.last) {
                continue;
            }
            std::vector<Run> ends{{tally.high, tally.fromHigh - tally.aboveHigh},
                                  {tally.low, tally.fromLow - tally.fromHigh - std::ssize(tally.between)}};
            Eigen::ArrayXd values(ranks.count());
            pickRanks(tally.between, ends, ranks.without(tally.aboveHigh), values.data());
            for (const Index j : open[i].directions) {
                // Adding 0 turns −0 into 0, as a sum of products would.
                result.row(j) = std::abs(directions(j, tally.column)) * values + 0.0;
                settled[j] = true;
            }
        }
        std::erase_if(open, [&](const Search& search) { return settled[search.directions.front()]; });
    }
    std::vector<Index> others;
    for (Index j = 0; j < directions.rows(); ++j) {
        if (!settled[j]) {
            others.push_back(j);
        }
    }
    return others;
}

} // namespace rpd::kernels
#endif
