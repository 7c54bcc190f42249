#include "core/kernels/spatial_order.h"

#include "core/base/huge_pages.h"

#include <hwy/contrib/sort/vqsort.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <span>

namespace rpd::kernels {
namespace {

void sortInParallel(std::uint64_t* keys, std::size_t size, int threads) {
    if (threads < 2 || size < 100'000) {
        hwy::VQSort(keys, size, hwy::SortAscending());
        return;
    }
    const std::size_t half = size / 2;
    hwy::VQSelect(keys, size, half, hwy::SortAscending());
    tbb::parallel_invoke([&] { sortInParallel(keys, half, threads / 2); },
                         [&] { sortInParallel(keys + half, size - half, threads - threads / 2); });
}

/// Turns a cell's Morton code, which interleaves its coordinates' bits, into its place along a Hilbert curve. That has
/// no jumps, so its runs have smaller boxes.
class HilbertCurve {
public:
    /// `bits` must be even.
    HilbertCurve(std::uint32_t dimension, std::uint32_t bits)
        : stepBits_(dimension <= 3 ? 2 * dimension : dimension), codeBits_(dimension * bits) {
        // A state is the corner at which the curve enters a cube, and the axis along which it leaves.
        const std::uint32_t corners = 1U << dimension;
        const auto turned = [&](std::uint32_t corner, std::uint32_t by) {
            return (corner << by | corner >> (dimension - by)) % corners;
        };
        const auto gray = [](std::uint32_t place) { return place ^ place >> 1U; };
        steps_.resize(dimension * corners << stepBits_);
        for (std::uint32_t state = 0; state < dimension * corners; ++state) {
            for (std::uint32_t places = 0; places < 1U << stepBits_; ++places) {
                std::uint32_t entry = state % corners;
                std::uint32_t axis = state / corners;
                std::uint32_t code = 0;
                for (std::uint32_t left = stepBits_; left > 0; left -= dimension) {
                    const std::uint32_t place = (places >> (left - dimension)) % corners;
                    code = code << dimension | (turned(gray(place), axis + 1) ^ entry);
                    entry ^= turned(place == 0 ? 0 : gray((place - 1) & ~1U), axis + 1);
                    axis = (axis + 1 + (place == 0 ? 0 : std::countr_one((place - 1) | 1U))) % dimension;
                }
                steps_[state << stepBits_ | code] = (axis * corners + entry) << stepBits_ | places;
            }
        }
    }

    /// In place. Each step waits for the one before, so many codes take it together.
    void convert(std::span<std::uint32_t> codes) const {
        std::vector<std::uint32_t> states(codes.size());
        const std::uint32_t mask = (1U << stepBits_) - 1;
        for (std::uint32_t shift = codeBits_; shift > 0;) {
            shift -= stepBits_;
            for (std::size_t i = 0; i < codes.size(); ++i) {
                const std::uint32_t digits = codes[i] >> shift & mask;
                const std::uint32_t step = steps_[states[i] | digits];
                states[i] = step & ~mask;
                codes[i] ^= (digits ^ (step & mask)) << shift;
            }
        }
    }

private:
    std::uint32_t stepBits_;
    std::uint32_t codeBits_;
    /// From a state above `stepBits_` of a code, to the next state above as many bits of the place.
    std::vector<std::uint16_t> steps_;
};

} // namespace

std::vector<std::uint32_t> spatialOrder(const Points& points, const Frame& frame) {
    const Index dimension = points.cols();
    const Index bits = std::min<Index>(14, 32 / dimension);
    const Index cells = Index{1} << bits;
    std::vector<std::uint32_t> spread(cells);
    for (Index cell = 1; cell < cells; ++cell) {
        spread[cell] = spread[cell / 2] << dimension | cell % 2;
    }
    const HilbertCurve curve(dimension, bits);
    const auto keys = std::make_unique_for_overwrite<std::uint64_t[]>(points.rows());
    adviseHugePages(keys.get(), points.rows() * sizeof(std::uint64_t));
    tbb::parallel_for(
        tbb::blocked_range<Index>(0, points.rows(), 4096),
        [&](const tbb::blocked_range<Index>& block) {
            const double middle = 0.5 * static_cast<double>(cells - 1);
            std::vector<std::uint32_t> codes(block.size());
            for (Index row = block.begin(); row < block.end(); ++row) {
                std::uint32_t code = 0;
                for (Index k = 0; k < dimension; ++k) {
                    // Squeezed into (−1, 1), so that cells are small in the bulk however long the tails are.
                    const double x = points(row, k) - frame.origin[k];
                    const double squeezed = x / (std::abs(x) + 4 * frame.scales[k]);
                    code = code << 1U | spread[static_cast<Index>(middle + middle * squeezed)];
                }
                codes[row - block.begin()] = code;
            }
            curve.convert(codes);
            for (Index row = block.begin(); row < block.end(); ++row) {
                keys[row] = std::uint64_t{codes[row - block.begin()]} << 32U | static_cast<std::uint64_t>(row);
            }
        },
        tbb::simple_partitioner());
    sortInParallel(keys.get(), points.rows(), tbb::this_task_arena::max_concurrency());
    return {keys.get(), keys.get() + points.rows()};
}

} // namespace rpd::kernels
