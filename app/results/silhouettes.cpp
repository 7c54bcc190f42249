#include "app/results/silhouettes.h"

#include "core/descriptor/outline.h"
#include "widgets/panels/text.h"

#include <algorithm>

namespace rpd {

namespace {

/// A shadow may have thousands of facets. It is left once another round would move none by more than a pixel or two.
bool worthRefining(const Silhouette& silhouette) {
    constexpr double fineGap = 0.005;
    constexpr Index mostPrograms = 800;
    const std::optional<Shadow>& shadow = silhouette.shadow;
    return shadow && !shadow->exact && shadow->gap > fineGap && shadow->programs < mostPrograms;
}

void refineOnce(Silhouette& silhouette, const ViewFrame& frame, const Progress& progress) {
    silhouette.shadow = refineShadow(silhouette.shadow.value_or(Shadow()), silhouette.descriptor, *silhouette.training,
                                     frame, progress);
    silhouette.body.mesh = std::make_shared<const Mesh>(silhouette.shadow->mesh);
}

void addSilhouette(Silhouettes& all, const Fit& fit, Body body, bool shadow, const Progress& progress) {
    if (!fit.descriptor.hasInterior()) {
        throw InvalidInput(explain(fit.descriptor));
    }
    const StagedInput& stage = *all.stage;
    Silhouette silhouette{fit.descriptor, fit.training, std::move(body)};
    if (shadow && fit.descriptor.state == State::Bounded) {
        refineOnce(silhouette, stage.frame, progress);
    } else {
        silhouette.body.mesh = std::make_shared<const Mesh>(outline(fit.descriptor, stage.frame, stage.extent()));
        if (shadow) {
            all.problems << tr("%1 is unbounded, so its slice is shown.").arg(silhouette.body.name);
        }
    }
    all.list.push_back(std::move(silhouette));
}

} // namespace

bool Silhouettes::unfinished() const {
    return std::ranges::any_of(list, worthRefining);
}

std::vector<int> shownClasses(const ViewSettings& view, const Dataset& data) {
    std::vector<int> labels;
    for (int label = 0; data.labels && !view.classes.empty() && label < std::ssize(data.labels->names); ++label) {
        if (view.classes.contains(toQString(data.labels->names[label]))) {
            labels.push_back(label);
        }
    }
    return labels;
}

bool wantsSilhouettes(const ViewSettings& view, const Dataset& data) {
    return (view.projection.shadow && data.dimension() > 3) || !shownClasses(view, data).empty();
}

SilhouettesPtr silhouettesOf(const FitResult& result, const ViewSettings& view, const Progress& progress) {
    const std::vector<int> labels = shownClasses(view, result.data());
    Silhouettes all{.stage = result.stage, .ofClasses = !labels.empty()};
    const bool shadow = view.projection.shadow && all.stage->frame.reduces();
    if (labels.empty() && result.hasScores()) {
        addSilhouette(all, result.fit, {.name = tr("The RPD")}, shadow, progress);
    }
    FitSettings settings = result.request.work.settings;
    settings.threshold = {ThresholdRule::Kind::Boundary, 0};
    for (const int label : labels) {
        settings.normalClass = result.data().labels->names[label];
        const QString name = tr("Class %1").arg(toQString(*settings.normalClass));
        try {
            addSilhouette(all, result.fitter->fitIn(result.fit.placement, settings, progress.silent()),
                          {.name = name, .classIndex = label}, shadow, progress.silent());
        } catch (const InvalidInput& error) {
            all.problems << name + ": " + error.what();
        }
        progress.advance(static_cast<double>(all.list.size()) / static_cast<double>(labels.size()));
    }
    return std::make_shared<const Silhouettes>(std::move(all));
}

SilhouettesPtr refined(Silhouettes known, const Progress& progress) {
    for (Silhouette& silhouette : known.list) {
        if (worthRefining(silhouette)) {
            refineOnce(silhouette, known.stage->frame, progress);
        }
    }
    return std::make_shared<const Silhouettes>(std::move(known));
}

Vertices verticesOf(const FitResult& result, int count, const Progress& progress) {
    const auto placed =
        std::make_shared<const Points>(sampleVertices(result.fit.descriptor, *result.fit.training, 0, count, progress));
    Dataset data{.points = *placed, .columns = result.data().columns, .namedColumns = result.data().namedColumns};
    for (auto vertex : data.points.rowwise()) {
        vertex = ownValues(result.fit.placement.straightening, vertex);
    }
    return {result.stage, std::make_shared<const Dataset>(std::move(data)), makeCloud(result.stage->frame, placed)};
}

} // namespace rpd
