#include "core/descriptor/training_set.h"

#include "core/base/lazy.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/descriptor/directions.h"
#include "core/kernels/order_statistics.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <mutex>

namespace rpd {
namespace {

/// Each column's median and a typical deviation from it, from a few points: enough for the kernels' purposes.
kernels::Frame roughFrame(const Points& points) {
    const Points sample = points(Random(0).stratifiedSample(points.rows(), 63), Eigen::placeholders::all);
    kernels::Frame frame{Vector(points.cols()), Vector(points.cols())};
    for (Index k = 0; k < points.cols(); ++k) {
        std::vector<double> values(sample.col(k).begin(), sample.col(k).end());
        const double median = frame.origin[k] = quantile(values, 0.5);
        std::ranges::transform(values, values.begin(), [&](double value) { return std::abs(value - median); });
        std::erase(values, 0.0);
        frame.scales[k] = values.empty() ? 0 : quantile(values, 0.5);
    }
    const double usual = std::max(frame.scales.mean(), 1e-150);
    frame.scales = (frame.scales.array() > 1e-290).select(frame.scales, frame.scales.any() ? usual : 1);
    return frame;
}

/// The start of one sequence of directions, and for its first rows the offsets at some values of ℓ.
struct Known {
    DescriptorOptions options = {};
    std::shared_ptr<const Points> normals = std::make_shared<const Points>();
    kernels::Ranks ranks = {0, 0};
    std::shared_ptr<const Points> offsets = std::make_shared<const Points>();
    /// For the first rows, the standard deviation of the bulk along each.
    std::shared_ptr<const Vector> spreads = std::make_shared<const Vector>();
};

/// Moves out the half-spaces that would make the polytope a sliver. A guarded one keeps the distance from the centre
/// that it would have in a Gaussian of the bulk's shape. Across flat points an exact one gets a hair of thickness.
void thicken(HalfSpaces& polytope, const DescriptorOptions& options, const Whitening& whitening, const Vector& spreads,
             Index size) {
    constexpr double hair = 1e-6;
    const double share = (static_cast<double>(options.l) - 0.5) / static_cast<double>(size);
    const double deviations = -gaussianQuantile(std::min(share, 0.4));
    for (Index j = 0; j < polytope.size(); ++j) {
        const auto normal = polytope.normals.row(j);
        const double unit = normal.cwiseProduct(whitening.scales.transpose()).norm();
        const bool guarded = options.offsets == OffsetKind::Guarded;
        if (guarded || spreads[j] <= hair * unit) {
            const double least =
                guarded ? deviations * std::hypot(spreads[j], std::sqrt(whitening.ridge) * unit) : hair * unit;
            const double rounding = 2e-14 * normal.cwiseAbs().dot(whitening.center.cwiseAbs());
            polytope.offsets[j] =
                std::max(polytope.offsets[j], normal.dot(whitening.center) + std::max(least, rounding));
        }
    }
}

/// A small change of ℓ is taken for a slider being dragged, and its next steps are computed along with this one.
kernels::Ranks ranksToCompute(const DescriptorOptions& options, const Known& known, Index size) {
    const Index reach = std::min<Index>(options.l / 2 + 4, 256);
    const bool dragged = known.offsets->size() > 0 && 3 * std::abs(options.l - known.options.l) <= reach;
    if (!dragged || reach * options.m > 1'000'000) {
        return {options.l, options.l};
    }
    return {std::max<Index>(1, options.l - reach), std::min(size, options.l + reach)};
}

} // namespace

struct TrainingSet::Shared {
    std::shared_ptr<const Points> points;
    std::vector<Index> gaps;
    Lazy<Vector> mean = {};
    Lazy<Bulk> fine = {}, coarse = {};
    Lazy<kernels::OrderStatistics> statistics = {};

