#pragma once

#include <filesystem>

namespace rpd {

/// Whether it is "-", which stands for standard input or output. A file of that name is "./-".
[[nodiscard]] inline bool isStandardStream(const std::filesystem::path& file) {
    return file == "-";
}

} // namespace rpd
