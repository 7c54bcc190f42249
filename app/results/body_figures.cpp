#include "app/results/body_figures.h"

#include "widgets/panels/text.h"

#include <limits>

namespace rpd {

BodyFigures figuresOf(const HullResult& result, const Dataset& data) {
    if (!result.hull) {
        return {.seconds = result.seconds, .note = toQString(result.problem)};
    }
    const ConvexHull& hull = *result.hull;
    // Up to 3-d the view says why a hull is flat.
    const QString note = data.dimension() > 3 ? toQString(explain(hull)) : QString();
    return {hull.facets.size(), std::ssize(hull.vertices), hull.volume, hull.area, data.size(), result.seconds, note};
}

BodyFigures figuresOf(const FitResult& result) {
    BodyFigures figures{.seconds = result.seconds};
    const State state = result.fit.descriptor.state;
    if (!result.hasScores()) {
        figures.volume = 0;
        return state == State::Empty ? BodyFigures{0, 0, 0, 0, 0, result.seconds} : figures;
    }
    figures.pointsInside = result.inside;
    if (state == State::Unbounded) {
        figures.volume = std::numeric_limits<double>::infinity();
    }
    // Above 3-d the mesh is only a slice, and an unbounded polytope's is only the part near the points.
    if (state == State::Bounded && !result.stage->frame.reduces() && !result.mesh.empty()) {
        figures.facets = std::ssize(result.mesh.facets);
        figures.vertices = result.mesh.vertices.rows();
        figures.volume = result.measures.volume;
        figures.area = result.measures.area;
        if (!result.stage->axisScales.empty()) {
            figures.note = tr("Both bodies are measured in straightened coordinates.");
        }
    }
    return figures;
}

} // namespace rpd
