#include "core/io/coordinate_note.h"

#include <format>

namespace rpd {

std::vector<std::string> coordinateNote(const Straightening& straightening) {
    if (straightening.empty()) {
        return {};
    }
    std::vector<std::string> lines{
        "Straightened coordinates, not the values of the input. For a value x, with t = (x - origin) / unit",
        "and u = clamp(t, low, high), the coordinate is log(1 + curvature * u) / curvature, or u for a",
        "curvature of 0, plus low_slope * min(t - u, 0) + high_slope * max(t - u, 0)."};
    for (int column = 0; const ColumnScale& scale : straightening) {
        std::string& line = lines.emplace_back(std::format("column {}:", column++));
        for (const auto& [key, member] : columnScaleFields) {
            line += std::format(" {} {}", key, scale.*member);
        }
    }
    return lines;
}

} // namespace rpd
