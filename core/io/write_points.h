#pragma once

#include "core/base/dataset.h"
#include "core/base/progress.h"

#include <filesystem>

namespace rpd {

/// What goes with the points of an export. What it points to is only borrowed.
struct PointExport {
    /// One per point of the data set; null or empty for no scores.
    const Vector* distances = nullptr;
    double threshold = 1;
    /// The points to write, in this order; null for all.
    const std::vector<Index>* subset = nullptr;
};

/// Writes points in their own coordinates at full precision, in the format that the extension names:
/// - .csv: index, the coordinates, the label, scaling_distance, outlier;
/// - .npy: a float64 matrix of the coordinates, with the distance as a last column;
/// - .ply and .vtp: the first three coordinates as the position, and all else as values on the points.
/// A gap is an empty cell or NaN.
/// Throws InvalidInput or Cancelled, and then leaves an old file as it was.
void writePoints(const std::filesystem::path& file, const Dataset& data, const PointExport& what = {},
                 const Progress& progress = {});

} // namespace rpd
