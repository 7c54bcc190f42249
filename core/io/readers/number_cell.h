#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rpd::io {

/// How a column writes its numbers.
struct NumberStyle {
    /// A point or a comma. The other may group thousands.
    char decimal = '.';
    /// Such as "kg", "%" or "$".
    std::string unit = {};
};

/// A number as programs write it, nan and inf included.
[[nodiscard]] std::optional<double> parsePlainNumber(std::string_view text, char decimal = '.');

/// Removes the first word from `text` if it is such a number.
[[nodiscard]] std::optional<double> takePlainNumber(std::string_view& text);

/// Also a number as spreadsheets show it: with groups of thousands, the style's unit, or another kind of minus.
[[nodiscard]] std::optional<double> parseNumber(std::string_view cell, const NumberStyle& style);

/// The number in a cell such as <0.5 or ≥100, as laboratories write what is past their range; empty for other cells.
[[nodiscard]] std::string_view limitIn(std::string_view cell);

/// Whether it is a number with either decimal mark.
[[nodiscard]] bool isNumber(std::string_view cell, std::string_view unit = {});

/// Whether it is empty or one of the usual marks for no value, such as NA or #DIV/0!.
[[nodiscard]] bool isMissing(std::string_view cell);

/// The currency sign before a number or the unit after it; empty when there is none.
[[nodiscard]] std::string_view unitOf(std::string_view cell);

} // namespace rpd::io
