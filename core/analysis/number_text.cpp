#include "core/analysis/number_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

namespace rpd {

// Shares go to and from percentages by moving the decimal point in the text: arithmetic would round, and 7% would
// come back as 7.000000000000001%.
std::optional<double> parsePercentage(std::string_view text) {
    if (!text.ends_with('%')) {
        return {};
    }
    text.remove_suffix(1);
    const std::size_t mark = text.find_first_of("eE");
    const auto exponent = mark == std::string_view::npos ? 0 : parseNumber<short>(text.substr(mark + 1));
    return exponent ? parseNumber<double>(std::format("{}e{}", text.substr(0, mark), *exponent - 2)) : std::nullopt;
}

std::string formatPercentage(double share) {
    std::array<char, 400> buffer{};
    std::string digits(
        buffer.data(),
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), share, std::chars_format::fixed).ptr);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    digits.resize(std::max(digits.size(), point + 2), '0');
    const std::string whole = digits.substr(0, point + 2);
    const std::string fraction = digits.substr(point + 2);
    return whole.substr(std::min(whole.find_first_not_of('0'), whole.size() - 1)) + (fraction.empty() ? "" : ".") +
           fraction + "%";
}

std::string valueText(double value) {
    const double size = std::abs(value);
    // Large values keep their units' digit, since an offset may dwarf what matters.
    return (value < 0 ? "−" : "") + std::format("{:.{}g}", size, size >= 1e6 ? 15 : 7);
}

std::string roughText(double value, double precision) {
    const double size = std::abs(value);
    const double coarsest = size > precision ? std::min(precision, size / 10) : precision;
    const double step = std::pow(10, std::floor(std::log10(coarsest)));
    return valueText(step > 0 ? std::round(value / step) * step : value);
}

std::string inWords(std::span<const std::string> items) {
    constexpr std::size_t most = 8;
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i + 1 == most && items.size() > most) {
            return std::format("{} and {} more", text, items.size() - i);
        }
        text += (i == 0 ? "" : (i + 1 == items.size() ? " and " : ", ")) + items[i];
    }
    return text;
}

} // namespace rpd
