#include "core/analysis/trim.h"

#include "core/analysis/automatic_threshold.h"
#include "core/base/random.h"
#include "core/descriptor/directions.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <format>
#include <mutex>

namespace rpd {
namespace {

using Eigen::placeholders::all;

/// Calls `visit` for blocks of the rows, one at a time, with their projections about `center`: a row for each normal.
void project(const Points& points, std::span<const Index> rows, const Vector& center, const Points& normals,
             const Progress& progress, const std::function<void(const Points&)>& visit) {
    constexpr std::size_t blockSize = 512;
    std::mutex mutex;
    tbb::parallel_for(std::size_t{0}, rows.size(), blockSize, [&](std::size_t first) {
        progress.check();
        const auto some = rows.subspan(first, std::min(blockSize, rows.size() - first));
        const Points along = normals * (points(some, all).rowwise() - center.transpose()).transpose();
        const std::scoped_lock lock(mutex);
        visit(along);
    });
}

} // namespace

DepthSuggestion suggestTrim(const TrainingSet& training, bool scan, const Progress& progress) {
    const Points& points = training.points();
    const Bulk& bulk = training.bulk(Grain::Fine);
    const Vector radii = bulk.whitening.radii(points);
    const Sorted sample = sampleDistances(radii);
    // The radii are in deviations. A Gaussian passes four of them often enough, however close its quartiles are.
    const double limit = automaticThreshold(radii, sample, std::max(4.0, ordinaryReach(sample)), scan).value;

    // The outermost of the others and an even share of the rest tell how far they reach.
    constexpr Index rimSize = 2048;
    const double within = static_cast<double>((radii.array() <= limit).count());
    const double rimStart = sample.at(std::max(0.0, within - rimSize) / static_cast<double>(radii.size()));
    std::vector<Index> strays;
    std::vector<Index> rim;
    for (Index row = 0; row < radii.size(); ++row) {
        if (radii[row] > limit) {
            strays.push_back(row);
        } else if ((radii[row] >= rimStart && std::ssize(rim) < 4 * rimSize) ||
                   row % (1 + radii.size() / rimSize) == 0) {
            rim.push_back(row);
        }
    }
    if (strays.empty()) {
        return {1, "No point strays from the rest, so ℓ = 1 keeps them all."};
    }

    // These stand for any m and seed.
    const Points normals = adaptedDirections(bulk, std::min(512, suggestCount(points.cols())), 0);
    Vector reaches = Vector::Zero(normals.rows());
    project(points, rim, bulk.whitening.center, normals, progress,
            [&](const Points& along) { reaches = reaches.cwiseMax(along.rowwise().maxCoeff()); });
    Eigen::ArrayX<Index> counts = Eigen::ArrayX<Index>::Zero(normals.rows());
    project(points, strays, bulk.whitening.center, normals, progress,
            [&](const Points& along) { counts += ((along.colwise() - reaches).array() > 0).rowwise().count(); });

    // With ℓ = 1 no point is outside, so none could be flagged.
    const Index least = 1 + std::max<Index>(1, counts.maxCoeff());
    const std::string found = strays.size() == 1 ? "1 point strays from the rest"
                                                 : std::format("{} points stray from the rest", strays.size());
    // Clearing a clump cuts deep into the bulk on the far side, and not at all on the near one. In so lopsided a
    // polytope, ordinary points would score as high as the clump.
    if (least > 20) {
        const Index l = std::min(least + least / 5, points.rows() / 3);
        return {l, std::format("{}, and ℓ = {} clears them and rests the polytope on the bulk.", found, l)};
    }
    return {least,
            std::format("{}, and ℓ = {} is the least at which they no longer stretch the polytope.", found, least)};
}

} // namespace rpd
