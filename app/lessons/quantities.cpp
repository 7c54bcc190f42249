#include "app/lessons/quantities.h"

#include "app/lessons/directions.h"
#include "app/lessons/probe.h"
#include "app/results/by_products.h"
#include "core/analysis/roc.h"
#include "widgets/panels/text.h"

namespace rpd {

namespace {

using Texts = QMap<QString, QString>;

/// Quantities that are found together.
struct QuantityGroup {
    QStringList names;
    /// Their texts in that order, or none.
    QStringList (*find)(const Facts&, const Progress&);
};

QString shareOf(Index part, Index whole) {
    return shareText(static_cast<double>(part) / static_cast<double>(whole));
}

QStringList aucText(const Vector& distances, const Truth& truth) {
    const auto quality = rankingQuality(distances, truth);
    return quality ? QStringList{QString::number(quality->auc, 'f', 3)} : QStringList();
}

const ConvexHull* hullOf(const Facts& facts) {
    return facts.hull && facts.hull->hull ? &*facts.hull->hull : nullptr;
}

/// Above 3-d the mesh is only a slice.
bool hasVolume(const FitResult& result) {
    return result.fit.descriptor.state == State::Bounded && !result.stage->frame.reduces() && !result.mesh.empty();
}

QStringList settingTexts(const Facts& facts, const Progress& /*progress*/) {
    const Descriptor& descriptor = facts.fit->fit.descriptor;
    const Dataset& data = facts.fit->data();
    return {countText(data.size()),
            countText(data.dimension()),
            countText(descriptor.options.m),
            countText(descriptor.options.l),
            countText(descriptor.options.l - 1),
            toQString(name(descriptor.state)),
            toQString(name(descriptor.centerUsed)),
            shareText(wendelProbability(data.dimension(), descriptor.options.m))};
}

QStringList simulatedTexts(const Facts& facts, const Progress& progress) {
    return {
        shareText(simulatedProbability(facts.fit->data().dimension(), facts.fit->fit.descriptor.options.m, progress))};
}

QStringList scoreTexts(const Facts& facts, const Progress& /*progress*/) {
    const FitResult& result = *facts.fit;
    if (!result.hasScores()) {
        return {};
    }
    const Index size = result.data().size();
    return {countText(result.inside), countText(size - result.inside), shareOf(result.inside, size),
            countText(std::ssize(pointsOf(result.flagged))), roundedText(result.fit.threshold)};
}

QStringList hullTexts(const Facts& facts, const Progress& /*progress*/) {
    const ConvexHull* hull = hullOf(facts);
    return hull != nullptr ? QStringList{countText(std::ssize(hull->vertices)), countText(hull->facets.size()),
                                         roundedText(hull->volume)}
                           : QStringList();
}

QStringList volumeTexts(const Facts& facts, const Progress& /*progress*/) {
    const FitResult& result = *facts.fit;
    if (!hasVolume(result)) {
        return {};
    }
    QStringList texts = {countText(std::ssize(result.mesh.facets)), roundedText(result.measures.volume)};
    if (const ConvexHull* hull = hullOf(facts); hull != nullptr && hull->volume > 0) {
        texts.append(roundedText(result.measures.volume / hull->volume));
    }
    return texts;
}

QStringList probeTexts(const Facts& facts, const Progress& /*progress*/) {
    if (!facts.probe || !facts.fit->hasScores()) {
        return {};
    }
    const ProbeReading reading = readProbe(*facts.fit, *facts.probe);
    return {roundedText(reading.distance), QString::number(reading.facet),
            reading.distance <= 1 ? tr("inside") : tr("outside")};
}

QStringList rankingTexts(const Facts& facts, const Progress& /*progress*/) {
    const FitResult& result = *facts.fit;
    return result.hasScores() && result.data().labels ? aucText(result.fit.scores.distances, truthOf(result))
                                                      : QStringList();
}

/// The second file against the points that were fitted to.
QStringList secondTexts(const Facts& facts, const Progress& /*progress*/) {
    const FitResult& result = *facts.fit;
    if (!result.hasScores() || !result.second) {
        return {};
    }
    const Fit& fit = result.fit;
    const Vector own = fit.trainingPoints ? Vector(fit.scores.distances(*fit.trainingPoints)) : fit.scores.distances;
    const Scores& foreign = result.second->scores;
    Vector both(own.size() + foreign.distances.size());
    both << own, foreign.distances;
    Truth truth(own.size(), 0);
    truth.resize(both.size(), 1);
    return QStringList{shareOf(foreign.countWithin(), foreign.distances.size())} + aucText(both, truth);
}

/// The last Gaussian hull that the chart has.
QStringList growthTexts(const Facts& facts, const Progress& /*progress*/) {
    QStringList texts;
    for (const BodyCost& cost : facts.growth.hulls) {
        if (cost.points.shape == Shape::Gaussian) {
            texts = {countText(cost.points.dimension), countText(cost.points.size), countText(cost.facets),
                     durationText(cost.seconds)};
        }
    }
    return texts;
}

const std::vector<QuantityGroup>& quantityGroups() {
    static const std::vector<QuantityGroup> groups = {
        {{"n", "d", "m", "l", "passed", "state", "center", "wendel"}, settingTexts},
        {{"simulated"}, simulatedTexts},
        {{"inside", "outside", "inside_share", "flagged", "threshold"}, scoreTexts},
        {{"hull_vertices", "hull_facets", "hull_volume"}, hullTexts},
        {{"rpd_facets", "rpd_volume", "volume_ratio"}, volumeTexts},
        {{"probe_distance", "probe_facet", "probe_side"}, probeTexts},
        {{"auc"}, rankingTexts},
        {{"second_inside_share", "second_auc"}, secondTexts},
        {{"growth_d", "growth_n", "growth_facets", "growth_time"}, growthTexts}};
    return groups;
}

} // namespace

QStringList knownQuantities() {
    QStringList names;
    for (const QuantityGroup& group : quantityGroups()) {
        names += group.names;
    }
    return names;
}

Texts quantityTexts(const QStringList& names, const Facts& facts, const Progress& progress) {
    Texts texts;
    for (const QuantityGroup& group : quantityGroups()) {
        if (std::ranges::any_of(group.names, [&](const QString& name) { return names.contains(name); })) {
            const QStringList found = facts.fit ? group.find(facts, progress) : QStringList();
            for (qsizetype index = 0; index < group.names.size(); ++index) {
                texts[group.names[index]] = found.value(index, QStringLiteral("–"));
            }
        }
    }
    return texts;
}

} // namespace rpd
