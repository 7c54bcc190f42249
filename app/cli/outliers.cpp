#include "app/cli/fit_report.h"
#include "app/cli/steps.h"

#include "core/io/copy_rows.h"
#include "core/io/export_remarks.h"
#include "core/io/flagged_rows.h"
#include "core/io/text.h"

namespace rpd::cli {
namespace {

struct Arguments {
    Input input;
    FitSettings settings = withGoal(Goal::Clean);
    Output scores, kept, flagged;
};

void run(const Console& console, const Arguments& arguments) {
    const Input& input = arguments.input;
    checkFiles({arguments.scores, arguments.kept, arguments.flagged}, input.files());
    for (const Output& output : {arguments.kept, arguments.flagged}) {
        if (!output.empty()) {
            checkRowOutput(input.file, output);
        }
    }
    const bool copies = !arguments.kept.empty() || !arguments.flagged.empty();
    const Snapshot snapshot(input, copies ? Snapshot::Purpose::Copying : Snapshot::Purpose::Reading);
    const auto data = read(console, snapshot);
    const Fit result = fit(console, input, data, arguments.settings);
    requireInterior(result.descriptor, input.file);

    Report report;
    reportFit(report, *data, arguments.settings, result);
    reportScores(report, *data, result.scores, result.threshold, result.thresholdReason);
    const std::vector<Index> flagged = flaggedRows(*data, result.scores.distances, result.threshold);
    reportFlagged(report, *data, result.scores, result.threshold, result.placement.straightening,
                  [&] { return result.relations(); });
    saveScores(console, report, arguments.scores, *data, result.scores, result.threshold);

    const auto saveRows = [&](const Output& file, const std::vector<Index>& rows, const std::string& remark) {
        console.write(file, [&](const Progress& progress) { copyRows(snapshot, rows, file, progress); });
        reportWritten(report, file, io::counted(std::ssize(rows), "row") + remark);
        for (const std::string& line : remarksOnRows(file, input.options)) {
            report.rows.push_back({"", line});
        }
    };
    if (!arguments.kept.empty()) {
        const Index skipped = std::ssize(data->skippedRows);
        saveRows(arguments.kept, keptRows(*data, result.scores.distances, result.threshold),
                 skipped > 0 ? " kept, with the " + std::to_string(skipped) + " skipped" : " kept");
    }
    if (!arguments.flagged.empty()) {
        saveRows(arguments.flagged, flagged, " flagged");
    }
    console.print(report);
}

} // namespace

Action defineOutliers(CLI::App& command) {
    auto arguments = std::make_shared<Arguments>();
    addScoresOutput(command, arguments->scores);
    addFile(command, "--keep", arguments->kept, "Also write the rows that are not flagged, with all their columns.");
    addFile(command, "--flagged", arguments->flagged, "Also write the flagged rows, with all their columns.");
    addFitOptions(command, arguments->settings);
    addInput(command, arguments->input);
    return [arguments](const Console& console) { run(console, *arguments); };
}

} // namespace rpd::cli
