#pragma once

#include "app/document/session.h"
#include "core/analysis/fitter.h"
#include "core/geometry/intersection.h"
#include "core/geometry/view_frame.h"
#include "widgets/scene/point_cloud.h"

#include <QStringList>

#include <array>

namespace rpd {

/// The axes through a point's deciding facet.
struct FacetAxes {
    /// The point's data row, and the half-space's index.
    Index row = 0;
    int facet = 0;
    std::vector<double> normal = {}, center = {}, point = {};

    bool operator==(const FacetAxes&) const = default;
};

/// For data above 3-d: the principal axes, three columns, or those through a facet.
using ViewAxes = std::variant<std::monostate, std::array<Index, 3>, FacetAxes>;

/// An input made ready for showing: all that depends on the data, its coordinates and the axes alone.
struct StagedInput {
    InputPtr input = {};
    /// What is drawn is what decides: the points as the fit sees them.
    Placement placement = {};
    ViewAxes axes = {};
    ViewFrame frame = {};
    QStringList axisNames = {};
    /// For the axes that are straightened columns, what leads back to their own values.
    Straightening axisScales = {};
    /// Above 3-d, a sentence on what the axes are and how much they show.
    QString axesCaption = {};
    std::shared_ptr<const PointCloud> cloud = {};
    /// The index of the label that counts as normal unless the user chooses another.
    int usualClass = 0;
    /// What made the placement, if a fit may go on with it, and the points that it leaves out.
    std::shared_ptr<const Fitter> fitter = {};
    PointList leftOut = {};

    [[nodiscard]] const Dataset& data() const { return *input->data; }
    /// The box of the points in view coordinates.
    [[nodiscard]] Box extent() const;
    /// Where a point in the placement's coordinates is shown.
    [[nodiscard]] Position positionOf(const Vector& point) const;
    /// Up to 3-d, the columns' own values at a position.
    [[nodiscard]] Vector valuesAt(const Position& position) const;
};
using StagePtr = std::shared_ptr<const StagedInput>;

/// In the coordinates that the work's fit will have.
[[nodiscard]] StagePtr makeStage(const Work& work, const ViewAxes& axes = {});
[[nodiscard]] StagePtr makeStage(const InputPtr& input, const Placement& placement, const ViewAxes& axes);
[[nodiscard]] std::shared_ptr<const PointCloud> makeCloud(const ViewFrame& frame,
                                                          const std::shared_ptr<const Points>& points);
[[nodiscard]] std::shared_ptr<const Fitter> makeFitter(const Work& work);

} // namespace rpd
