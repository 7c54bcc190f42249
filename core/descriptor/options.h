#pragma once

#include <cstddef>
#include <cstdint>

namespace rpd {

enum class DirectionScheme { Uniform, Adapted, Columnwise };
/// A guarded half-space moves out from its point if that is nearer to the centre than a Gaussian's would be.
enum class OffsetKind { Exact, Guarded };
enum class CenterKind { Robust, Barycenter, Chebyshev };

/// Everything that determines a descriptor of given points.
struct DescriptorOptions {
    /// The number of half-spaces.
    int m = 200;
    /// Each half-space rests on the ℓ-th most extreme point.
    std::ptrdiff_t l = 1;
    std::uint64_t seed = 0;
    DirectionScheme directions = DirectionScheme::Adapted;
    CenterKind center = CenterKind::Robust;
    OffsetKind offsets = OffsetKind::Exact;

    bool operator==(const DescriptorOptions&) const = default;
};

} // namespace rpd
