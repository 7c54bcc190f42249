#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rpd {

/// Nothing unless the whole text is a number of that type.
template <typename Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const char* const end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, value);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

/// The share that a text such as "7%" stands for.
[[nodiscard]] std::optional<double> parsePercentage(std::string_view text);
/// Text that parsePercentage reads back exactly.
[[nodiscard]] std::string formatPercentage(double share);

/// A cell's value as a sentence has it, with a true minus sign.
[[nodiscard]] std::string valueText(double value);
/// The same, rounded to the first digit of `precision`, and to two digits at least.
[[nodiscard]] std::string roughText(double value, double precision);
/// "a", "a and b", "a, b and c". A long list is cut short.
[[nodiscard]] std::string inWords(std::span<const std::string> items);

} // namespace rpd
