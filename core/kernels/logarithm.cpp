#include "core/kernels/logarithm.h"

#include "core/kernels/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/logarithm.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void logarithms(double* values, std::size_t count) {
    const hn::ScalableTag<double> tag;
    for (std::size_t first = 0; first < count; first += hn::Lanes(tag)) {
        const auto some = hn::LoadNOr(hn::Set(tag, 1), tag, values + first, count - first);
        hn::StoreN(hn::Log(tag, some), tag, values + first, count - first);
    }
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rpd::kernels {

HWY_EXPORT(logarithms);

void takeLogarithms(double* values, Index count) {
    HWY_DYNAMIC_DISPATCH(logarithms)(values, static_cast<std::size_t>(count));
}

} // namespace rpd::kernels
#endif
