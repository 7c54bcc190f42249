#include "app/results/stage.h"

#include "core/analysis/roc.h"
#include "core/geometry/chosen_frames.h"
#include "widgets/panels/text.h"

namespace rpd {

namespace {

void setAxes(StagedInput& stage) {
    const Dataset& data = stage.data();
    const Points& points = *stage.placement.points;
    const Straightening& scales = stage.placement.straightening;
    QString where;
    if (const auto* columns = std::get_if<std::array<Index, 3>>(&stage.axes)) {
        stage.frame = columnFrame(points, *columns);
        for (const Index column : *columns) {
            stage.axisNames << toQString(data.columns[column]);
            if (!scales.empty()) {
                stage.axisScales.push_back(scales[column]);
            }
        }
        where = tr("three of its columns");
    } else if (const auto* facet = std::get_if<FacetAxes>(&stage.axes)) {
        const auto vector = [](const std::vector<double>& list) { return Vector::Map(list.data(), std::ssize(list)); };
        stage.frame = facetFrame(points, vector(facet->normal), vector(facet->center), vector(facet->point));
        stage.axisNames = {tr("facet normal"), tr("along the facet"), tr("across")};
        where = tr("axes through point %1 and its deciding facet").arg(facet->row);
    } else {
        stage.frame = viewFrame(points);
        stage.axisNames = {tr("PC 1"), tr("PC 2"), tr("PC 3")};
        where = tr("its first three principal axes");
    }
    if (stage.frame.reduces()) {
        stage.axesCaption =
            tr("%1-d data%2 on %3 (%4 of the variance).")
                .arg(QString::number(data.dimension()), scales.empty() ? QString() : tr(", straightened,"), where,
                     shareText(stage.frame.varianceShown));
    } else {
        stage.axisScales = scales;
        stage.axisNames.clear();
        std::ranges::transform(data.columns, std::back_inserter(stage.axisNames), toQString);
    }
}

StagePtr finished(const std::shared_ptr<StagedInput>& stage) {
    const Dataset& data = stage->data();
    setAxes(*stage);
    stage->cloud = makeCloud(stage->frame, stage->placement.points);
    stage->usualClass = data.labels ? largestClass(*data.labels) : 0;
    return stage;
}

} // namespace

Box StagedInput::extent() const {
    const int dimension = cloud->dimension();
    return {cloud->extent().low.head(dimension), cloud->extent().high.head(dimension)};
}

Position StagedInput::positionOf(const Vector& point) const {
    return toPosition(frame.axes * (point - frame.origin));
}

Vector StagedInput::valuesAt(const Position& position) const {
    return ownValues(placement.straightening, position.head(data().dimension()));
}

StagePtr makeStage(const Work& work, const ViewAxes& axes) {
    const auto stage = std::make_shared<StagedInput>(work.input, Placement(), axes);
    stage->fitter = makeFitter(work);
    stage->leftOut = work.leftOut;
    try {
        stage->placement = stage->fitter->placement(work.settings);
    } catch (const InvalidInput&) {
        // The points are shown all the same, and the fit says what is wrong.
        stage->placement.points = {work.input->data, &work.input->data->points};
    }
    return finished(stage);
}

StagePtr makeStage(const InputPtr& input, const Placement& placement, const ViewAxes& axes) {
    return finished(std::make_shared<StagedInput>(input, placement, axes));
}

std::shared_ptr<const PointCloud> makeCloud(const ViewFrame& frame, const std::shared_ptr<const Points>& points) {
    return std::make_shared<const PointCloud>(frame.reduces() ? std::make_shared<const Points>(project(frame, *points))
                                                              : points);
}

std::shared_ptr<const Fitter> makeFitter(const Work& work) {
    return std::make_shared<const Fitter>(work.input->data, work.leftOut ? *work.leftOut : std::vector<Index>());
}

} // namespace rpd
