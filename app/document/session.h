#pragma once

#include "app/document/input.h"
#include "app/document/point_list.h"
#include "core/analysis/fit_settings.h"
#include "widgets/panels/projection_settings.h"
#include "widgets/scene/camera.h"

namespace rpd {

/// All that the results depend on, and all that undo restores. It is cheap to copy.
struct Work {
    InputPtr input = {};
    /// A second file, which is scored but never fitted to.
    InputPtr second = {};
    FitSettings settings = {};
    /// The label that counts as normal when the fit sees every class.
    std::optional<std::string> normalClass = {};
    PointList leftOut = {};

    bool operator==(const Work&) const = default;
};

/// The index of the label that counts as normal, if the user chose one that the data has.
[[nodiscard]] std::optional<int> chosenNormalClass(const Work& work);

/// Points, or a facet, or one point of the second file.
struct Selection {
    PointList points = {};
    std::optional<int> facet = {};
    std::optional<Index> secondPoint = {};

    [[nodiscard]] bool empty() const { return *this == Selection{}; }
    bool operator==(const Selection&) const = default;
};

/// The range of `SceneOptions::pointSize`.
inline constexpr double smallestPointSize = 0.25;
inline constexpr double largestPointSize = 4;

/// How the results are shown.
struct ViewSettings {
    SceneOptions scene = {};
    bool showThresholdShell = false;
    bool showNestedShells = false;
    /// Whether colouring by value shows the stability rather than the distance.
    bool colorByStability = false;
    bool logCounts = false;
    ProjectionSettings projection = {};
    /// The labels whose polytopes are shown together, in place of the fit's. Those that the data lacks are passed over.
    QStringList classes = {};

    bool operator==(const ViewSettings&) const = default;
};

/// One switch of the view: its key in a session file, its menu entry, and where its value lives.
struct ViewSwitch {
    const char* name;
    const char* title;
    const char* help;
    bool& (*value)(ViewSettings&);
};
[[nodiscard]] std::span<const ViewSwitch> viewSwitches();

/// Everything that a user sets up.
struct Session {
    Work work = {};
    Selection selection = {};
    ViewSettings view = {};
    /// Without one, the view frames everything.
    std::optional<Camera> camera = {};
};

/// The poster's Figure 1.
[[nodiscard]] Session firstScene();

/// For data that is newly opened: the goal `shape` where all of it can be seen, and `clean` above 3-d.
[[nodiscard]] Work firstWork(InputPtr input);

/// `before` with its data replaced by another reading of the same source. A point stays left out or selected if its
/// row is still there with the same values in the columns that both readings have.
[[nodiscard]] Session carriedOver(const Session& before, InputPtr input);

} // namespace rpd
