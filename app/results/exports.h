#pragma once

#include "app/results/fit_result.h"
#include "app/results/hull_result.h"

namespace rpd {

/// What the window can write of the data and the results.
enum class Product {
    Scores,
    SecondScores,
    ScoredPoints,
    FlaggedRows,
    CleanedRows,
    SelectedRows,
    Descriptor,
    Hull,
    Model
};

/// Whether a polytope without an interior gives none of it.
[[nodiscard]] bool needsScores(Product product);

/// The extensions that a product can have for this input, such as ".csv", the usual one first.
[[nodiscard]] std::vector<std::string> extensionsOf(Product product, const Input& input);

struct ExportRequest {
    Product product = Product::Scores;
    std::filesystem::path file = {};
    Work work = {};
    PointList selected = {};
    /// Gives the fit for `work`.
    std::function<FitPtr(const Progress&)> fit = {};
    /// In full dimension and the columns' own values. It is computed if it is null or was over its budget.
    HullPtr hull = {};
};

/// Writes whole or not at all, and never over an input. Gives what the user should know about the file. Throws
/// InvalidInput or Cancelled.
std::vector<std::string> writeProduct(const ExportRequest& request, const Progress& progress = {});

} // namespace rpd
