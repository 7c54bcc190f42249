#include "app/lessons/probe.h"

#include "widgets/panels/text.h"

namespace rpd {

ProbeReading readProbe(const FitResult& result, const Position& place) {
    const StagedInput& stage = *result.stage;
    const Descriptor& descriptor = result.fit.descriptor;
    const Position step = place - stage.positionOf(descriptor.center);
    Points point = descriptor.center.transpose();
    for (Index axis = 0; axis < stage.frame.axes.rows(); ++axis) {
        point += step[axis] * stage.frame.axes.row(axis);
    }
    const Scores scores = scalingDistances(descriptor.polytope, descriptor.center, point);
    return {scores.distances[0], scores.decidingFacets[0]};
}

void showProbe(Scene& scene, const FitResult& result, const Position& place) {
    const ProbeReading reading = readProbe(result, place);
    scene.highlight = {.facet = reading.facet,
                       .rayTo = place,
                       .rayDistance = reading.distance,
                       .rayLabel = tr("s = %1, facet %2").arg(roundedText(reading.distance)).arg(reading.facet),
                       .probe = true};
    if (reading.distance > 0) {
        const Position center = result.stage->positionOf(result.fit.descriptor.center);
        Mesh grown = result.mesh;
        for (auto vertex : grown.vertices.rowwise()) {
            vertex = center.transpose() + reading.distance * (vertex - center.transpose());
        }
        scene.bodies.push_back({Body::Role::ThresholdShell, std::make_shared<const Mesh>(std::move(grown)),
                                tr("RPD scaled to the probe")});
    }
}

} // namespace rpd
