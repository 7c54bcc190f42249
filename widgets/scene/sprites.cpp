#include "widgets/scene/sprites.h"

#include "core/base/limits.h"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>

namespace rpd {
namespace {

constexpr std::array marks = {Mark::Flagged, Mark::LeftOut, Mark::Selected};
/// Up to this many marked points go over everything else.
constexpr Index fewMarked = 400;
constexpr std::uint64_t emptyCell = ~std::uint64_t{0};
static_assert(limits::rows <= 1 << 28, "A key has 28 bits for its point.");

/// Places the points of one set on the picture.
class Placer {
public:
    Placer(const Stage& stage, bool second, Mark mark)
        : projection_(stage.projection), cloud_(*shownSet(stage, second)->cloud),
          size_(stage.panes.front().picture.size()), second_(second), mark_(mark) {}

    /// Nothing for a point off the picture.
    std::optional<Sprite> operator()(Index point) const {
        const Position mapped = projection_.map(cloud_.position(point));
        if (mapped.x() >= 0 && mapped.x() < size_.width() && mapped.y() >= 0 && mapped.y() < size_.height()) {
            return Sprite{static_cast<float>(mapped.x()),
                          static_cast<float>(mapped.y()),
                          static_cast<float>(std::clamp(mapped.z(), -1e30, 1e30)),
                          static_cast<std::int32_t>(point),
                          second_,
                          mark_};
        }
        return {};
    }

private:
    Projection projection_;
    const PointCloud& cloud_;
    QSizeF size_;
    bool second_;
    Mark mark_;
};

/// Lower is nearer: selected points, then the second file's, then by depth, and marked before plain at equal depths.
/// The rest of a key tells the point, so keys are distinct and the picture doesn't depend on the order of the scan.
std::uint64_t keyOf(const Sprite& sprite) {
    const auto bits = std::bit_cast<std::uint32_t>(sprite.depth + 0.0F);
    const std::uint32_t ordered = (bits >> 31U) != 0 ? ~bits : bits | 0x8000'0000U;
    const std::uint64_t tier = (sprite.mark == Mark::Selected ? 0U : 2U) + (sprite.second ? 0U : 1U);
    const std::uint64_t plainness = 3U - static_cast<unsigned>(sprite.mark);
    return tier << 62U | std::uint64_t{ordered} << 30U | plainness << 28U | static_cast<std::uint32_t>(sprite.point);
}

/// A radix sort on the leading bits of the keys, which order depths to well under a pixel. It is stable, so a mark
/// that was added after its point stays over it.
void sortBackToFront(std::vector<Sprite>& sprites) {
    constexpr unsigned digitBits = 12;
    std::vector<Sprite> sorted(sprites.size());
    for (const unsigned shift : {64 - 2 * digitBits, 64 - digitBits}) {
        const auto digit = [shift](const Sprite& sprite) { return (~keyOf(sprite) >> shift) % (1U << digitBits); };
        std::vector<std::size_t> starts((1U << digitBits) + 1);
        for (const Sprite& sprite : sprites) {
            ++starts[digit(sprite) + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Sprite& sprite : sprites) {
            sorted[starts[digit(sprite)]++] = sprite;
        }
        sprites.swap(sorted);
    }
}

/// Calls `visit(second, mark, points)` for each list of marked points that is few, or each that is many.
template <typename Visit>
void forEachMarkedList(const Stage& stage, bool few, const Visit& visit) {
    for (const Mark mark : marks) {
        for (const bool second : {false, true}) {
            if (const PointSet* set = shownSet(stage, second)) {
                const std::vector<Index>& points = markedPoints(stage, *set, mark);
                if ((std::ssize(points) <= fewMarked) == few) {
                    visit(second, mark, points);
                }
            }
        }
    }
}

/// Adds `count` of the first `among` points, evenly spread.
void place(std::vector<Sprite>& sprites, const Placer& placer, const std::vector<Index>& points, Index among,
           Index count) {
    for (Index step = 0; step < count; ++step) {
        if (const auto sprite = placer(points[among == count ? step : step * among / count])) {
            sprites.push_back(*sprite);
        }
    }
}

} // namespace

Index shownPointCount(const Stage& stage) {
    Index count = 0;
    for (const bool second : {false, true}) {
        const PointSet* set = shownSet(stage, second);
        count += set != nullptr ? set->cloud->size() : 0;
    }
    return count;
}

std::vector<Sprite> foremostSprites(const Stage& stage) {
    std::vector<Sprite> sprites;
    forEachMarkedList(stage, true, [&](bool second, Mark mark, const std::vector<Index>& points) {
        place(sprites, Placer(stage, second, mark), points, std::ssize(points), std::ssize(points));
    });
    return sprites;
}

SpriteSample sampleSprites(const Stage& stage, Index budget) {
    const Index total = shownPointCount(stage);
    Index marked = 0;
    forEachMarkedList(stage, false, [&marked](bool, Mark, const auto& points) { marked += std::ssize(points); });
    // Plain points keep a part of the budget, or the cloud would vanish behind a large selection.
    const Index markedBudget = total <= budget ? marked : std::min(marked, budget * 2 / 3);
    const Index plainBudget = total <= budget ? total : budget - markedBudget;

    SpriteSample sample;
    sample.sprites.reserve(plainBudget + markedBudget);
    for (const bool second : {true, false}) {
        if (const PointSet* set = shownSet(stage, second)) {
            const Index others = total - set->cloud->size();
            const Index share = second ? std::max(plainBudget / 2, plainBudget - others) : plainBudget - sample.points;
            const Index count = std::min<Index>(share, std::ssize(set->cloud->drawingOrder()));
            place(sample.sprites, Placer(stage, second, Mark::None), set->cloud->drawingOrder(), count, count);
            sample.points += count;
        }
    }
    forEachMarkedList(stage, false, [&](bool second, Mark mark, const std::vector<Index>& points) {
        const Index size = std::ssize(points);
        place(sample.sprites, Placer(stage, second, mark), points, size, size * markedBudget / marked);
    });
    if (sample.points < total) {
        sample.points = std::min(sample.points + markedBudget, total - 1);
    }
    sortBackToFront(sample.sprites);
    return sample;
}

VisibleSprites::VisibleSprites(const Stage& stage, double dotDiameter)
    : stage_(stage), cellsPerUnit_(std::min(stage.pixelRatio, 3 / dotDiameter)) {
    const QSizeF grid = stage.panes.front().picture.size() * cellsPerUnit_;
    columns_ = static_cast<Index>(grid.width()) + 2;
    cells_.assign(columns_ * (static_cast<Index>(grid.height()) + 2), emptyCell);
    for (const bool second : {false, true}) {
        if (const PointSet* set = shownSet(stage, second)) {
            runs_.push_back({second, Mark::None, nullptr, 0, set->cloud->size()});
        }
    }
    forEachMarkedList(stage, false, [this](bool second, Mark mark, const std::vector<Index>& points) {
        runs_.push_back({second, mark, &points, 0, std::ssize(points)});
    });
}

bool VisibleSprites::advance(Index count) {
    while (count > 0 && !runs_.empty()) {
        Run& run = runs_.back();
        const Index step = std::min(count, run.end - run.next);
        // Isolated, so that the interface thread never takes up a task of some long job while it waits.
        tbb::this_task_arena::isolate([&] { scan(run, run.next + step); });
        count -= step;
        run.next += step;
        if (run.next == run.end) {
            runs_.pop_back();
        }
    }
    return !runs_.empty();
}

void VisibleSprites::scan(const Run& run, Index end) {
    const Placer placer(stage_, run.second, run.mark);
    tbb::parallel_for(tbb::blocked_range<Index>(run.next, end, 16384), [&](const tbb::blocked_range<Index>& range) {
        for (Index step = range.begin(); step < range.end(); ++step) {
            if (const auto sprite = placer(run.points != nullptr ? (*run.points)[step] : step)) {
                const auto row = static_cast<Index>(sprite->y * cellsPerUnit_);
                const std::atomic_ref cell(cells_[row * columns_ + static_cast<Index>(sprite->x * cellsPerUnit_)]);
                const std::uint64_t key = keyOf(*sprite);
                std::uint64_t nearest = cell.load(std::memory_order_relaxed);
                while (key < nearest && !cell.compare_exchange_weak(nearest, key, std::memory_order_relaxed)) {
                }
            }
        }
    });
}

std::vector<Sprite> VisibleSprites::sprites() const {
    std::vector<std::uint64_t> keys;
    std::ranges::copy_if(cells_, std::back_inserter(keys), [](std::uint64_t key) { return key != emptyCell; });
    std::array<std::optional<Placer>, 2> placers;
    for (const bool second : {false, true}) {
        if (shownSet(stage_, second) != nullptr) {
            placers.at(second ? 1 : 0).emplace(stage_, second, Mark::None);
        }
    }
    std::vector<Sprite> sprites;
    sprites.reserve(keys.size());
    for (const std::uint64_t key : keys) {
        const bool second = (key >> 62U) % 2 == 0;
        const auto mark = static_cast<Mark>(3U - (key >> 28U) % 4);
        if (auto sprite = (*placers.at(second ? 1 : 0))(static_cast<Index>(key % (1U << 28U)))) {
            // Halos and crosses let their point show through.
            if (mark == Mark::Selected || mark == Mark::LeftOut) {
                sprites.push_back(*sprite);
            }
            sprite->mark = mark;
            sprites.push_back(*sprite);
        }
    }
    sortBackToFront(sprites);
    return sprites;
}

} // namespace rpd
