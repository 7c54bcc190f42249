#include "app/results/sketch.h"

#include "core/base/random.h"
#include "core/descriptor/outline.h"

namespace rpd {

std::optional<DescriptorOptions> sketchOptions(const FitResult& known, Work work) {
    const FitSettings& before = known.request.work.settings;
    DescriptorOptions options = known.fit.descriptor.options;
    if (work.settings.m) {
        options.m = *std::exchange(work.settings.m, before.m);
    }
    if (work.settings.l.kind == DepthRule::Kind::Count) {
        options.l = static_cast<Index>(std::exchange(work.settings.l, before.l).value);
    }
    return work == known.request.work ? std::optional(options) : std::nullopt;
}

SketchPtr Sketcher::sketch(const FitResult& known, const DescriptorOptions& options, const Progress& progress) {
    constexpr Index shrinkage = 8;
    // The share of the points that a half-space cuts off is then right to about 1 / √ℓ of itself.
    constexpr Index leastDepth = 16;
    constexpr Index leastSize = 2000;
    const std::shared_ptr<const TrainingSet>& training = known.fit.training;
    const Index size = training->points().rows();
    Index stride = 1;
    while (options.l / (stride * shrinkage) >= leastDepth && size / (stride * shrinkage) >= leastSize) {
        stride *= shrinkage;
    }
    DescriptorOptions scaled = options;
    scaled.l = (options.l + stride / 2) / stride;

    Sketch result{.approximate = stride > 1};
    result.descriptor =
        fitDescriptor(result.approximate ? sample(training, size / stride) : *training, scaled, progress);
    result.descriptor.options = options;
    const StagedInput& stage = *known.stage;
    result.mesh = outline(result.descriptor, stage.frame, stage.extent());
    return std::make_shared<const Sketch>(std::move(result));
}

const TrainingSet& Sketcher::sample(const std::shared_ptr<const TrainingSet>& training, Index size) {
    if (sampled_.lock() != training) {
        sampled_ = training;
        samples_.clear();
    }
    if (!samples_.contains(size)) {
        const Points& points = training->points();
        samples_.emplace(size,
                         Points(points(Random(0).stratifiedSample(points.rows(), size), Eigen::placeholders::all)));
    }
    return samples_.at(size);
}

} // namespace rpd
