#include "core/kernels/simd.h"

#include "core/kernels/panels.h"

#include "core/base/huge_pages.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <limits>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/panels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void packPanel(const PointsView& points, std::span<const std::uint32_t> rows, const Frame& frame, Precision precision,
               std::uint32_t* units, float* lengths) {
    const hn::CappedTag<double, 8> doubles;
    const hn::Rebind<float, decltype(doubles)> floats;
    const hn::Rebind<std::uint32_t, decltype(doubles)> words;
    constexpr Index lanes = hn::MaxLanes(doubles);
    const Index dimension = points.cols();
    thread_local std::vector<double> buffer;
    buffer.resize(dimension * (lanes + 1));
    double* const framed = buffer.data();
    double* const weights = framed + dimension * lanes;
    Eigen::Map<Vector>(weights, dimension) = frame.scales.cwiseInverse();
    for (const std::uint32_t row : rows) {
        hwy::Prefetch(points.row(row).data());
    }
    for (Index first = 0; first < panelSize; first += lanes) {
        const double* sources[hn::MaxLanes(doubles)];
        for (Index lane = 0; lane < lanes; ++lane) {
            sources[lane] = points.row(rows[std::min(first + lane, std::ssize(rows) - 1)]).data();
        }
        // The floor keeps lengths and their errors clear of underflow. A shorter unit vector does no harm.
        auto squares = hn::Set(doubles, 1e-50);
        for (Index k = 0; k < dimension; ++k) {
            HWY_ALIGN double column[hn::MaxLanes(doubles)];
            for (Index lane = 0; lane < lanes; ++lane) {
                column[lane] = sources[lane][k];
            }
            const auto x = hn::Mul(hn::Sub(hn::Load(doubles, column), hn::Set(doubles, frame.origin[k])),
                                   hn::Set(doubles, weights[k]));
            hn::StoreU(x, doubles, framed + k * lanes);
            squares = hn::MulAdd(x, x, squares);
        }
        const auto length = hn::Sqrt(squares);
        const auto usable = hn::And(hn::Lt(length, hn::Set(doubles, 1e30)),
                                    hn::FirstN(doubles, std::max<Index>(0, std::ssize(rows) - first)));
        const auto unknown = hn::Set(doubles, std::numeric_limits<double>::quiet_NaN());
        hn::StoreU(hn::DemoteTo(floats, hn::IfThenElse(usable, length, unknown)), floats, lengths + first);
        const auto factor = hn::Div(hn::Set(doubles, precision == Precision::Short ? shortUnit : 1), length);
        auto low = hn::Zero(words);
        for (Index k = 0; k < dimension; ++k) {
            const auto unit = hn::DemoteTo(
                floats, hn::IfThenElseZero(usable, hn::Mul(hn::LoadU(doubles, framed + k * lanes), factor)));
            if (precision == Precision::Float) {
                hn::StoreU(hn::BitCast(words, unit), words, units + k * panelSize + first);
            } else {
                const auto high = hn::ShiftLeft<16>(hn::BitCast(words, hn::NearestInt(unit)));
                low = k % 2 == 0 ? hn::ShiftRight<16>(high) : hn::Or(low, high);
                hn::StoreU(low, words, units + k / 2 * panelSize + first);
            }
        }
    }
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rpd::kernels {

HWY_EXPORT(packPanel);

Rows firstNumbers(Index count) {
    Rows numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0U);
    return numbers;
}

Panels::Panels(Index count, Index dimension, Precision precision)
    : count_(count), words_(wordCount(dimension, precision)), precision_(precision),
      tolerance_(kernels::tolerance(dimension, precision)),
      units_(hwy::AllocateAligned<std::uint32_t>(std::max<Index>(1, count) * words_ * panelSize)),
      lengths_(hwy::AllocateAligned<float>(std::max<Index>(1, count) * panelSize)) {
    if (!units_ || !lengths_) {
        throw std::bad_alloc();
    }
    adviseHugePages(units_.get(), count * words_ * panelSize * sizeof(std::uint32_t));
    adviseHugePages(lengths_.get(), count * panelSize * sizeof(float));
}

void Panels::pack(Index panel, const PointsView& points, std::span<const std::uint32_t> rows, const Frame& frame) {
    HWY_DYNAMIC_DISPATCH(packPanel)(points, rows, frame, precision_, units_.get() + panel * words_ * panelSize,
                                    lengths_.get() + panel * panelSize);
}

} // namespace rpd::kernels
#endif
