#include "core/kernels/simd.h"

#include "core/kernels/range_scan.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/range_scan.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/tile-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {

/// A tile with points that may be in a catch's range. Whether a tile has any cannot be predicted, so each is written
/// down without a branch, to be overwritten if it has none, and they are collected many at a time.
struct Hit {
    /// Upper bounds on the projections.
    HWY_ALIGN float highs[tileSize];
    /// A bit for each point that may be in the range.
    std::uint64_t members;
    Catch* found;
    Index place;
};

inline constexpr Index hitsPerCollection = 48;

HWY_NOINLINE void collect(std::span<Hit> hits, const Panels& panels) {
    const float width = 2 * panels.tolerance();
    for (const Hit& hit : hits) {
        Catch& found = *hit.found;
        found.makeRoom(tileSize + 1);
        const float* lengths = panels.lengths(0) + hit.place;
        float* const lows = found.lows.data();
        float* const highs = found.highs.data();
        std::uint32_t* const places = found.places.data();
        Index size = found.size;
        std::uint64_t members = hit.members;
        // Two at a time, so that the loop mostly runs once. What is written past the last is overwritten later.
        do {
            HWY_UNROLL(2)
            for (int turn = 0; turn < 2; ++turn) {
                const int i = std::countr_zero(members | std::uint64_t{1} << (tileSize - 1));
                lows[size] = hit.highs[i] - width * lengths[i];
                highs[size] = hit.highs[i];
                places[size] = hit.place + i;
                size += members != 0 ? 1 : 0;
                members &= members - 1;
            }
        } while (members != 0);
        found.size = size;
    }
}

/// One catch's range, and a count in each lane of the points surely above it.
struct Sieve {
    hn::Vec<Floats> low;
    hn::Vec<Floats> negatedHigh;
    hn::Vec<Words> above;

    /// Takes upper bounds on a tile's projections and on their negatives. Without `Counts` the range has no top.
    template <bool Counts>
    HWY_INLINE std::uint64_t sift(const hn::Vec<Floats>* highs, const hn::Vec<Floats>* negatedLows, Hit& hit) {
        const Floats floats;
        std::uint64_t members = 0;
        HWY_UNROLL(4)
        for (Index v = 0; v < tileVectors; ++v) {
            hn::Store(highs[v], floats, hit.highs + v * lanes);
            auto within = hn::Ge(highs[v], low);
            if constexpr (Counts) {
                const auto isAbove = hn::Lt(negatedLows[v], negatedHigh);
                above = hn::Sub(above, hn::VecFromMask(Words(), hn::RebindMask(Words(), isAbove)));
                within = hn::AndNot(isAbove, within);
            }
            members |= hn::BitsFromMask(floats, within) << (v * lanes);
        }
        return members;
    }
};

/// Takes `Count` directions at a time, each with `Sides` catches.
template <Precision Kind, Index Count, Index Sides, bool Counts>
void scanTiles(const Panels& panels, const std::uint32_t* directions, std::span<Catch> catches) {
    using Products = Tile<Kind, Count>;
    const Floats floats;
    const Index words = panels.words();
    const Index directionCount = Count == 1 ? 1 : std::ssize(catches) / Sides;
    const auto tolerance = hn::Set(floats, panels.tolerance());
    Sieve sieves[Count == 1 ? 1 : Sides * greatestScan];
    for (Index j = 0; j < Sides * directionCount; ++j) {
        sieves[j] = {hn::Set(floats, catches[j].range.low), hn::Set(floats, -catches[j].range.high), hn::Zero(Words())};
    }
    Hit hits[hitsPerCollection + Count * Sides];
    Hit* next = hits;
    for (Index panel = 0; panel < panels.count(); ++panel) {
        const std::uint32_t* units = panels.units(panel);
        const float* lengths = panels.lengths(panel);
        for (Index first = 0; first < panelSize; first += tileSize) {
            hn::Vec<Floats> factors[tileVectors];
            hn::Vec<Floats> errors[tileVectors];
            HWY_UNROLL(4)
            for (Index v = 0; v < tileVectors; ++v) {
                const auto length = hn::Load(floats, lengths + first + v * lanes);
                factors[v] = Kind == Precision::Float ? length : hn::Mul(length, hn::Set(floats, Products::unit));
                errors[v] = hn::Mul(length, tolerance);
            }
            for (Index group = 0; group < directionCount; group += Count) {
                const Products tile(units + first, directions + group * words, words);
                HWY_UNROLL(8)
                for (Index j = 0; j < Count; ++j) {
                    hn::Vec<Floats> highs[2][tileVectors];
                    HWY_UNROLL(4)
                    for (Index v = 0; v < tileVectors; ++v) {
                        const auto sum = toFloats(tile.sum(j, v));
                        highs[0][v] = hn::MulAdd(sum, factors[v], errors[v]);
                        highs[1][v] = hn::NegMulAdd(sum, factors[v], errors[v]);
                    }
                    HWY_UNROLL(2)
                    for (Index side = 0; side < Sides; ++side) {
                        const Index index = (group + j) * Sides + side;
                        const auto members = sieves[index].template sift<Counts>(highs[side], highs[1 - side], *next);
                        next->members = members;
                        next->found = &catches[index];
                        next->place = panel * panelSize + first;
                        next += members != 0 ? 1 : 0;
                    }
                }
                if (next >= hits + hitsPerCollection) {
                    collect({hits, next}, panels);
                    next = hits;
                }
            }
        }
    }
    collect({hits, next}, panels);
    for (Index j = 0; j < Sides * directionCount; ++j) {
        catches[j].above += hn::ReduceSum(Words(), sieves[j].above);
    }
}

template <Precision Kind>
auto scanFor(std::span<const Catch> catches, Index sides) {
    if (catches.size() == 1) {
        return scanTiles<Kind, 1, 1, true>;
    }
    const bool counts = std::ranges::any_of(catches, [](const Catch& found) { return found.range.high < infinity; });
    if (sides == 1) {
        return counts ? scanTiles<Kind, groupSize, 1, true> : scanTiles<Kind, groupSize, 1, false>;
    }
    return counts ? scanTiles<Kind, groupSize, 2, true> : scanTiles<Kind, groupSize, 2, false>;
}

void scanPanels(const Panels& panels, const std::uint32_t* directions, std::span<Catch> catches, Index sides) {
    using enum Precision;
    const auto scan = panels.precision() == Short ? scanFor<Short>(catches, sides) : scanFor<Float>(catches, sides);
    scan(panels, directions, catches);
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rpd::kernels {

HWY_EXPORT(scanPanels);

void scanRanges(const Panels& panels, const std::uint32_t* directions, std::span<Catch> catches, Index sides) {
    HWY_DYNAMIC_DISPATCH(scanPanels)(panels, directions, catches, sides);
}

} // namespace rpd::kernels
#endif
