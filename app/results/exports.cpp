#include "app/results/exports.h"

#include "app/document/session_file.h"
#include "core/io/atomic_write.h"
#include "core/io/copy_rows.h"
#include "core/io/export_formats.h"
#include "core/io/export_remarks.h"
#include "core/io/flagged_rows.h"
#include "core/io/model_file.h"
#include "core/io/write_points.h"
#include "core/io/write_polytope.h"
#include "core/io/write_scores.h"

#include <algorithm>
#include <format>

namespace rpd {

namespace {

using Remarks = std::vector<std::string>;

/// With all the columns of the input, which for that is read again.
Remarks writeInputRows(std::span<const Index> rows, const ExportRequest& request, const Progress& progress) {
    const Input& input = *request.work.input;
    if (const FileSource* source = input.file()) {
        copyRows(*input.snapshot, rows, request.file, progress);
        return remarksOnRows(request.file, source->options);
    }
    if (const auto* pasted = std::get_if<PastedSource>(&input.source)) {
        copyPastedRows(*pasted->text, rows, request.file, progress);
    } else {
        const std::vector<Index> subset = pointsOfRows(*input.data, rows);
        writePoints(request.file, *input.data, {.subset = &subset}, progress);
    }
    return {};
}

/// The rows that are neither flagged nor left out by hand.
std::vector<Index> cleanedRows(const FitResult& result, const Work& work) {
    std::vector<Index> rows;
    std::ranges::set_difference(keptRows(result.data(), result.fit.scores.distances, result.fit.threshold),
                                rowsOfPoints(result.data(), pointsOf(work.leftOut)), std::back_inserter(rows));
    return rows;
}

void writeHull(const ExportRequest& request, const Progress& progress) {
    const Dataset& data = *request.work.input->data;
    checkPolytopeFormat(request.file, data.dimension());
    const auto write = [&](const ConvexHull& hull) {
        writePolytope(request.file, hull.mesh, hull.facets, hull.equations);
    };
    if (request.hull && request.hull->hull) {
        write(*request.hull->hull);
    } else {
        const Dataset whole = withoutGaps(data);
        write(convexHull(whole.points, {}, progress, std::bind_front(&Dataset::rowOf, &whole)));
    }
}

Remarks writeFromFit(const FitResult& result, const ExportRequest& request, const Progress& progress) {
    const Dataset& data = result.data();
    const Fit& fit = result.fit;
    const Vector& distances = fit.scores.distances;
    if (needsScores(request.product) && !result.hasScores()) {
        throw InvalidInput("There is nothing to export. " + explain(fit.descriptor));
    }
    switch (request.product) {
    case Product::Scores:
        writeScores(request.file, data, distances, fit.threshold, progress);
        break;
    case Product::SecondScores:
        if (!result.second) {
            throw InvalidInput("There is no second file. Open one first.");
        }
        writeScores(request.file, *request.work.second->data, result.second->scores.distances, fit.threshold, progress);
        break;
    case Product::ScoredPoints:
        writePoints(request.file, data, {&distances, fit.threshold}, progress);
        break;
    case Product::FlaggedRows:
        return writeInputRows(flaggedRows(data, distances, fit.threshold), request, progress);
    case Product::CleanedRows:
        return writeInputRows(cleanedRows(result, request.work), request, progress);
    case Product::Descriptor:
        checkPolytopeFormat(request.file, data.dimension());
        if (!result.meshProblem.empty() && exportFormat(request.file, ExportKind::ForPolytope) != ExportFormat::Ine) {
            throw InvalidInput(result.meshProblem);
        }
        writePolytope(request.file, result.mesh, fit.descriptor.polytope, {}, fit.placement.straightening);
        return remarksOnPolytope(request.file, fit.descriptor.state, !fit.placement.straightening.empty());
    default:
        writeModel(request.file, makeModel(data, request.work.settings, fit));
    }
    return {};
}

} // namespace

bool needsScores(Product product) {
    return product == Product::Scores || product == Product::SecondScores || product == Product::FlaggedRows ||
           product == Product::CleanedRows;
}

std::vector<std::string> extensionsOf(Product product, const Input& input) {
    switch (product) {
    case Product::Scores:
    case Product::SecondScores:
        return extensionsOf(ExportKind::ForScores);
    case Product::ScoredPoints:
        return extensionsOf(ExportKind::ForPoints);
    case Product::Descriptor:
    case Product::Hull:
        return input.data->dimension() > 3 ? std::vector<std::string>{".ine"} : extensionsOf(ExportKind::ForPolytope);
    case Product::Model:
        return extensionsOf(ExportKind::ForModel);
    default:
        if (input.file() != nullptr) {
            return rowExtensions(input.file()->file);
        }
        return std::holds_alternative<PastedSource>(input.source) ? std::vector<std::string>{".csv", ".tsv"}
                                                                  : extensionsOf(ExportKind::ForPoints);
    }
}

std::vector<std::string> writeProduct(const ExportRequest& request, const Progress& progress) {
    checkOutputs({request.file}, inputFiles(request.work));
    if (request.product == Product::Hull) {
        writeHull(request, progress);
        return {};
    }
    if (request.product == Product::SelectedRows) {
        return writeInputRows(rowsOfPoints(*request.work.input->data, pointsOf(request.selected)), request, progress);
    }
    return writeFromFit(*request.fit(progress.silent()), request, progress);
}

} // namespace rpd
