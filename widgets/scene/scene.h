#pragma once

#include "core/analysis/straightening.h"
#include "core/base/dataset.h"
#include "core/geometry/mesh.h"
#include "widgets/scene/point_cloud.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace rpd {

/// Points of a cloud, ascending. Null is the same as none.
using PointList = std::shared_ptr<const std::vector<Index>>;

/// One file's points, and what is known of each. Every part may be null.
struct PointSet {
    std::shared_ptr<const PointCloud> cloud = {};
    /// For the legend, when there are two sets.
    QString name = {};
    std::shared_ptr<const Labels> labels = {};
    /// One per point, on the scene's `valueScale`. Without them, colouring by value gives the plain colour.
    std::shared_ptr<const Vector> values = {};
    PointList flagged = {};
    PointList selected = {};
    /// Left out of the fit.
    PointList leftOut = {};

    /// Whether they share the very same parts.
    bool operator==(const PointSet&) const = default;
};

/// The colour bar, from 0 to `upper`.
struct ValueScale {
    QString title = {};
    double upper = 1;
    std::optional<double> threshold = {};
    /// Whether values may exceed `upper`, as distances do and shares don't.
    bool openEnded = true;

    bool operator==(const ValueScale&) const = default;
};

/// A convex body in view coordinates.
struct Body {
    enum class Role {
        Hull,
        Descriptor,
        /// The descriptor grown to the threshold.
        ThresholdShell,
        /// The descriptor at another ℓ. List these from the outermost in.
        NestedShell,
        /// A half-space's boundary on its way in: a polygon, or a segment with 2-d data.
        Plane,
    };
    Role role = Role::Descriptor;
    /// Null or empty draws nothing.
    std::shared_ptr<const Mesh> mesh = {};
    /// For the legend; a body without one is not listed.
    QString name = {};
    /// Takes this class's colour in place of the role's.
    std::optional<int> classIndex = {};

    [[nodiscard]] bool drawable() const { return mesh && !mesh->empty(); }
};

/// The words on one pane. Like all text in a scene they are plain text, never markup.
struct PaneText {
    QString title = {};
    /// Follows the title in lighter type, such as "m = 50, ℓ = 5".
    QString detail = {};
    /// Stands out over the picture: why there is no body, or why it is open or flat.
    QString message = {};
};

/// What explains a selected point or facet. It is drawn on the descriptor's pane.
struct Highlight {
    /// The `halfSpace` of a facet of the first descriptor body.
    std::optional<int> facet = {};
    /// A ray runs from the scene's centre to here.
    std::optional<Position> rayTo = {};
    /// The scaling distance of the ray's end, which places the mark where the ray leaves the polytope.
    std::optional<double> rayDistance = {};
    /// Written at the ray's end.
    QString rayLabel = {};
    /// Whether the ray's end is the probe, which can be dragged.
    bool probe = false;
    /// Of the first point set; `cutOff` may be in any order.
    std::optional<Index> supporting = {};
    PointList cutOff = {};
};

/// All that a view shows. It is cheap to copy: whatever grows with the data is shared and immutable.
struct Scene {
    PointSet data = {};
    /// A second file's points, in the same view coordinates.
    PointSet second = {};
    /// One per view coordinate.
    QStringList axisNames = {};
    /// Where the view coordinates are straightened columns, what leads back to their own values; otherwise none.
    Straightening axisScales = {};
    ValueScale valueScale = {};
    std::vector<Body> bodies = {};
    /// The descriptor's centre.
    std::optional<Position> center = {};
    Highlight highlight = {};
    PaneText hullText = {};
    PaneText descriptorText = {};
    /// A line under the panes, such as what a slice is. Without points it is all that is shown.
    QString caption = {};

    /// Of the view coordinates.
    [[nodiscard]] int dimension() const { return data.cloud ? data.cloud->dimension() : 3; }
    /// The mesh of the first descriptor body; null when there is none to draw.
    [[nodiscard]] const Mesh* descriptorMesh() const {
        for (const Body& body : bodies) {
            if (body.role == Body::Role::Descriptor && body.drawable()) {
                return body.mesh.get();
            }
        }
        return nullptr;
    }
};

enum class Arrangement { SideBySide, Overlay };
enum class Coloring { Plain, ByClass, ByValue };
/// Automatic stretches a table whose columns' ranges are very unequal, and keeps a scan true to scale.
enum class AxisScaling { Automatic, Equal, Stretched };

/// How the user wants a scene shown.
struct SceneOptions {
    Arrangement arrangement = Arrangement::SideBySide;
    Coloring coloring = Coloring::Plain;
    AxisScaling axisScaling = AxisScaling::Automatic;
    bool showPoints = true;
    bool showSecondFile = true;
    bool showHull = true;
    bool showDescriptor = true;
    bool showFaces = true;
    bool showEdges = true;
    bool showFlagged = true;
    bool showCenter = true;
    bool showAxes = true;
    bool showLegend = true;
    /// Multiplies the size that suits the number of points.
    double pointSize = 1;
    /// Multiplies the size of type, lines and points alike, for a projector.
    double magnification = 1;

    bool operator==(const SceneOptions&) const = default;
};

} // namespace rpd
