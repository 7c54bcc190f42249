#include "app/cli/steps.h"

#include "core/io/atomic_write.h"
#include "core/io/read_summary.h"
#include "core/io/text.h"
#include "core/io/write_scores.h"

#include <format>

namespace rpd::cli {

void addInput(CLI::App& command, Input& input) {
    addFile(command, "FILE", input.file, "The points: a table, an array, a scan or a mesh; - for standard input.")
        ->required();
    addInputOptions(command, input.options);
}

CLI::Option* addFile(CLI::App& command, const std::string& name, std::filesystem::path& file, const std::string& help) {
    const auto store = [&file, name](const std::string& text) {
        if (text.empty()) {
            throw CLI::ValidationError(name, "the file's name is empty.");
        }
        file = text;
    };
    return command.add_option_function<std::string>(name, store, help)->type_name(name.starts_with('-') ? "FILE" : "");
}

CLI::Option* addOutput(CLI::App& command, const std::string& name, Output& file, ExportKind kind, std::string help) {
    help += std::format(" ({}).", io::listed(extensionsOf(kind)));
    return addFile(command, name, file, help)->check([kind](const std::string& text) -> std::string {
        try {
            exportFormat(text, kind);
            return {};
        } catch (const InvalidInput& error) {
            return error.what();
        }
    });
}

void addScoresOutput(CLI::App& command, Output& file) {
    addOutput(command, "-o,--output", file, ExportKind::ForScores,
              "Where to write the scores, or - for standard output")
        ->required();
}

void checkFiles(std::vector<Output> outputs, const std::vector<std::filesystem::path>& inputs) {
    std::erase(outputs, Output());
    checkOutputs(outputs, inputs);
}

void noticeSummary(const Console& console, const Input& input, const Dataset& data) {
    std::string lead = input.name().string() + ": ";
    for (const std::string& line : readSummary(data)) {
        console.notice(std::exchange(lead, "  ") + line);
    }
}

Dataset readQuietly(const Console& console, const Input& input) {
    Dataset data;
    console.step("Reading " + input.name().filename().string(),
                 [&](const Progress& progress) { data = readPoints(input.file, input.options, progress); });
    return data;
}

std::shared_ptr<const Dataset> read(const Console& console, const Input& input) {
    auto data = std::make_shared<const Dataset>(readQuietly(console, input));
    noticeSummary(console, input, *data);
    return data;
}

std::shared_ptr<const Dataset> read(const Console& console, const Snapshot& snapshot) {
    std::shared_ptr<const Dataset> data;
    console.step("Reading " + snapshot.source().name().filename().string(), [&](const Progress& progress) {
        data = std::make_shared<const Dataset>(readSnapshot(snapshot, progress));
    });
    noticeSummary(console, snapshot.source(), *data);
    return data;
}

void compute(const Console& console, std::string_view title, const Input& input, const Console::Work& work) {
    try {
        console.step(title, work);
    } catch (const InvalidInput& error) {
        throw InvalidInput(std::format("{}: {}", input.name().string(), error.what()));
    }
}

Fit fit(const Console& console, const Input& input, const std::shared_ptr<const Dataset>& data,
        const FitSettings& settings) {
    Fit result;
    compute(console, "Fitting", input,
            [&](const Progress& progress) { result = Fitter(data).fit(settings, progress); });
    return result;
}

void requireInterior(const Descriptor& descriptor, const std::filesystem::path& file) {
    if (!descriptor.hasInterior()) {
        throw InvalidInput(std::format("{}: there are no scores, because the polytope is {}. {}", file.string(),
                                       name(descriptor.state), explain(descriptor)));
    }
}

std::string rounded(double value) {
    return std::format("{:.6g}", value);
}

void reportWritten(Report& report, const Output& file, const std::string& content) {
    report.rows.push_back({"Wrote", std::format("{} ({})", file.string(), content)});
}

void saveScores(const Console& console, Report& report, const Output& file, const Dataset& data, const Scores& scores,
                double threshold) {
    console.write(file,
                  [&](const Progress& progress) { writeScores(file, data, scores.distances, threshold, progress); });
    reportWritten(report, file, "the scores");
}

} // namespace rpd::cli
