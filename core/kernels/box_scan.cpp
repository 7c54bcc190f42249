#include "core/kernels/simd.h"

#include "core/kernels/box_scan.h"

#include <hwy/cache_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/box_scan.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/tile-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {

inline constexpr Index leafSize = Boxes::leafSize;
inline constexpr Index fanOut = Boxes::fanOut;
using BoxFloats = hn::CappedTag<float, fanOut>;
inline constexpr Index boxLanes = hn::MaxLanes(BoxFloats());

/// The first coordinate of the point at a place. The others follow at steps of `panelSize`.
HWY_INLINE const std::uint32_t* unitAt(const std::uint32_t* units, Index dimension, std::size_t place) {
    return units + place / panelSize * dimension * panelSize + place % panelSize;
}

/// A box that is not `whole` has an unused place or a point too far out. It holds everything, so it is always opened.
HWY_INLINE void setBounds(float* level, Index dimension, Index box, Index k, bool whole, float least, float greatest) {
    constexpr float everything = 1e36F;
    float* bounds = level + (box / fanOut * dimension + k) * 2 * fanOut + box % fanOut;
    bounds[0] = whole ? least : -everything;
    bounds[fanOut] = whole ? greatest : everything;
}

void measureLeaves(const Panels& panels, Index panel, float* level) {
    const Floats floats;
    const auto margin = hn::Set(floats, 2 * panels.tolerance());
    for (Index first = 0; first < panelSize; first += leafSize) {
        for (Index k = 0; k < panels.words(); ++k) {
            auto least = hn::Inf(floats);
            auto greatest = hn::Neg(least);
            bool whole = true;
            for (Index i = first; i < first + leafSize; i += lanes) {
                const auto length = hn::Load(floats, panels.lengths(panel) + i);
                const auto unit = hn::BitCast(floats, hn::Load(Words(), panels.units(panel) + k * panelSize + i));
                least = hn::Min(least, hn::Mul(hn::Sub(unit, margin), length));
                greatest = hn::Max(greatest, hn::Mul(hn::Add(unit, margin), length));
                whole = whole && hn::AllFalse(floats, hn::IsNaN(length));
            }
            setBounds(level, panels.words(), (panel * panelSize + first) / leafSize, k, whole,
                      hn::ReduceMin(floats, least), hn::ReduceMax(floats, greatest));
        }
    }
}

void measureParents(const Boxes::Level& children, Index dimension, float* level) {
    using Row = Eigen::Map<const Eigen::Array<float, fanOut, 1>>;
    for (Index row = 0; row < std::ssize(children) / (2 * fanOut); ++row) {
        const Row least(&children[2 * row * fanOut]);
        const Row greatest(&children[(2 * row + 1) * fanOut]);
        setBounds(level, dimension, row / dimension, row % dimension, !least.hasNaN(), least.minCoeff(),
                  greatest.maxCoeff());
    }
}

/// One direction's way down the tree.
template <Index Dimension>
struct Descent {
    std::array<float, Dimension> weights;
    Catch* found;
    /// The part of a list of leaves that is yet to be opened.
    Index next = 0;
    Index end = 0;

