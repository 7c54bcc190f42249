#include "core/kernels/order_statistics.h"

#include "core/base/lazy.h"
#include "core/kernels/rank_search.h"
#include "core/kernels/tied_columns.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <atomic>

namespace rpd::kernels {
namespace {

using Eigen::placeholders::all;

/// Which direction each catch of a scan serves. With two sides, catches 2k and 2k + 1 share a projection.
struct Seating {
    static constexpr Index idle = -1;

    Index sides = 1;
    std::vector<Index> directions = {};

    /// The direction that each projection is on.
    [[nodiscard]] std::vector<Index> projected() const {
        std::vector<Index> firsts;
        for (Index seat = 0; seat < std::ssize(directions); seat += sides) {
            firsts.push_back(directions[seat]);
        }
        return firsts;
    }

    [[nodiscard]] Index at(Index seat) const { return seat < std::ssize(directions) ? directions[seat] : idle; }
};

/// Seats opposite neighbours together, if most of the `open` directions have one.
Seating seatInPairs(const PointsView& directions, const std::vector<Index>& open) {
    Seating seating{2};
    for (std::size_t i = 0; i < open.size(); ++i) {
        seating.directions.push_back(open[i]);
        const bool paired = i + 1 < open.size() && directions.row(open[i + 1]) == -directions.row(open[i]);
        seating.directions.push_back(paired ? open[++i] : Seating::idle);
    }
    return 2 * seating.directions.size() < 3 * open.size() ? seating : Seating{1, open};
}

/// Finds the ranks along some directions, a batch at a time. Each thread has one.
class Worker {
public:
    Worker(const RankedPoints& ranked, const PointsView& directions, const RoundedDirections& rounded, Ranks ranks,
           Points& result)
        : ranked_(ranked), directions_(directions), rounded_(rounded), ranks_(ranks), result_(result) {}

    /// For `count` of the seating's projections from `first` on, which are on the directions from `projected` on.
    void run(const Seating& seating, Index first, Index count, const std::uint32_t* projected) {
        std::vector<Index> seats(count * seating.sides);
        for (Index i = 0; i < std::ssize(seats); ++i) {
            seats[i] = seating.at(first * seating.sides + i);
        }
        for (const Index missed : search(seats, projected, seating.sides, firstDeviations)) {
            for (double deviations = 3 * firstDeviations;
                 !search({missed}, rounded_.row(missed), 1, deviations).empty();) {
                deviations *= 3;
            }
        }
    }

private:
    /// Returns the directions whose brackets proved wrong.
    std::vector<Index> search(const std::vector<Index>& seats, const std::uint32_t* projected, Index sides,
                              double deviations) {
        catches_.resize(std::max(catches_.size(), seats.size()));
        searches_.resize(catches_.size());
        const auto forEachSeated = [&](const auto& visit) {
            for (std::size_t i = 0; i < seats.size(); ++i) {
                if (seats[i] != Seating::idle) {
                    visit(seats[i], searches_[i], catches_[i]);
                }
            }
        };
        std::ranges::for_each(catches_, [](Catch& found) { found.restart({infinity, infinity}); });
        forEachSeated([&](Index j, RankSearch& state, Catch& found) {
            state.start(ranked_, rounded_.row(j), ranks_, deviations);
            found.restart({});
        });
        for (const PackedRows& level : ranked_.levels) {
            level.scan(projected, std::span(catches_).first(seats.size()), sides);
            if (&level != &ranked_.levels.back()) {
                forEachSeated(
                    [&](Index, RankSearch& state, Catch& found) { found.restart(state.narrow(found, level)); });
            }
        }
        std::vector<Index> missed;
        forEachSeated([&](Index j, RankSearch& state, Catch& found) {
            if (!state.settle(found, directions_.row(j).data(), result_.row(j).data())) {
                missed.push_back(j);
            }
        });
        return missed;
    }

    const RankedPoints& ranked_;
    const PointsView& directions_;
    const RoundedDirections& rounded_;
    Ranks ranks_;
    Points& result_;
    std::vector<Catch> catches_;
    std::vector<RankSearch> searches_;
};

/// As few batches as hold the groups, but a whole number of them for each thread.
Index batchCount(Index groups) {
    const Index threads = tbb::this_task_arena::max_concurrency();
    const Index perRound = threads * greatestScan / groupSize;
    return std::min(groups, (groups + perRound - 1) / perRound * threads);
}

} // namespace

struct OrderStatistics::Shared {
    const Points& points;
    Frame frame;
    /// By precision.
    std::array<Lazy<RankedPoints>, 2> ranked = {};
};

OrderStatistics::OrderStatistics(const Points& points, Frame frame)
    : shared_(std::make_unique<Shared>(points, std::move(frame))) {}

OrderStatistics::OrderStatistics(OrderStatistics&&) noexcept = default;
OrderStatistics::~OrderStatistics() = default;

Points OrderStatistics::largest(const PointsView& directions, Ranks ranks, const Progress& progress) const {
    const Points& points = shared_->points;
    Points result(directions.rows(), ranks.count());
    const std::vector<Index> open = settleTiedColumns(points, directions, ranks, result, progress);
    if (open.empty()) {
        return result;
    }
    Points framed = directions * shared_->frame.scales.asDiagonal();
    for (auto row : framed.rowwise()) {
        row.stableNormalize();
    }
    const Precision precision = choosePrecisionForRank(points, shared_->frame, framed(open, all), ranks.last);
    const RankedPoints& ranked = shared_->ranked.at(static_cast<std::size_t>(precision)).get([&] {
        return RankedPoints(points, shared_->frame, precision);
    });
    const RoundedDirections rounded(framed, precision);

    // Boxes leave opposite directions different panels, so those have nothing to share.
    const Seating seating = ranked.spatial ? Seating{1, open} : seatInPairs(directions, open);
    const RoundedDirections projected(framed(seating.projected(), all), precision);
    const Index batches = batchCount(projected.groups);
    std::atomic<Index> finished = 0;
    tbb::enumerable_thread_specific<Worker> workers([&] { return Worker(ranked, directions, rounded, ranks, result); });
    tbb::parallel_for(Index{0}, batches, [&](Index batch) {
        const Index first = batch * projected.groups / batches * groupSize;
        const Index end = (batch + 1) * projected.groups / batches * groupSize;
        workers.local().run(seating, first, end - first, projected.row(first));
        progress.advance(static_cast<double>(++finished) / static_cast<double>(batches));
    });
    return result;
}

} // namespace rpd::kernels
