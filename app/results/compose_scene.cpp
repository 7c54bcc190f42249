#include "app/results/compose_scene.h"

#include "widgets/panels/text.h"

namespace rpd {

namespace {

PointSet pointSet(const std::shared_ptr<const Dataset>& data, std::shared_ptr<const PointCloud> cloud) {
    return {.cloud = std::move(cloud),
            .name = toQString(data->name),
            .labels = data->labels ? std::shared_ptr<const Labels>(data, &*data->labels) : nullptr};
}

QString shadowCaption(const Silhouettes& silhouettes) {
    Index programs = 0;
    bool exact = true;
    for (const Silhouette& one : silhouettes.list) {
        programs += one.shadow ? one.shadow->programs : 0;
        exact = exact && (!one.shadow || one.shadow->exact);
    }
    const QString what = silhouettes.ofClasses ? tr("Each RPD is shown as its shadow") : tr("The RPD is its shadow");
    return exact ? tr("%1, which is exact").arg(what)
                 : tr("%1, found from within by %2").arg(what, countText(programs, "linear program"));
}

/// Takes the place of the fit's polytope. Gives the words on what the bodies are.
QString addSilhouettes(Scene& scene, const Silhouettes& silhouettes) {
    const bool shadows = std::ranges::any_of(silhouettes.list, [](const auto& one) { return one.shadow.has_value(); });
    if (silhouettes.ofClasses) {
        scene.descriptorText = {.title = tr("RPDs by class")};
        scene.center.reset();
        scene.highlight = {};
    } else if (shadows) {
        scene.descriptorText.title = tr("RPD shadow");
        // A shadow's facets are not the polytope's.
        scene.highlight.facet.reset();
        scene.highlight.rayDistance.reset();
    }
    if (!silhouettes.problems.empty()) {
        scene.descriptorText.message = silhouettes.problems.mid(0, 2).join(u' ');
    }
    std::erase_if(scene.bodies, [&](const Body& body) {
        return silhouettes.ofClasses ? body.role != Body::Role::Hull : body.role == Body::Role::Descriptor;
    });
    const bool shells =
        std::ranges::any_of(scene.bodies, [](const Body& body) { return body.role != Body::Role::Hull; });
    for (const Silhouette& one : silhouettes.list) {
        scene.bodies.push_back(one.body);
        if (!silhouettes.ofClasses) {
            scene.bodies.back().name = scene.descriptorText.title;
        }
    }
    if (shadows) {
        return shadowCaption(silhouettes) + (shells ? tr(", and the shells are slices") : QString());
    }
    return silhouettes.ofClasses ? tr("Each RPD is a slice through its own centre") : QString();
}

void addCaption(Scene& scene, const Session& session, const StagedInput& stage, const QString& bodies) {
    scene.caption =
        tr("%1 %2; colours and distances use all dimensions.")
            .arg(stage.axesCaption, bodies.isEmpty() ? tr("The RPD is a slice through its centre") : bodies);
    if (session.view.projection.axes == ProjectionSettings::Axes::Facet &&
        !std::holds_alternative<FacetAxes>(stage.axes)) {
        scene.caption += tr(" Select one point to look along its deciding facet.");
    }
}

void addHull(Scene& scene, const HullPtr& result, bool projected) {
    scene.hullText.title = projected ? tr("Hull of the projected points") : tr("Exact convex hull");
    if (!result) {
        return;
    }
    if (!result->hull) {
        scene.hullText.message = toQString(result->problem);
        return;
    }
    scene.bodies.push_back(
        {Body::Role::Hull, {result, &result->hull->mesh}, projected ? tr("Projected hull") : tr("Hull")});
    scene.hullText.message = toQString(explain(*result->hull));
}

void addDescriptor(Scene& scene, const StagedInput& stage, const Descriptor& descriptor,
                   std::shared_ptr<const Mesh> mesh) {
    scene.descriptorText.detail =
        tr("m = %1, ℓ = %2").arg(countText(descriptor.options.m), countText(descriptor.options.l));
    if (descriptor.state != State::Bounded || descriptor.centerUsed != descriptor.options.center) {
        scene.descriptorText.message = toQString(explain(descriptor));
    }
    if (descriptor.hasInterior()) {
        scene.bodies.push_back({Body::Role::Descriptor, std::move(mesh), scene.descriptorText.title});
        scene.center = stage.positionOf(descriptor.center);
    }
}

void addFit(Scene& scene, const Session& session, const FitPtr& result) {
    const Fit& fit = result->fit;
    if (!result->meshProblem.empty()) {
        scene.descriptorText.message = toQString(result->meshProblem);
    }
    if (result->second && result->request.work.second == session.work.second) {
        scene.second = pointSet(session.work.second->data, result->second->cloud);
        scene.second.flagged = result->second->flagged;
        if (result->hasScores()) {
            scene.second.values = {result, &result->second->scores.distances};
        }
        if (session.selection.secondPoint) {
            scene.second.selected = makePointList({*session.selection.secondPoint});
        }
    }
    if (!result->hasScores()) {
        return;
    }
    if (!result->shell.empty()) {
        scene.bodies.push_back({Body::Role::ThresholdShell,
                                {result, &result->shell},
                                tr("Threshold, s = %1").arg(roundedText(fit.threshold))});
    }
    scene.data.values = {result, &fit.scores.distances};
    scene.data.flagged = result->flagged;
    scene.valueScale = {tr("Scaling distance"), result->range, fit.threshold};
}

} // namespace

Scene composeScene(const Session& session, const SceneParts& parts) {
    const StagedInput& stage = *parts.stage;
    Scene scene{.data = pointSet(stage.input->data, stage.cloud), .highlight = parts.highlight};
    scene.data.selected = session.selection.points;
    scene.data.leftOut = session.work.leftOut;
    scene.axisNames = stage.axisNames;
    scene.axisScales = stage.axisScales;
    addHull(scene, parts.hull, stage.frame.reduces());
    if (!stage.frame.reduces() && !stage.data().gaps.empty()) {
        scene.caption = tr("A row with gaps is drawn where its other cells suggest, and is no part of the hull.");
    }
    scene.descriptorText = {.title = stage.frame.reduces() ? tr("RPD slice") : tr("RPD"), .message = parts.problem};
    if (parts.sketch) {
        addDescriptor(scene, stage, parts.sketch->descriptor, {parts.sketch, &parts.sketch->mesh});
        scene.descriptorText.detail += parts.sketch->approximate ? tr(", preview") : QString();
    } else if (parts.fit) {
        addDescriptor(scene, stage, parts.fit->fit.descriptor, {parts.fit, &parts.fit->mesh});
    }
    if (parts.fit) {
        addFit(scene, session, parts.fit);
    }
    if (session.view.showNestedShells) {
        scene.bodies.insert(scene.bodies.end(), parts.nestedShells.begin(), parts.nestedShells.end());
    }
    if (session.view.colorByStability) {
        scene.data.values = parts.stability;
        scene.second.values = nullptr;
        scene.valueScale = {.title = tr("Share of seeds that flag"), .upper = 1, .openEnded = false};
    }
    if (parts.vertices.stage == parts.stage && !session.work.second) {
        scene.second = {.cloud = parts.vertices.cloud, .name = tr("sampled vertices")};
    }
    const bool replaced = parts.silhouettes && parts.silhouettes->stage == parts.stage;
    const QString bodies = replaced ? addSilhouettes(scene, *parts.silhouettes) : QString();
    if (stage.frame.reduces()) {
        addCaption(scene, session, stage, bodies);
    }
    return scene;
}

} // namespace rpd