    std::mutex mutex = {};
    Known last = {};
};

TrainingSet::TrainingSet(std::shared_ptr<const Points> points, std::vector<Index> gaps)
    : shared_(std::make_unique<Shared>(std::move(points), std::move(gaps))) {
    if (!shared_->points || shared_->points->size() == 0) {
        throw InvalidInput("A descriptor needs at least one point to fit to.");
    }
}

TrainingSet::TrainingSet(Points points) : TrainingSet(std::make_shared<const Points>(std::move(points))) {}
TrainingSet::TrainingSet(TrainingSet&&) noexcept = default;
TrainingSet& TrainingSet::operator=(TrainingSet&&) noexcept = default;
TrainingSet::~TrainingSet() = default;

const Points& TrainingSet::points() const {
    return *shared_->points;
}

Gaps TrainingSet::gaps() const {
    return shared_->gaps;
}

const Bulk& TrainingSet::bulk(Grain grain) const {
    return (grain == Grain::Fine ? shared_->fine : shared_->coarse).get([&] {
        return findBulk(points(), grain, gaps());
    });
}

const Bulk& TrainingSet::bulk(DirectionScheme scheme) const {
    return bulk(scheme == DirectionScheme::Columnwise ? Grain::Coarse : Grain::Fine);
}

const Vector& TrainingSet::robustMean(DirectionScheme scheme) const {
    return scheme == DirectionScheme::Uniform ? shared_->mean.get([&] { return rpd::robustMean(points(), gaps()); })
                                              : bulk(scheme).whitening.center;
}

HalfSpaces TrainingSet::halfSpaces(const DescriptorOptions& options, const Progress& progress) const {
    if (options.m < 1 || options.m > limits::halfSpaces) {
        throw InvalidInput(std::format("m must be from 1 to {}, not {}.", limits::halfSpaces, options.m));
    }
    if (options.l < 1 || options.l > points().rows()) {
        throw InvalidInput(
            std::format("ℓ must be from 1 to the number of points, {}, not {}.", points().rows(), options.l));
    }
    Known known;
    if (const std::scoped_lock lock(shared_->mutex);
        shared_->last.options.seed == options.seed && shared_->last.options.directions == options.directions) {
        known = shared_->last;
    }
    const bool uniform = options.directions == DirectionScheme::Uniform;
    if (known.normals->rows() < options.m) {
        known.normals = std::make_shared<const Points>(
            uniform ? uniformDirections(points().cols(), options.m, options.seed)
                    : adaptedDirections(bulk(options.directions), options.m, options.seed,
                                        options.directions == DirectionScheme::Columnwise));
    }
    if (!known.ranks.contains(options.l)) {
        known.ranks = ranksToCompute(options, known, points().rows());
        known.offsets = std::make_shared<const Points>(0, known.ranks.count());
    }
    if (const Index done = known.offsets->rows(); done < options.m) {
        const auto normals = known.normals->middleRows(done, options.m - done);
        const auto& statistics =
            shared_->statistics.get([&] { return kernels::OrderStatistics(points(), roughFrame(points())); });
        Points offsets(options.m, known.ranks.count());
        offsets.topRows(done) = *known.offsets;
        offsets.bottomRows(normals.rows()) = statistics.largest(normals, known.ranks, progress);
        known.offsets = std::make_shared<const Points>(std::move(offsets));
    }
    known.options = options;
    HalfSpaces result{known.normals->topRows(options.m),
                      known.offsets->col(options.l - known.ranks.first).head(options.m)};
    if (!uniform || options.offsets == OffsetKind::Guarded) {
        const Whitening& whitening = bulk(options.directions).whitening;
        if (known.spreads->size() < options.m) {
            known.spreads = std::make_shared<const Vector>(whitening.spreadsAlong(result.normals));
        }
        thicken(result, options, whitening, *known.spreads, points().rows());
    }
    const std::scoped_lock lock(shared_->mutex);
    shared_->last = std::move(known);
    return result;
}

} // namespace rpd
