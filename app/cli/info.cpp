#include "app/cli/steps.h"

#include "core/geometry/intersection.h"
#include "core/io/read_summary.h"
#include "core/io/text.h"

#include <format>

namespace rpd::cli {
namespace {

Json describe(const Dataset& data, const Box& box) {
    Json object;
    object["points"] = data.size();
    object["skipped"] = data.skippedRows.size();
    object["dimension"] = data.dimension();
    object["columns"] = data.columns;
    object["gaps"] = Json::object();
    const std::vector<Index> gaps = gapCounts(data);
    for (Index k = 0; k < data.dimension(); ++k) {
        if (gaps[k] > 0) {
            object["gaps"][data.columns[k]] = gaps[k];
        }
    }
    object["min"] = vectorToJson(box.min);
    object["max"] = vectorToJson(box.max);
    object["left_out"] = Json::array();
    for (const LeftOutColumn& column : data.leftOut) {
        object["left_out"].push_back({{"name", column.name}, {"reason", column.reason}});
    }
    object["label"] = data.labels ? Json(data.labels->source) : Json();
    object["notes"] = data.notes;
    return object;
}

void info(const Console& console, const Input& input) {
    const Dataset data = readQuietly(console, input);
    const Box box = boundingBox(data.points);
    if (console.wantsJson()) {
        noticeSummary(console, input, data);
    }
    Report report{.object = describe(data, box)};
    for (const std::string& line : readSummary(data)) {
        report.rows.push_back({line});
    }
    report.rows.emplace_back();
    report.rows.push_back({"column", "min", "max"});
    const Index shown = std::min<Index>(data.dimension(), io::listLength);
    for (Index k = 0; k < shown; ++k) {
        report.rows.push_back(
            {data.columns[k], std::format("{:.10g}", box.min[k]), std::format("{:.10g}", box.max[k])});
    }
    if (shown < data.dimension()) {
        report.rows.push_back({std::format("and {} more, which --json lists", data.dimension() - shown)});
    }
    console.print(report);
}

} // namespace

Action defineInfo(CLI::App& command) {
    auto input = std::make_shared<Input>();
    addInput(command, *input);
    return [input](const Console& console) { info(console, *input); };
}

} // namespace rpd::cli
