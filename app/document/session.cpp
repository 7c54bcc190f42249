#include "app/document/session.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rpd {

namespace {

template <bool SceneOptions::* Member>
bool& ofScene(ViewSettings& view) {
    return view.scene.*Member;
}

template <bool ViewSettings::* Member>
bool& ofView(ViewSettings& view) {
    return view.*Member;
}

constexpr std::array<ViewSwitch, 13> switches{{
    {"points", "Points", "Draw the points.", ofScene<&SceneOptions::showPoints>},
    {"flagged", "Flagged points", "Mark the points beyond the threshold.", ofScene<&SceneOptions::showFlagged>},
    {"second_file", "Second file", "Draw the second file's points.", ofScene<&SceneOptions::showSecondFile>},
    {"hull", "Hull", "Draw the exact convex hull.", ofScene<&SceneOptions::showHull>},
    {"rpd", "RPD", "Draw the Random Polytope Descriptor.", ofScene<&SceneOptions::showDescriptor>},
    {"threshold_shell", "Shell at the threshold", "Draw the polytope scaled to the threshold.",
     ofView<&ViewSettings::showThresholdShell>},
    {"nested_shells", "Nested shells for several ℓ", "Draw the polytope for several values of ℓ, one inside the other.",
     ofView<&ViewSettings::showNestedShells>},
    {"faces", "Faces", "Fill the polytopes' faces.", ofScene<&SceneOptions::showFaces>},
    {"edges", "Edges", "Draw the polytopes' edges.", ofScene<&SceneOptions::showEdges>},
    {"center", "Centre", "Mark the centre from which distances are measured.", ofScene<&SceneOptions::showCenter>},
    {"axes", "Axes", "Draw the axes with their scales.", ofScene<&SceneOptions::showAxes>},
    {"legend", "Legend", "Show the legend and the colour bar.", ofScene<&SceneOptions::showLegend>},
    {"log_counts", "Logarithmic histogram", "Put the histogram's counts on a logarithmic axis, which shows its tail.",
     ofView<&ViewSettings::logCounts>},
}};

std::optional<int> classIndex(const Dataset& data, const std::optional<std::string>& label) {
    if (!data.labels || !label) {
        return {};
    }
    const std::vector<std::string>& names = data.labels->names;
    const auto found = std::ranges::find(names, *label);
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

PointList survivors(const PointList& points, const Dataset& before, const Dataset& after, bool sameBytes) {
    std::vector<std::pair<Index, Index>> sharedColumns;
    for (Index column = 0; column < before.dimension() && points && !sameBytes; ++column) {
        if (const auto found = std::ranges::find(after.columns, before.columns[column]); found != after.columns.end()) {
            sharedColumns.emplace_back(column, found - after.columns.begin());
        }
    }
    if (!sameBytes && sharedColumns.empty()) {
        return nullptr;
    }
    std::vector<Index> kept;
    for (const Index point : pointsOf(points)) {
        for (const Index successor : pointsOfRows(after, std::array{before.rowOf(point)})) {
            if (std::ranges::all_of(sharedColumns, [&](const auto& columns) {
                    return !std::islessgreater(before.cell(point, columns.first),
                                               after.cell(successor, columns.second));
                })) {
                kept.push_back(successor);
            }
        }
    }
    return makePointList(std::move(kept));
}

} // namespace

std::optional<int> chosenNormalClass(const Work& work) {
    return classIndex(*work.input->data, work.settings.normalClass ? work.settings.normalClass : work.normalClass);
}

std::span<const ViewSwitch> viewSwitches() {
    return switches;
}

Session firstScene() {
    Session session;
    session.work.input = loadInput(EmbeddedSource{std::make_shared<const Dataset>(figureOne())});
    session.work.settings = {.m = 50, .l = {DepthRule::Kind::Count, 5}, .directions = DirectionScheme::Uniform};
    return session;
}

Work firstWork(InputPtr input) {
    const Goal goal = input->data->dimension() <= 3 ? Goal::Shape : Goal::Clean;
    return {.input = std::move(input), .settings = withGoal(goal)};
}

Session carriedOver(const Session& before, InputPtr input) {
    const Dataset& old = *before.work.input->data;
    const Dataset& data = *input->data;
    const bool sameBytes = input->checksum == before.work.input->checksum;
    Session after{.work = before.work, .view = before.view};
    after.work.leftOut = survivors(before.work.leftOut, old, data, sameBytes);
    after.selection.points = survivors(before.selection.points, old, data, sameBytes);
    if (data.columns != old.columns) {
        after.work.second = nullptr;
    }
    for (std::optional<std::string>* label : {&after.work.normalClass, &after.work.settings.normalClass}) {
        if (!classIndex(data, *label)) {
            label->reset();
        }
    }
    std::erase_if(after.work.settings.straighten.columns,
                  [&](const std::string& name) { return std::ranges::count(data.columns, name) == 0; });
    after.work.input = std::move(input);
    return after;
}

} // namespace rpd