    /// Writes the children of `parents` that may reach into the range and returns their end. Those surely above it are
    /// counted, as `boxSize` points each.
    std::uint32_t* cut(const float* level, std::span<const std::uint32_t> parents, Index boxSize,
                       std::uint32_t* children) const {
        const BoxFloats floats;
        const hn::RebindToUnsigned<BoxFloats> words;
        const auto direction = weights;
        const Range range = found->range;
        Index above = 0;
        for (Index at = 0; at < std::ssize(parents); ++at) {
            const float* block = level + parents[at] * Dimension * 2 * fanOut;
            const float* ahead = level + parents[std::min(at + 8, std::ssize(parents) - 1)] * Dimension * 2 * fanOut;
            for (Index i = 0; i < fanOut; i += boxLanes) {
                auto low = hn::Zero(floats);
                auto high = hn::Zero(floats);
                HWY_UNROLL(8)
                for (Index k = 0; k < Dimension; ++k) {
                    hwy::Prefetch(ahead + 2 * k * fanOut);
                    const Index nearSide = direction[k] < 0 ? fanOut : 0;
                    const float* bounds = block + 2 * k * fanOut + i;
                    const auto weight = hn::Set(floats, direction[k]);
                    low = hn::MulAdd(weight, hn::Load(floats, bounds + nearSide), low);
                    high = hn::MulAdd(weight, hn::Load(floats, bounds + fanOut - nearSide), high);
                }
                const auto isAbove = hn::Gt(low, hn::Set(floats, range.high));
                const auto isCut = hn::AndNot(isAbove, hn::Ge(high, hn::Set(floats, range.low)));
                const auto boxes = hn::Add(hn::Iota(words, i), hn::Set(words, parents[at] * fanOut));
                hn::StoreU(hn::Compress(boxes, hn::RebindMask(words, isCut)), words, children);
                children += hn::CountTrue(floats, isCut);
                above += static_cast<Index>(hn::CountTrue(floats, isAbove));
            }
        }
        found->above += above * boxSize;
        return children;
    }

    /// Adds the points of these leaves to the catch. This is most of the work at a deep ℓ, so it only notes the places
    /// of those that may be in the range, and works out their bounds afterwards.
    void open(const Panels& panels, std::span<const std::uint32_t> leaves) const {
        const Floats floats;
        const std::uint32_t* const units = panels.units(0);
        const float* const lengths = panels.lengths(0);
        const float tolerance = panels.tolerance();
        const auto direction = weights;
        const Range range = found->range;
        auto above = hn::Zero(Words());
        thread_local Rows noted;
        noted.resize(std::max(noted.size(), leaves.size() * leafSize));
        std::uint32_t* notedEnd = noted.data();
        for (Index at = 0; at < std::ssize(leaves); ++at) {
            // The leaves are scattered, and one takes less time than memory does.
            const std::size_t ahead = leaves[std::min(at + 16, std::ssize(leaves) - 1)] * leafSize;
            hwy::Prefetch(lengths + ahead);
            for (Index k = 0; k < Dimension; ++k) {
                hwy::Prefetch(unitAt(units, Dimension, ahead) + k * panelSize);
            }
            const std::size_t first = leaves[at] * leafSize;
            HWY_UNROLL(4)
            for (Index i = 0; i < leafSize; i += lanes) {
                auto sum = hn::Set(floats, tolerance);
                HWY_UNROLL(8)
                for (Index k = 0; k < Dimension; ++k) {
                    const auto unit = hn::Load(Words(), unitAt(units, Dimension, first) + k * panelSize + i);
                    sum = hn::MulAdd(hn::BitCast(floats, unit), hn::Set(floats, direction[k]), sum);
                }
                const auto length = hn::Load(floats, lengths + first + i);
                const auto high = hn::Mul(sum, length);
                const auto low = hn::NegMulAdd(hn::Set(floats, 2 * tolerance), length, high);
                const auto isAbove = hn::Gt(low, hn::Set(floats, range.high));
                above = hn::Sub(above, hn::VecFromMask(Words(), hn::RebindMask(Words(), isAbove)));
                const auto within = hn::AndNot(isAbove, hn::Ge(high, hn::Set(floats, range.low)));
                const auto places = hn::Add(hn::Iota(Words(), i), hn::Set(Words(), first));
                hn::StoreU(hn::Compress(places, hn::RebindMask(Words(), within)), Words(), notedEnd);
                notedEnd += hn::CountTrue(floats, within);
            }
        }
        found->above += hn::ReduceSum(Words(), above);
        found->makeRoom(notedEnd - noted.data());
        Index size = found->size;
        for (const std::uint32_t place : std::span(noted.data(), notedEnd)) {
            float sum = tolerance;
            for (Index k = 0; k < Dimension; ++k) {
                sum += std::bit_cast<float>(unitAt(units, Dimension, place)[k * panelSize]) * direction[k];
            }
            const float length = lengths[place];
            found->lows[size] = (sum - 2 * tolerance) * length;
            found->highs[size] = sum * length;
            found->places[size++] = place;
        }
        found->size = size;
    }
};

