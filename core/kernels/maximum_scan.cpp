#include "core/kernels/simd.h"

#include "core/kernels/maximum_scan.h"

#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/maximum_scan.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/tile-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rpd::kernels::HWY_NAMESPACE {

/// Raises a point's maximum to that over one group of directions.
HWY_INLINE void settleGroup(const double* point, const Vector& origin, const Points& directions, Index group,
                            double& maximum, int& winner) {
    const hn::ScalableTag<double> doubles;
    const Index dimension = origin.size();
    const double* rows[groupSize];
    hn::Vec<decltype(doubles)> sums[groupSize];
    HWY_UNROLL(8)
    for (Index j = 0; j < groupSize; ++j) {
        rows[j] = directions.row(std::min(group * groupSize + j, directions.rows() - 1)).data();
        sums[j] = hn::Zero(doubles);
    }
    for (Index k = 0; k < dimension; k += hn::Lanes(doubles)) {
        const auto left = static_cast<std::size_t>(dimension - k);
        const auto x = hn::Sub(hn::LoadN(doubles, point + k, left), hn::LoadN(doubles, origin.data() + k, left));
        HWY_UNROLL(8)
        for (Index j = 0; j < groupSize; ++j) {
            sums[j] = hn::MulAdd(x, hn::LoadN(doubles, rows[j] + k, left), sums[j]);
        }
    }
    HWY_UNROLL(8)
    for (Index j = 0; j < groupSize; ++j) {
        const double value = hn::ReduceSum(doubles, sums[j]);
        winner = value > maximum ? static_cast<int>(group * groupSize + j) : winner;
        maximum = std::max(maximum, value);
    }
}

/// Writes each group's maximum for each point of a tile, then the least that can still be the point's maximum. With
/// two `Sides`, a group of projections covers two groups of directions.
template <Precision Kind, Index Sides>
void groupMaxima(const Panels& panel, Index first, const MaximumScan::Filter& filter, float* maxima, float* limits) {
    using Products = Tile<Kind, groupSize>;
    const Floats floats;
    const RoundedDirections& rounded = filter.rounded;
    std::fill_n(limits, tileSize, std::numeric_limits<float>::lowest());
    for (Index group = 0; group < rounded.groups; ++group) {
        const Products tile(panel.units(0) + first, rounded.row(group * groupSize), rounded.words);
        const auto greaterSide = [&](Index j, Index v) HWY_ATTR {
            if constexpr (Sides == 2) {
                const auto sum = toFloats(tile.sum(j, v));
                return hn::Max(sum, hn::Mul(sum, hn::Set(floats, filter.partnerFactors[group * groupSize + j])));
            } else {
                return tile.sum(j, v);
            }
        };
        HWY_UNROLL(8)
        for (Index i = 0; i < Sides * tileVectors; ++i) {
            constexpr Index share = groupSize / Sides;
            const Index part = i / tileVectors;
            const Index v = i % tileVectors;
            auto greatest = greaterSide(part * share, v);
            HWY_UNROLL(8)
            for (Index j = 1; j < share; ++j) {
                greatest = hn::Max(greatest, greaterSide(part * share + j, v));
            }
            const auto maximum = toFloats(greatest);
            hn::Store(maximum, floats, maxima + (group * Sides + part) * tileSize + v * lanes);
            hn::Store(hn::Max(maximum, hn::Load(floats, limits + v * lanes)), floats, limits + v * lanes);
        }
    }
    for (Index i = 0; i < tileSize; ++i) {
        limits[i] -= 2 * panel.tolerance() / Products::unit;
    }
}

template <Precision Kind>
auto groupMaximaFor(const MaximumScan::Filter& filter) {
    return filter.partnerFactors.empty() ? groupMaxima<Kind, 1> : groupMaxima<Kind, 2>;
}

