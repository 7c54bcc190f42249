#include "app/results/evidence.h"

#include "core/analysis/evidence.h"
#include "core/analysis/reasons.h"
#include "widgets/panels/point_model.h"
#include "widgets/panels/text.h"

#include <algorithm>

namespace rpd {

namespace {

/// To four digits of the column's range, so that a map coordinate keeps more than a measurement does.
QString averageText(const Dataset& data, Index column, double value) {
    constexpr Index sampled = 1000;
    const auto values = data.points.col(column)(Eigen::seq(0, data.size() - 1, 1 + data.size() / sampled));
    const double range = values.maxCoeff() - values.minCoeff();
    const double digits = range > 0 ? 4 + std::ceil(std::log10(std::abs(value) / range)) : 9;
    return QString::number(value, 'g', static_cast<int>(std::clamp(digits, 4.0, 9.0)));
}

/// `scores` is null when there are none. Otherwise `placed` are the data's points in the fit's coordinates.
Evidence pointEvidence(const StagedInput& stage, const Dataset& data, Index point, const Fit* fit, const Scores* scores,
                       const Points* placed) {
    Evidence evidence;
    Details& details = evidence.details;
    details.title = tr("Point %1").arg(data.rowOf(point));
    const auto columnCells = [&](Index column) {
        return QStringList{toQString(data.columns[column]), coordinateText(data.cell(point, column))};
    };
    details.table.headers = {tr("Column"), tr("Value")};
    QStringList sentences;
    if (scores == nullptr) {
        for (Index column = 0; column < data.dimension(); ++column) {
            details.table.rows.push_back(columnCells(column));
        }
    } else {
        const Vector values = placed->row(point);
        const Vector center = ownValues(fit->placement.straightening, fit->descriptor.center);
        const double distance = scores->distances[point];
        const int facet = scores->decidingFacets[point];
        sentences.append(tr("Distance %1, %2.").arg(roundedText(distance), verdictText(distance, fit->threshold)));
        if (distance > fit->threshold) {
            sentences.append(toQString(reasonFor(data, point, fit->placement.straightening, *fit->relations())) + u'.');
        }
        details.decidingFacet = facet;
        details.table.headers << tr("Centre") << tr("Adds to s");
        const std::vector<Contribution> terms = contributions(fit->descriptor, values, facet);
        const double largest = std::max(std::abs(terms.front().amount), std::abs(terms.back().amount));
        for (const Contribution& term : terms) {
            details.table.rows.push_back(columnCells(term.column) << averageText(data, term.column, center[term.column])
                                                                  << QString::number(term.amount, 'f', 3));
            details.table.bars.push_back(largest > 0 ? term.amount / largest : 0);
        }
        evidence.distances = {distance};
        evidence.highlight = {
            .facet = facet, .rayTo = stage.positionOf(values), .rayLabel = "s = " + roundedText(distance)};
        // Above 3-d the ray leaves the polytope somewhere that the slice doesn't show.
        if (!stage.frame.reduces()) {
            evidence.highlight.rayDistance = distance;
        }
    }
    if (data.labels) {
        sentences.append(tr("Label: %1").arg(toQString(data.labels->names[data.labels->classes[point]])));
    }
    details.text = sentences.join(u' ');
    return evidence;
}

Evidence groupEvidence(const Dataset& data, const std::vector<Index>& points, const Fit* fit) {
    constexpr std::size_t marked = 2000;
    Evidence evidence;
    evidence.details.title = countText(std::ssize(points), "point");
    Eigen::ArrayXd mean = Eigen::ArrayXd::Zero(data.dimension());
    Eigen::ArrayXd counts = mean + static_cast<double>(points.size());
    for (const Index point : points) {
        mean += data.points.row(point).transpose().array();
    }
    for (const Index gap : gapsOfRows(data.gaps, data.dimension(), points)) {
        const Index column = gap % data.dimension();
        mean[column] -= data.points(points[gap / data.dimension()], column);
        --counts[column];
    }
    mean /= counts;
    TableText& table = evidence.details.table;
    table.headers = {tr("Column"), tr("Mean")};
    for (Index column = 0; column < data.dimension(); ++column) {
        table.rows.push_back({toQString(data.columns[column]),
                              counts[column] > 0 ? averageText(data, column, mean[column]) : QString()});
    }
    if (fit == nullptr) {
        return evidence;
    }

    table.headers.append(tr("Centre"));
    const Vector center = ownValues(fit->placement.straightening, fit->descriptor.center);
    for (Index column = 0; column < data.dimension(); ++column) {
        table.rows[column].append(averageText(data, column, center[column]));
    }
    const Vector distances = fit->scores.distances(points);
    evidence.details.text = tr("Distances from %1 to %2; %3 flagged.")
                                .arg(roundedText(distances.minCoeff()), roundedText(distances.maxCoeff()),
                                     countText((distances.array() > fit->threshold).count()));
    const auto stride = static_cast<Index>(points.size() / marked + 1);
    for (Index k = 0; k < distances.size(); k += stride) {
        evidence.distances.push_back(distances[k]);
    }
    return evidence;
}

QString cutOffText(const Dataset& data, const std::vector<Index>& points) {
    constexpr std::size_t listed = 6;
    if (points.empty()) {
        return tr("no point");
    }
    QStringList rows;
    for (const Index point : std::span(points).first(std::min(listed, points.size()))) {
        rows.append(QString::number(data.rowOf(point)));
    }
    return countText(std::ssize(points), "point") + ": " + rows.join(", ") + (points.size() > listed ? ", …" : "");
}

Evidence facetEvidence(const FitResult* result, int facet) {
    Evidence evidence;
    Details& details = evidence.details;
    details.title = tr("Facet %1").arg(facet);
    if (result == nullptr || facet >= result->fit.descriptor.polytope.size()) {
        details.text = tr("The present polytope has no such half-space.");
        return evidence;
    }
    const Dataset& data = result->data();
    const HalfSpaces& polytope = result->fit.descriptor.polytope;
    FacetSupport support = facetSupport(result->fit, facet);
    details.isFacet = true;
    const QString row = QString::number(data.rowOf(support.supporting));
    const QString place = result->fit.placement.straightening.empty()
                              ? tr(", at offset %1,").arg(roundedText(polytope.offsets[facet]))
                              : QString();
    details.text = support.rests
                       ? tr("Rests on point %1%2 and cuts off %3").arg(row, place, cutOffText(data, support.cutOff))
                       : tr("Keeps its distance from the centre beyond point %1%2 and cuts off %3")
                             .arg(row, place, cutOffText(data, support.cutOff));
    details.table.headers = {tr("Column"), tr("Point %1").arg(data.rowOf(support.supporting)), tr("Direction")};
    for (Index column = 0; column < data.dimension(); ++column) {
        const double component = polytope.normals(facet, column);
        details.table.rows.push_back({toQString(data.columns[column]),
                                      coordinateText(data.cell(support.supporting, column)), roundedText(component)});
        details.table.bars.push_back(component);
    }
    std::ranges::sort(support.cutOff);
    evidence.highlight = {.facet = facet, .supporting = support.supporting, .cutOff = makePointList(support.cutOff)};
    evidence.facetPoints = combine(evidence.highlight.cutOff, std::span(&support.supporting, 1), Combination::Add);
    return evidence;
}

} // namespace

Evidence gatherEvidence(const StagedInput& stage, const Work& work, const FitResult* fit, const Selection& selection) {
    const Fit* scored = fit != nullptr && fit->hasScores() ? &fit->fit : nullptr;
    if (selection.facet) {
        return facetEvidence(fit, *selection.facet);
    }
    if (selection.secondPoint && work.second) {
        const bool known = scored != nullptr && fit->request.work.second == work.second;
        Evidence evidence =
            pointEvidence(stage, *work.second->data, *selection.secondPoint, scored,
                          known ? &fit->second->scores : nullptr, known ? fit->second->points.get() : nullptr);
        evidence.details.text = tr("From the second file. ") + evidence.details.text;
        return evidence;
    }
    if (!selection.points) {
        return {};
    }
    const std::vector<Index>& points = *selection.points;
    Evidence evidence = points.size() > 1 ? groupEvidence(stage.data(), points, scored)
                                          : pointEvidence(stage, stage.data(), points.front(), scored,
                                                          scored != nullptr ? &scored->scores : nullptr,
                                                          scored != nullptr ? scored->placement.points.get() : nullptr);
    const std::size_t fitted = pointsOf(combine(selection.points, pointsOf(work.leftOut), Combination::Remove)).size();
    evidence.details.canLeaveOut = fitted > 0;
    evidence.details.canPutBack = fitted < points.size();
    return evidence;
}

} // namespace rpd
