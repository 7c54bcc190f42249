#include "app/cli/fit_report.h"
#include "app/cli/steps.h"

#include "core/io/model_file.h"
#include "core/io/read_matching.h"

namespace rpd::cli {
namespace {

struct Arguments {
    std::filesystem::path model;
    Input input;
    Output output;
};

void run(const Console& console, const Arguments& arguments) {
    const Input& input = arguments.input;
    std::vector<std::filesystem::path> inputs = input.files();
    inputs.push_back(arguments.model);
    checkFiles({arguments.output}, inputs);
    const Model model = readModel(arguments.model);
    requireInterior(model.descriptor, arguments.model);

    std::shared_ptr<const Dataset> data;
    console.step("Reading " + input.file.filename().string(), [&](const Progress& progress) {
        Dataset read = readMatching(input.file, model.columns, model.namedColumns, input.options, progress);
        data = std::make_shared<const Dataset>(model.relations ? std::move(read) : withoutGaps(std::move(read)));
    });
    noticeSummary(console, input, *data);
    Scores scores;
    compute(console, "Scoring", input, [&](const Progress& progress) {
        scores = scalingDistances(model.descriptor.polytope, model.descriptor.center,
                                  *place(data, model.straightening, model.relations).points, progress);
    });

    Report report;
    reportScores(report, *data, scores, model.threshold);
    reportFlagged(report, *data, scores, model.threshold, model.straightening, [&] { return model.relations; });
    saveScores(console, report, arguments.output, *data, scores, model.threshold);
    console.print(report);
}

} // namespace

Action defineScore(CLI::App& command) {
    auto arguments = std::make_shared<Arguments>();
    addFile(command, "MODEL", arguments->model, "A model that \"rpd fit\" or the window saved.")->required();
    addInput(command, arguments->input);
    addScoresOutput(command, arguments->output);
    return [arguments](const Console& console) { run(console, *arguments); };
}

} // namespace rpd::cli
