#include "app/results/by_products.h"

#include "core/analysis/sweeps.h"
#include "core/descriptor/outline.h"
#include "widgets/panels/text.h"
#include "widgets/plots/stability_plot.h"

#include <array>
#include <cmath>

namespace rpd {

Truth truthOf(const FitResult& result) {
    const std::optional<Labels>& labels = result.data().labels;
    const int normalClass = chosenNormalClass(result.request.work).value_or(result.stage->usualClass);
    return labels ? outlierTruth(*labels, normalClass) : Truth();
}

std::vector<Body> nestedShells(const FitResult& result, const Progress& progress) {
    constexpr std::array shares = {0.0, 0.005, 0.02, 0.08, 0.25};
    const TrainingSet& training = *result.fit.training;
    DescriptorOptions options = result.fit.descriptor.options;
    options.center = CenterKind::Robust;
    options.l = 0;
    std::vector<Descriptor> descriptors;
    for (const double share : shares) {
        const Index l = std::max<Index>(1, std::llround(share * static_cast<double>(training.points().rows())));
        if (std::exchange(options.l, l) == l) {
            continue;
        }
        Descriptor descriptor = fitDescriptor(training, options, progress.silent());
        if (!descriptor.hasInterior()) {
            break;
        }
        descriptors.push_back(std::move(descriptor));
        progress.advance(static_cast<double>(descriptors.size()) / shares.size());
    }

    const StagedInput& stage = *result.stage;
    std::vector<Body> shells;
    for (Descriptor& descriptor : descriptors) {
        // Slices nest only if they run through one point, and the innermost centre is inside them all.
        descriptor.center = descriptors.back().center;
        shells.push_back({Body::Role::NestedShell,
                          std::make_shared<const Mesh>(outline(descriptor, stage.frame, stage.extent())),
                          "ℓ = " + countText(descriptor.options.l)});
    }
    return shells;
}

Stability stabilityOf(const FitResult& result, const Progress& progress) {
    auto shares = std::make_shared<const Vector>(
        stability(*result.fitter, result.request.work.settings, Stability::seeds, progress));
    return {shares, stabilityCounts(*shares, Stability::seeds)};
}

} // namespace rpd
