#include "app/results/scene_parts.h"

#include "app/results/by_products.h"
#include "app/results/evidence.h"
#include "app/results/view_axes.h"

namespace rpd {

SceneParts sceneParts(const Session& session, const Progress& progress) {
    const ViewSettings& view = session.view;
    const auto fitOn = [&](const ViewAxes& axes) {
        return FitComputer().compute({makeStage(session.work, axes), session.work, view.showThresholdShell}, progress);
    };
    FitPtr fit = fitOn(axesFor(session, nullptr));
    if (const ViewAxes axes = axesFor(session, fit.get()); axes != fit->stage->axes) {
        fit = fitOn(axes);
    }
    SceneParts parts{.stage = fit->stage, .fit = fit};
    if (wantsSilhouettes(view, fit->data())) {
        parts.silhouettes = silhouettesOf(*fit, view, progress);
        while (parts.silhouettes->unfinished()) {
            parts.silhouettes = refined(*parts.silhouettes, progress);
        }
    }
    if (parts.stage->frame.reduces() && view.projection.vertices > 0 && fit->fit.descriptor.state == State::Bounded) {
        parts.vertices = verticesOf(*fit, view.projection.vertices, progress);
    }
    parts.hull = shownHullOf(*parts.stage, progress);
    parts.highlight = gatherEvidence(*parts.stage, session.work, fit.get(), session.selection).highlight;
    if (view.showNestedShells) {
        parts.nestedShells = nestedShells(*fit, progress);
    }
    if (view.colorByStability && fit->hasScores()) {
        parts.stability = stabilityOf(*fit, progress).shares;
    }
    return parts;
}

} // namespace rpd