template <Index Dimension>
void scanBoxesIn(const Panels& panels, const std::vector<Boxes::Level>& levels, const std::uint32_t* directions,
                 std::span<Catch> catches) {
    // Each direction's leaves, one list after another.
    thread_local Rows listed;
    Rows parents;
    std::vector<Descent<Dimension>> descents;
    Index size = 0;
    for (Index j = 0; j < std::ssize(catches); ++j) {
        Descent<Dimension> descent{{}, &catches[j], size};
        for (Index k = 0; k < Dimension; ++k) {
            descent.weights[k] = std::bit_cast<float>(directions[j * Dimension + k]);
        }
        parents = {0};
        for (Index height = std::ssize(levels) - 1; height >= 0; --height) {
            const Index boxSize = leafSize << (height * std::countr_zero(std::size_t{fanOut}));
            listed.resize(std::max(listed.size(), size + parents.size() * fanOut));
            descent.end = descent.cut(levels[height].data(), parents, boxSize, listed.data() + size) - listed.data();
            parents.assign(listed.begin() + size, listed.begin() + (height > 0 ? descent.end : size));
        }
        size = descents.emplace_back(descent).end;
    }
    // Planes through the bulk cut many of the same leaves, so the directions take turns on a stretch that stays cached.
    constexpr Index cachedLeaves = 1024;
    const Index leafCount = panels.count() * panelSize / leafSize;
    const Index stretch = size > leafCount ? cachedLeaves : leafCount;
    for (Index first = 0; first < leafCount; first += stretch) {
        for (Descent<Dimension>& descent : descents) {
            const std::span rest = std::span(listed).subspan(descent.next, descent.end - descent.next);
            const Index count = std::ranges::lower_bound(rest, first + stretch) - rest.begin();
            descent.open(panels, rest.first(count));
            descent.next += count;
        }
    }
}

void scanBoxes(const Panels& panels, const std::vector<Boxes::Level>& levels, const std::uint32_t* directions,
               std::span<Catch> catches) {
    constexpr std::array versions{scanBoxesIn<1>, scanBoxesIn<2>, scanBoxesIn<3>, scanBoxesIn<4>, scanBoxesIn<5>};
    static_assert(versions.size() == Boxes::greatestDimension);
    versions.at(panels.words() - 1)(panels, levels, directions, catches);
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rpd::kernels {

HWY_EXPORT(measureLeaves);
HWY_EXPORT(measureParents);
HWY_EXPORT(scanBoxes);

Boxes::Boxes(const Panels& panels) {
    Index count = panels.count() * panelSize / leafSize;
    do {
        count = (count + fanOut - 1) / fanOut;
        levels_.emplace_back(count * panels.words() * 2 * fanOut, std::numeric_limits<float>::quiet_NaN());
    } while (count > 1);
    tbb::parallel_for(Index{0}, panels.count(),
                      [&](Index panel) { HWY_DYNAMIC_DISPATCH(measureLeaves)(panels, panel, levels_.front().data()); });
    for (std::size_t height = 1; height < levels_.size(); ++height) {
        HWY_DYNAMIC_DISPATCH(measureParents)(levels_[height - 1], panels.words(), levels_[height].data());
    }
}

void Boxes::scan(const Panels& panels, const std::uint32_t* directions, std::span<Catch> catches) const {
    HWY_DYNAMIC_DISPATCH(scanBoxes)(panels, levels_, directions, catches);
}

} // namespace rpd::kernels
#endif
