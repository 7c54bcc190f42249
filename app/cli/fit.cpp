#include "app/cli/fit_report.h"
#include "app/cli/steps.h"

#include "core/descriptor/outline.h"
#include "core/io/export_remarks.h"
#include "core/io/model_file.h"
#include "core/io/write_polytope.h"

#include <format>

namespace rpd::cli {
namespace {

struct Arguments {
    Input input;
    FitSettings settings = withGoal(Goal::Shape);
    Output model, mesh;
};

void writeShape(const Console& console, const Arguments& arguments, const Fit& fit, const Mesh& mesh) {
    const Descriptor& descriptor = fit.descriptor;
    const Straightening& straightening = fit.placement.straightening;
    const bool inequalities = exportFormat(arguments.mesh, ExportKind::ForPolytope) == ExportFormat::Ine;
    if (!inequalities && !descriptor.hasInterior()) {
        throw InvalidInput(std::format("Wrote {}, but not {}: there is no mesh, because the polytope is {}. {}",
                                       arguments.model.string(), arguments.mesh.string(), name(descriptor.state),
                                       explain(descriptor)));
    }
    console.write(arguments.mesh, [&](const Progress&) {
        writePolytope(arguments.mesh, mesh, descriptor.polytope, {}, straightening);
    });
    for (const std::string& remark : remarksOnPolytope(arguments.mesh, descriptor.state, !straightening.empty())) {
        console.notice(remark);
    }
}

void run(const Console& console, const Arguments& arguments) {
    const Input& input = arguments.input;
    checkFiles({arguments.model, arguments.mesh}, input.files());
    const auto data = read(console, input);
    if (!arguments.mesh.empty()) {
        checkPolytopeFormat(arguments.mesh, data->dimension());
    }
    const Fit result = fit(console, input, data, arguments.settings);
    const Descriptor& descriptor = result.descriptor;
    console.write(arguments.model,
                  [&](const Progress&) { writeModel(arguments.model, makeModel(*data, arguments.settings, result)); });

    Report report;
    reportFit(report, *data, arguments.settings, result);
    Mesh mesh;
    if (data->dimension() <= 3) {
        mesh = outline(descriptor, viewFrame(*result.placement.points), boundingBox(*result.placement.points));
        if (descriptor.state == State::Bounded && result.placement.straightening.empty()) {
            const double volume = measures(mesh).volume;
            report.object["volume"] = volume;
            report.rows.push_back({"Volume", rounded(volume)});
        }
    }
    if (descriptor.hasInterior()) {
        reportScores(report, *data, result.scores, result.threshold, result.thresholdReason);
    }
    reportWritten(report, arguments.model, "the model");
    if (!arguments.mesh.empty()) {
        writeShape(console, arguments, result, mesh);
        reportWritten(report, arguments.mesh, "the polytope");
    }
    console.print(report);
}

} // namespace

Action defineFit(CLI::App& command) {
    auto arguments = std::make_shared<Arguments>();
    addOutput(command, "-o,--output", arguments->model, ExportKind::ForModel, "Where to write the model")->required();
    addOutput(command, "--mesh", arguments->mesh, ExportKind::ForPolytope,
              "Also write the polytope as a mesh or as inequalities");
    addFitOptions(command, arguments->settings);
    addInput(command, arguments->input);
    return [arguments](const Console& console) { run(console, *arguments); };
}

} // namespace rpd::cli
