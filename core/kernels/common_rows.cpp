#include "core/kernels/common_rows.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace rpd::kernels {
namespace {

constexpr Index sampleSize = 2048;
constexpr Index leastCopies = 6;
constexpr std::size_t slotCount = 4096;

std::uint64_t hashOf(const double* point, Index dimension) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    std::uint64_t hash = 0;
    for (Index k = 0; k < dimension; ++k) {
        // Round numbers differ only in their high bits, and a product carries bits upwards alone.
        const auto bits = std::bit_cast<std::uint64_t>(point[k]);
        hash = std::rotl(hash, 7) + (bits ^ bits >> 32U) * odd;
    }
    return (hash ^ hash >> 32U) * odd >> 16U;
}

} // namespace

CommonRows::CommonRows(const PointsView& points) : common_(0, points.cols()) {
    if (points.rows() < 2 * sampleSize) {
        return;
    }
    std::vector<std::pair<std::uint64_t, Index>> sample;
    for (const Index row : Random(0).stratifiedSample(points.rows(), sampleSize)) {
        sample.emplace_back(hashOf(points.row(row).data(), points.cols()), row);
    }
    std::ranges::sort(sample);
    slots_.assign(slotCount, none);
    std::vector<Index> rows;
    for (Index first = 0, end = 0; first < sampleSize; first = end) {
        const auto [hash, row] = sample[first];
        while (end < sampleSize && sample[end].first == hash) {
            ++end;
        }
        if (end - first >= leastCopies) {
            std::size_t slot = hash % slotCount;
            while (slots_[slot] != none) {
                slot = (slot + 1) % slotCount;
            }
            slots_[slot] = static_cast<int>(rows.size());
            rows.push_back(row);
        }
    }
    common_ = points(rows, Eigen::placeholders::all);
}

int CommonRows::find(const double* point) const {
    if (empty()) {
        return none;
    }
    for (std::size_t slot = hashOf(point, common_.cols());; ++slot) {
        const int row = slots_[slot % slotCount];
        if (row == none || std::memcmp(point, common_.row(row).data(), common_.cols() * sizeof(double)) == 0) {
            return row;
        }
    }
}

} // namespace rpd::kernels
