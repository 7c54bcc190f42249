#include "core/analysis/automatic_threshold.h"

#include "core/analysis/number_text.h"
#include "core/base/random.h"

#include <tbb/combinable.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <numeric>
#include <optional>

namespace rpd {
namespace {

/// From the median, in steps from there to the upper quartile. For a Gaussian that is about five standard deviations
/// in any dimension.
constexpr double reachSteps = 7;
/// The multiple of the reach from which a point needs no gap before it.
constexpr double veryFar = 2.2;
/// In an exponential tail the gap below the greatest value is this many times the tail's scale once in 400 times.
constexpr double gapScales = 6;

/// The greatest distances exactly, and the shape of the tail below them from a sample. Ranks count from 0, falling.
class Tail {
public:
    Tail(const Vector& distances, const Sorted& sample, double reach)
        : falling_(sample.values().rbegin(), sample.values().rend()), sums_(falling_.size() + 1),
          thinning_(static_cast<double>(sample.size()) / static_cast<double>(distances.size())) {
        const auto beyond = std::ranges::lower_bound(falling_, reach, std::greater{}) - falling_.begin();
        // Those beyond the reach would drown the others in their rounding, and no scale rests on them alone.
        std::transform_inclusive_scan(falling_.begin(), falling_.end(), sums_.begin() + 1, std::plus(),
                                      [&](double distance) { return std::min(distance, 1e6 * reach); });
        const double cut = std::min(reach, falling_[std::min(beyond + beyond / 5 + 10, sample.size() - 1)]);
        tbb::combinable<std::vector<double>> parts;
        tbb::parallel_for(tbb::blocked_range<Index>(0, distances.size(), 32'768), [&](const auto& block) {
            std::copy_if(distances.data() + block.begin(), distances.data() + block.end(),
                         std::back_inserter(parts.local()), [cut](double distance) { return distance > cut; });
        });
        std::vector<double> negated{-cut};
        parts.combine_each(
            [&](const auto& part) { std::ranges::transform(part, std::back_inserter(negated), std::negate()); });
        negatedTop_ = Sorted(std::move(negated));
    }

    [[nodiscard]] double operator[](Index rank) const { return -negatedTop_[std::min(rank, negatedTop_.size() - 1)]; }

    /// The narrowest gap above this rank that the tail doesn't explain, when `count` points lie beyond it.
    [[nodiscard]] double telling(Index rank, Index count) const {
        const Index size = std::ssize(falling_);
        const Index first = std::min(size - 1, static_cast<Index>(static_cast<double>(rank) * thinning_));
        const Index width = std::min(std::max<Index>(10, size / 10), size - 1 - first);
        const double scale = (sums_[first + width] - sums_[first]) / static_cast<double>(std::max<Index>(1, width)) -
                             falling_[first + width];
        // Gaps narrow down a tail, but less so in real data, which is lumpy.
        const double narrowing =
            count == 1 ? 1 : std::clamp(0.875 * std::pow(static_cast<double>(count), 0.25), 1.75, 3.5);
        // Where the tail ends abruptly, as in a cube, a small step beyond it tells nothing.
        return gapScales * std::max(scale, 0.07 * (*this)[rank]) / narrowing;
    }

private:
    std::vector<double> falling_;
    std::vector<double> sums_;
    double thinning_;
    Sorted negatedTop_ = Sorted({});
};

struct Gap {
    /// The points beyond it, and the rank of the first below it. Any between the two lie in the gap.
    Index count, below;
};

/// With from `least` to `most` points beyond it.
std::optional<Gap> lowestGap(const Tail& tail, Index least, Index most) {
    std::optional<Gap> lowest;
    for (Index count = std::max<Index>(1, least); count <= most; ++count) {
        // Points that already stand apart say little about a gap further down.
        const Index near = std::min(count, count - (lowest ? lowest->count : least) + 2);
        // Among many points no gap is empty, so a few may lie in it.
        const Index below = count + std::max<Index>(0, near - 50) / 10;
        if (tail[count - 1] - tail[below] > tail.telling(below, near)) {
            lowest = {count, below};
        }
    }
    return lowest;
}

std::string distanceText(double distance) {
    return distance < 1e6 ? roughText(distance, distance / 100) : std::format("{:.3g}", distance);
}

std::string pointsText(Index count) {
    return count == 1 ? "1 point" : std::format("{} points", count);
}

} // namespace

double ordinaryReach(const Sorted& distances) {
    const Sorted spread = distances.withoutAtom();
    return spread.at(0.5) + reachSteps * (spread.at(0.75) - spread.at(0.5));
}

Sorted sampleDistances(const Vector& distances) {
    if (constexpr Index whole = 65'536; distances.size() <= whole) {
        return Sorted({distances.begin(), distances.end()});
    }
    const Vector sampled = distances(Random(0).stratifiedSample(distances.size(), 16'384));
    return Sorted({sampled.begin(), sampled.end()});
}

ReasonedThreshold automaticThreshold(const Vector& distances, const Sorted& sample, double reach, bool scan) {
    const Tail tail(distances, sample, reach);
    const double limit = scan ? std::numeric_limits<double>::max() : veryFar * reach;
    Index beyondReach = 0;
    Index beyondLimit = 0;
    for (; tail[beyondReach] > reach; ++beyondReach) {
        beyondLimit += tail[beyondReach] > limit ? 1 : 0;
    }
    if (const auto gap = lowestGap(tail, beyondLimit, std::min(beyondReach, distances.size() / 2))) {
        const auto [count, below] = *gap;
        const double value =
            std::min(std::midpoint(tail[below], tail[count - 1]), tail[below] + tail.telling(below, 1));
        const double threshold = std::clamp(value, reach, limit);
        Index flagged = count;
        while (tail[flagged] > threshold) {
            ++flagged;
        }
        const bool empty = 2 * (tail[flagged - 1] - tail[flagged]) > tail[count - 1] - tail[below];
        return {threshold,
                std::format("Flags {} beyond a gap: the distances {} from {} to {}, far more than chance allows.",
                            pointsText(flagged), empty ? "jump" : "thin out",
                            distanceText(tail[empty ? flagged : below]),
                            distanceText(tail[(empty ? flagged : count) - 1]))};
    }
    if (beyondLimit > 0) {
        return {limit, std::format("Flags {} very far out, at over twice the {} that ordinary points could reach. No "
                                   "clear gap sets them apart from the next.",
                                   pointsText(beyondLimit), distanceText(reach))};
    }
    return {std::clamp(tail[0] + tail.telling(0, 1), reach, limit),
            std::format("Flags nothing: the distances run up to {} without a clear gap. A new point would stand "
                        "apart beyond the threshold.",
                        distanceText(tail[0]))};
}

} // namespace rpd