/// For the listed rows of the points.
void findMaxima(const PointsView& points, std::span<const std::uint32_t> listed, const Points& directions,
                const MaximumScan::Filter& filter, double* maxima, int* winners) {
    using enum Precision;
    const Floats floats;
    const auto scan = filter.precision == Short ? groupMaximaFor<Short>(filter) : groupMaximaFor<Float>(filter);
    const Index groups = (directions.rows() + groupSize - 1) / groupSize;
    Panels panel(1, points.cols(), filter.precision);
    hwy::AlignedVector<float> ofGroups((groups + 1) * tileSize);
    std::vector<std::pair<Index, std::uint64_t>> open(groups + 1);
    HWY_ALIGN float limits[tileSize];
    for (const std::uint32_t row : listed) {
        maxima[row] = -std::numeric_limits<double>::infinity();
        winners[row] = 0;
    }
    for (Index start = 0; start < std::ssize(listed); start += panelSize) {
        const Index size = std::min(panelSize, std::ssize(listed) - start);
        panel.pack(0, points, listed.subspan(start, size), filter.frame);
        for (Index first = 0; first < size; first += tileSize) {
            scan(panel, first, filter, ofGroups.data(), limits);
            const std::uint64_t used = ~std::uint64_t{0} >> (64 - std::min(tileSize, size - first));
            Index openCount = 0;
            for (Index group = 0; group < groups; ++group) {
                std::uint64_t members = 0;
                HWY_UNROLL(4)
                for (Index i = 0; i < tileSize; i += lanes) {
                    const auto maximum = hn::Load(floats, ofGroups.data() + group * tileSize + i);
                    members |= hn::BitsFromMask(floats, hn::Ge(maximum, hn::Load(floats, limits + i))) << i;
                }
                open[openCount] = {group, members & used};
                openCount += (members & used) != 0 ? 1 : 0;
            }
            for (auto [group, members] : std::span(open).first(openCount)) {
                for (; members != 0; members &= members - 1) {
                    const Index row = listed[start + first + std::countr_zero(members)];
                    settleGroup(points.row(row).data(), filter.frame.origin, directions, group, maxima[row],
                                winners[row]);
                }
            }
        }
    }
}

} // namespace rpd::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rpd::kernels {
namespace {

/// Scales under which the directions' columns are equally large, and no direction is longer than 1.
Vector balancingScales(const Points& directions) {
    const Vector sizes = directions.cwiseAbs().colwise().mean();
    const Vector scales = (sizes.array() > 1e-290).select(sizes.cwiseInverse(), 1e290);
    return scales / std::max(1.0, (directions * scales.asDiagonal()).rowwise().norm().maxCoeff());
}

/// Keeps the longer of each opposite pair of rows, and returns its partner's factor for whole groups. Does nothing
/// unless all the rows are in such pairs, bar a last one, which is its own partner.
std::vector<float> foldPairs(Points& framed) {
    std::vector<Index> kept;
    std::vector<float> factors;
    for (Index j = 0; j < framed.rows(); j += 2) {
        Index longer = j;
        Index shorter = std::min(j + 1, framed.rows() - 1);
        if (framed.row(longer).norm() < framed.row(shorter).norm()) {
            std::swap(longer, shorter);
        }
        const double factor = longer == shorter ? 1 : -framed.row(shorter).norm() / framed.row(longer).norm();
        // The filter's tolerance has room for a difference this small.
        if (const bool opposite = (framed.row(shorter) - factor * framed.row(longer)).norm() < 1e-12; !opposite) {
            return {};
        }
        kept.push_back(longer);
        factors.push_back(static_cast<float>(factor));
    }
    while (factors.size() % groupSize != 0) {
        factors.push_back(factors.back());
    }
    framed = framed(kept, Eigen::placeholders::all).eval();
    return factors;
}

MaximumScan::Filter filterFor(const Points& directions, const Vector& origin, const PointsView& points) {
    Frame frame{origin, balancingScales(directions)};
    Points framed = directions * frame.scales.asDiagonal();
    const Precision precision = choosePrecision(points, frame, framed);
    std::vector<float> factors = foldPairs(framed);
    return {std::move(frame), precision, RoundedDirections(framed, precision), std::move(factors)};
}

} // namespace

HWY_EXPORT(findMaxima);

MaximumScan::MaximumScan(Points directions, const Vector& origin, const PointsView& points)
    : filter_(filterFor(directions, origin, points)), directions_(std::move(directions)), common_(points),
      commonMaxima_(common_.points().rows()), commonWinners_(common_.points().rows()) {
    HWY_DYNAMIC_DISPATCH(findMaxima)(common_.points(), firstNumbers(common_.points().rows()), directions_, filter_,
                                     commonMaxima_.data(), commonWinners_.data());
}

void MaximumScan::find(const PointsView& points, double* maxima, int* winners) const {
    Rows listed;
    listed.reserve(points.rows());
    for (Index row = 0; row < points.rows(); ++row) {
        if (const int common = common_.find(points.row(row).data()); common != CommonRows::none) {
            maxima[row] = commonMaxima_[common];
            winners[row] = commonWinners_[common];
        } else {
            listed.push_back(row);
        }
    }
    HWY_DYNAMIC_DISPATCH(findMaxima)(points, listed, directions_, filter_, maxima, winners);
}

} // namespace rpd::kernels
#endif
