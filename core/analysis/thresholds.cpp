#include "core/analysis/thresholds.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace rpd {
namespace {

/// Keeps a product such as 5% of 20 from rounding to the wrong side of a whole number.
constexpr double countTolerance = 1e-9;

/// The distance with `above` others before it in falling order.
double largestBut(std::vector<double> distances, Index above) {
    std::ranges::nth_element(distances, distances.begin() + above, std::greater{});
    return distances[above];
}

} // namespace

double topShareThreshold(const Vector& distances, double share) {
    const Index flagged = std::llround(share * static_cast<double>(distances.size()));
    return flagged < distances.size() ? largestBut({distances.begin(), distances.end()}, flagged) : 0;
}

std::vector<Index> holdOut(std::vector<Index>& points, Index count) {
    Random random(0);
    const Index size = std::ssize(points);
    std::vector<Index> kept;
    std::vector<Index> held;
    for (Index i = 0; i < size; ++i) {
        (random.below(size - i) < count - std::ssize(held) ? held : kept).push_back(points[i]);
    }
    points = std::move(kept);
    return held;
}

double calibrationSize(double rate) {
    return std::max(1.0, std::ceil(1 / rate - countTolerance) - 1);
}

double conformalThreshold(std::vector<double> heldOutDistances, double rate) {
    const Index size = std::ssize(heldOutDistances);
    const auto rank = static_cast<Index>(rate * static_cast<double>(size + 1) + countTolerance);
    return largestBut(std::move(heldOutDistances), std::clamp<Index>(rank, 1, size) - 1);
}

} // namespace rpd
