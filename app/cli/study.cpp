#include "app/cli/embed.h"
#include "app/cli/steps.h"

#include "core/analysis/number_text.h"
#include "core/io/atomic_write.h"
#include "core/io/read_matching.h"
#include "core/io/study/recoding_folder.h"
#include "core/io/study/summary_file.h"
#include "core/io/study/tables.h"

#include <format>
#include <set>

namespace rpd::cli {
namespace {

namespace fs = std::filesystem;

struct Arguments {
    fs::path train, test, foreign, trainLabels, testLabels, network, folder;
    ReadOptions options;
    StudySettings settings;
    std::string name = "Embedding";

    [[nodiscard]] Input labelled(const fs::path& file, const fs::path& labels) const {
        Input input{file, options};
        if (!labels.empty()) {
            input.options.labelFile = labels;
        }
        return input;
    }
};

struct Results {
    Dataset test, foreign;
    Study study;
    std::optional<OodStudy> ood;
    std::vector<PathCount> paths;
};

struct StudyOutput {
    Output file;
    std::string content;
    std::function<void(const fs::path&, const Progress&)> write;
};

/// The files that the arguments ask for. `results` need not be there until they are written.
std::vector<StudyOutput> outputsOf(const Arguments& arguments, const Results& results) {
    std::vector<StudyOutput> outputs;
    const auto add = [&](const char* name, const char* content, std::function<std::string()> text) {
        outputs.push_back(
            {arguments.folder / name, content,
             [text = std::move(text)](const fs::path& file, const Progress&) { writeAtomically(file, text()); }});
    };
    add("auc.csv", "AUC by class, m and seed", [&] { return aucTable(results.study); });
    add("auc.svg", "its figure", [&] { return aucFigure(results.study); });
    add("references.csv", "beside softmax and nearest neighbours", [&] { return referenceTable(results.study); });
    add("entanglement.csv", "shares inside each class", [&] { return entanglementTable(results.study); });
    add("entanglement.svg", "its figure", [&] { return entanglementFigure(results.study); });
    if (!arguments.foreign.empty()) {
        outputs.push_back({arguments.folder / "ood.csv", "least scaling distances",
                           [&](const fs::path& file, const Progress& progress) {
                               writeAtomically(file, [&](std::ostream& stream) {
                                   writeOodTable(stream, *results.ood, results.test, results.foreign,
                                                 arguments.settings.fit.seed, progress);
                               });
                           }});
        add("ood.svg", "its figure", [&] { return oodFigure(*results.ood); });
    }
    if (!arguments.network.empty()) {
        add("interpolation.csv", "paths inside each class",
            [&] { return interpolationTable(results.study, results.paths); });
    }
    outputs.push_back({arguments.folder / studyFileName, "the summary", [&](const fs::path& file, const Progress&) {
                           writeJsonFile(file, studyFileKind, studyToJson(arguments.name, results.study, results.ood));
                       }});
    return outputs;
}

Dataset readWholeRows(const Console& console, const Input& input) {
    Dataset data = withoutGaps(readQuietly(console, input));
    noticeSummary(console, input, data);
    return data;
}

Dataset readLike(const Console& console, const Input& input, const Dataset& train) {
    Dataset data;
    console.step("Reading " + input.file.filename().string(), [&](const Progress& progress) {
        data = withoutGaps(readMatching(input.file, train.columns, train.namedColumns, input.options, progress));
    });
    noticeSummary(console, input, data);
    return data;
}

Points recode(const fs::path& network, const Points& codes) {
    const RecodingFolder folder;
    runEmbedder(folder.prepare(network, codes));
    return folder.recoded();
}

Report reportOf(const Arguments& arguments, const Results& results) {
    const Study& study = results.study;
    Report report{.object = studyToJson(arguments.name, study, results.ood)};
    const ClassAuc mean = study.meanAuc();
    const double auc = mean.polytope.row(study.countRow()).mean();
    report.rows = {{"Mean AUC", std::format("{:.3f} at m = {}", auc, study.m)},
                   {"Softmax", std::format("{:.3f}, of which that is {:.1f}%", mean.softmax, 100 * auc / mean.softmax)},
                   {"5th neighbour",
                    std::format("{:.3f}, of which that is {:.1f}%", mean.neighbours, 100 * auc / mean.neighbours)}};
    if (results.ood) {
        const OodSummary& ood = results.ood->summary;
        report.rows.push_back(
            {"Foreign points",
             std::format("AUC {:.3f}; inside some class are {:.1f}% of them and {:.1f}% of the test points", ood.auc,
                         100 * ood.foreignInside, 100 * ood.testInside)});
    }
    if (!arguments.network.empty()) {
        PathCount total;
        for (const PathCount& count : results.paths) {
            total = {total.paths + count.paths, total.inside + count.inside};
        }
        report.object["interpolation"] = {{"paths", total.paths}, {"inside", total.inside}};
        report.rows.push_back({"Paths", std::format("{} of {} stay inside their class", total.inside, total.paths)});
    }
    return report;
}

void run(const Console& console, const Arguments& arguments) {
    Results results;
    const std::vector<StudyOutput> outputs = outputsOf(arguments, results);
    std::vector<Output> files(outputs.size());
    std::ranges::transform(outputs, files.begin(), &StudyOutput::file);
    std::vector inputs{arguments.train,       arguments.test,       arguments.foreign,
                       arguments.trainLabels, arguments.testLabels, arguments.network};
    std::erase(inputs, fs::path());

    const Dataset train = readWholeRows(console, arguments.labelled(arguments.train, arguments.trainLabels));
    results.test = readLike(console, arguments.labelled(arguments.test, arguments.testLabels), train);
    if (!arguments.foreign.empty()) {
        results.foreign = readLike(console, {arguments.foreign, {.columns = arguments.options.columns}}, train);
    }
    createFolder(arguments.folder);
    checkFiles(files, inputs);
    console.step("Fitting the classes", [&](const Progress& progress) {
        results.study = runStudy(train, results.test, arguments.settings, progress);
    });
    for (const std::string& note : results.study.notes) {
        console.notice(note);
    }
    if (!arguments.network.empty()) {
        results.paths = countPathsInside(results.study, results.test, std::bind_front(recode, arguments.network));
    }
    if (!arguments.foreign.empty()) {
        console.step("Scoring the foreign points", [&](const Progress& progress) {
            results.ood = studyOutOfDistribution(train, results.test, results.foreign, arguments.settings, progress);
        });
    }
    Report report = reportOf(arguments, results);
    for (const StudyOutput& output : outputs) {
        console.write(output.file, std::bind_front(output.write, output.file));
        reportWritten(report, output.file, output.content);
    }
    console.print(report);
}

void parseCounts(StudySettings& settings, const std::vector<std::string>& texts) {
    std::set<int> counts;
    for (const std::string& text : texts) {
        FitSettings one;
        try {
            settingField("m").parse(one, text);
        } catch (const InvalidInput& error) {
            throw CLI::ValidationError("-m", error.what());
        }
        counts.insert(*one.m);
    }
    settings.counts.assign(counts.begin(), counts.end());
    settings.oodCount.reset();
}

/// Options take effect in the order in which they are added, so the others override the preset.
void addSettings(CLI::App& command, StudySettings& settings) {
    command
        .add_flag_callback(
            "--poster", [&settings] { settings = posterSettings(); },
            "Start from the published settings: uniform directions, ℓ = 2, the barycenter, the "
            "boundary, and m = 320 with ℓ = 1 for --ood.")
        ->group("STUDY");
    const auto parsePoison = [&settings](const std::string& text) {
        const auto share = parsePercentage(text == "0" ? "0%" : text);
        if (const bool valid = share && *share >= 0 && *share <= 1; !valid) {
            throw InvalidInput("give a percentage from 0% to 100%.");
        }
        settings.poison = *share;
    };
    addParsed(command, "--poison", "P%",
              std::format("Add points of other classes to each class, this share of its size. Default: {}.",
                          formatPercentage(settings.poison)),
              parsePoison)
        ->group("STUDY");
    const auto parseSeeds = [&settings](const std::string& text) {
        settings.seeds = parseNumber<int>(text).value_or(0);
        if (settings.seeds < 1 || settings.seeds > mostStudySeeds) {
            throw InvalidInput(std::format("give a whole number from 1 to {}.", mostStudySeeds));
        }
    };
    addParsed(command, "--seeds", "N", std::format("How many seeds, from --seed on. Default: {}.", settings.seeds),
              parseSeeds)
        ->group("STUDY");
    addFitOptions(command, settings.fit);
    command.remove_option(command.get_option("-m"));
    command
        .add_option_function<std::vector<std::string>>(
            "-m", std::bind_front(parseCounts, std::ref(settings)),
            std::format("The numbers of half-spaces. Default: {}.", CLI::detail::join(settings.counts, ",")))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("N,N,...")
        ->group("STUDY");
    command.get_option("--class")->description("Fit this class only.");
}

} // namespace

Action defineStudy(CLI::App& command) {
    auto arguments = std::make_shared<Arguments>();
    addFile(command, "TRAIN", arguments->train, "Labelled codes to fit each class to.")->required();
    addFile(command, "TEST", arguments->test, "Labelled codes to score.")->required();
    addFile(command, "-o,--output", arguments->folder, "The folder for the tables and figures.")
        ->required()
        ->type_name("DIR");
    addFile(command, "--ood", arguments->foreign, "Codes of foreign data, to tell from the test codes.");
    addFile(command, "--network", arguments->network, "The network that made the codes, for interpolation paths.");
    command.add_option("--name", arguments->name, "What \"rpd compare\" calls this kind of embedding, such as AE.")
        ->option_text("NAME");
    addSettings(command, arguments->settings);
    addInputOptions(command, arguments->options);
    command.remove_option(command.get_option("--labels"));
    addFile(command, "--train-labels,--labels", arguments->trainLabels, "A file with a label for each row of TRAIN.")
        ->group("INPUT");
    addFile(command, "--test-labels", arguments->testLabels, "The same for TEST.")->group("INPUT");
    return [arguments, &command](const Console& console) {
        if (command.count("-l") > 0) {
            arguments->settings.oodDepth.reset();
        }
        run(console, *arguments);
    };
}

} // namespace rpd::cli
