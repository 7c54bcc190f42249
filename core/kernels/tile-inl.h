// The innermost loop of both filters. Highway includes this once for each instruction set.
#if defined(RPD_KERNELS_TILE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RPD_KERNELS_TILE_INL_H
#undef RPD_KERNELS_TILE_INL_H
#else
#define RPD_KERNELS_TILE_INL_H
#endif

#include "core/kernels/panels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using Words = hn::RebindToUnsigned<Floats>;
inline constexpr Index lanes = hn::MaxLanes(Floats());
/// Vectors of points in a tile: as many as keep a whole group's sums in registers.
inline constexpr Index tileVectors = HWY_REGISTERS >= 32 ? 4 : 2;
inline constexpr Index tileSize = tileVectors * lanes;

#if HWY_COMPILER_GCC_ACTUAL
// Highway's x86 vectors are 64-bit lanes underneath. With those GCC copies each sum twice in every turn of the loop.
using IntegerSum [[gnu::vector_size(sizeof(hn::Vec<Words>))]] = std::int32_t;
#else
using IntegerSum = hn::Vec<hn::RebindToSigned<Floats>>;
#endif

/// The products of `Count` directions with `tileSize` unit vectors of a panel.
template <Precision Kind, Index Count>
struct Tile {
    using Sums = std::conditional_t<Kind == Precision::Short, hn::RebindToSigned<Floats>, Floats>;
    /// What a sum is to be multiplied by.
    static constexpr float unit = Kind == Precision::Short ? 1 / (shortUnit * shortUnit) : 1;

    using Sum = std::conditional_t<Kind == Precision::Short, IntegerSum, hn::Vec<Floats>>;
    Sum sums[Count][tileVectors];

    HWY_INLINE Tile(const std::uint32_t* units, const std::uint32_t* directions, Index words) {
        HWY_UNROLL(32)
        for (Index i = 0; i < Count * tileVectors; ++i) {
            sums[i / tileVectors][i % tileVectors] = __builtin_bit_cast(Sum, hn::Zero(Sums()));
        }
        Index k = 0;
        do {
            hn::Vec<Words> points[tileVectors];
            HWY_UNROLL(4)
            for (Index v = 0; v < tileVectors; ++v) {
                points[v] = hn::Load(Words(), units + k * panelSize + v * lanes);
            }
            HWY_UNROLL(8)
            for (Index j = 0; j < Count; ++j) {
                const auto direction = hn::Set(Words(), directions[j * words + k]);
                HWY_UNROLL(4)
                for (Index v = 0; v < tileVectors; ++v) {
                    sums[j][v] = __builtin_bit_cast(Sum, accumulate(points[v], direction, sum(j, v)));
                }
            }
        } while (++k < words);
    }

    [[nodiscard]] HWY_INLINE hn::Vec<Sums> sum(Index j, Index v) const {
        return __builtin_bit_cast(hn::Vec<Sums>, sums[j][v]);
    }

    static HWY_INLINE hn::Vec<Sums> accumulate(hn::Vec<Words> a, hn::Vec<Words> b, hn::Vec<Sums> sum) {
        if constexpr (Kind == Precision::Short) {
            const hn::Repartition<std::int16_t, Floats> halves;
            auto rest = hn::Zero(Sums());
            sum = hn::ReorderWidenMulAccumulate(Sums(), hn::BitCast(halves, a), hn::BitCast(halves, b), sum, rest);
            return hn::RearrangeToOddPlusEven(sum, rest);
        } else {
            return hn::MulAdd(hn::BitCast(Floats(), a), hn::BitCast(Floats(), b), sum);
        }
    }
};

HWY_INLINE hn::Vec<Floats> toFloats(hn::Vec<Floats> sum) {
    return sum;
}

HWY_INLINE hn::Vec<Floats> toFloats(hn::Vec<hn::RebindToSigned<Floats>> sum) {
    return hn::ConvertTo(Floats(), sum);
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
