#include "app/results/view_axes.h"

#include <algorithm>

namespace rpd {

namespace {

FacetAxes facetAxes(const Descriptor& descriptor, const Dataset& data, const Points& placed, const Scores& scores,
                    Index point) {
    const auto listed = [](const Vector& vector) { return std::vector<double>(vector.begin(), vector.end()); };
    const int facet = scores.decidingFacets[point];
    return {data.rowOf(point), facet, listed(descriptor.polytope.normals.row(facet)), listed(descriptor.center),
            listed(placed.row(point))};
}

} // namespace

std::array<Index, 3> shownColumns(const ProjectionSettings& settings, const Dataset& data) {
    std::vector<Index> columns;
    const auto offer = [&](Index column) {
        if (column < data.dimension() && std::ranges::count(columns, column) == 0) {
            columns.push_back(column);
        }
    };
    for (const QString& name : settings.columns) {
        offer(std::ranges::find(data.columns, name.toStdString()) - data.columns.begin());
    }
    for (const Index column : {0, 1, 2}) {
        offer(column);
    }
    return {columns.at(0), columns.at(1), columns.at(2)};
}

ViewAxes axesFor(const Session& session, const FitResult* fit) {
    const ProjectionSettings& settings = session.view.projection;
    const Dataset& data = *session.work.input->data;
    if (data.dimension() <= 3 || settings.axes == ProjectionSettings::Axes::Principal) {
        return {};
    }
    if (settings.axes == ProjectionSettings::Axes::Columns) {
        return shownColumns(settings, data);
    }
    if (fit == nullptr || !fit->hasScores()) {
        return {};
    }
    const Selection& selection = session.selection;
    if (selection.secondPoint && fit->second) {
        return facetAxes(fit->fit.descriptor, *fit->request.work.second->data, *fit->second->points,
                         fit->second->scores, *selection.secondPoint);
    }
    if (pointsOf(selection.points).size() == 1) {
        return facetAxes(fit->fit.descriptor, data, *fit->fit.placement.points, fit->fit.scores,
                         selection.points->front());
    }
    return {};
}

} // namespace rpd
