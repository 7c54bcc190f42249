#include "app/cli/steps.h"

#include "core/geometry/convex_hull.h"
#include "core/io/write_polytope.h"

namespace rpd::cli {
namespace {

struct Arguments {
    Input input;
    Output output;
};

Json describe(const ConvexHull& hull, const Dataset& data) {
    std::vector<Index> rows(hull.vertices.size());
    std::ranges::transform(hull.vertices, rows.begin(), [&](Index point) { return data.rowOf(point); });
    Json object;
    object["rank"] = hull.rank;
    object["volume"] = hull.volume;
    object["area"] = hull.area;
    object["equations"] = {{"normals", pointsToJson(hull.equations.normals)},
                           {"offsets", vectorToJson(hull.equations.offsets)}};
    object["vertices"] = rows;
    object["offsets"] = vectorToJson(hull.facets.offsets);
    object["normals"] = pointsToJson(hull.facets.normals);
    return object;
}

void run(const Console& console, const Arguments& arguments) {
    const auto& [input, output] = arguments;
    checkFiles({output}, input.files());
    const Dataset data = withoutGaps(readQuietly(console, input));
    noticeSummary(console, input, data);
    if (!output.empty()) {
        checkPolytopeFormat(output, data.dimension());
    }
    ConvexHull hull;
    compute(console, "Computing the hull", input, [&](const Progress& progress) {
        hull = convexHull(data.points, {}, progress, [&](Index point) { return data.rowOf(point); });
    });
    if (const std::string flatness = explain(hull); !flatness.empty()) {
        console.notice(flatness);
    }

    Report report;
    if (console.wantsJson()) {
        report.object = describe(hull, data);
    }
    const bool planar = data.dimension() == 2;
    report.rows = {{"Rank", std::to_string(hull.rank)},
                   {"Vertices", std::to_string(hull.vertices.size())},
                   {"Facets", std::to_string(hull.facets.size())},
                   {planar ? "Area" : "Volume", rounded(hull.volume)},
                   {planar ? "Perimeter" : "Area", rounded(hull.area)}};
    if (!output.empty()) {
        console.write(output, [&](const Progress&) { writePolytope(output, hull.mesh, hull.facets, hull.equations); });
        reportWritten(report, output, "the hull");
    }
    console.print(report);
}

} // namespace

Action defineHull(CLI::App& command) {
    auto arguments = std::make_shared<Arguments>();
    addInput(command, arguments->input);
    addOutput(command, "-o,--output", arguments->output, ExportKind::ForPolytope,
              "Write the hull as a mesh or as inequalities");
    return [arguments](const Console& console) { run(console, *arguments); };
}

} // namespace rpd::cli
