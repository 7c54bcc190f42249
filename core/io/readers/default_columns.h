#pragma once

#include "core/io/read_points.h"
#include "core/io/readers/table.h"

namespace rpd::io {

/// For each column, why its type, its name or its place makes it no coordinate; empty for the others.
[[nodiscard]] std::vector<std::string> reasonsByConvention(const Table& table, bool measurementsOnly);

/// Adds the reasons that ReadOptions::measurementsOnly asks for. Throws InvalidInput or Cancelled.
void keepMeasurements(const Table& table, const ReadOptions& options, std::vector<std::string>& reasons,
                      const Progress& progress);

[[nodiscard]] bool isIdName(std::string_view name);
[[nodiscard]] bool isLabelName(std::string_view name);

} // namespace rpd::io
