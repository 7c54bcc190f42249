#pragma once

#include "core/descriptor/descriptor.h"
#include "core/io/read_points.h"

/// What a user should know about a file that was just written, a sentence each.
namespace rpd {

/// For rows that `copyRows` copied from an input read with `options`.
[[nodiscard]] std::vector<std::string> remarksOnRows(const std::filesystem::path& file, const ReadOptions& options);
[[nodiscard]] std::vector<std::string> remarksOnPolytope(const std::filesystem::path& file, State state,
                                                         bool straightened);

} // namespace rpd
