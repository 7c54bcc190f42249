#include "core/io/readers/number_cell.h"

#include "core/io/readers/refuse.h"

#include <fast_float/fast_float.h>

#include <array>

namespace rpd::io {
namespace {

constexpr std::array<std::string_view, 4> currencies{"$", "€", "£", "¥"};
constexpr std::size_t longestNumber = 64;

/// With ASCII in place of typographic spaces, signs and digits.
std::string plainCharacters(std::string_view cell) {
    static constexpr auto replacements = std::to_array<std::pair<std::string_view, char>>({{"\u00A0", ' '},
                                                                                           {"\u202F", ' '},
                                                                                           {"\u2009", ' '},
                                                                                           {"\u2212", '-'},
                                                                                           {"\u2013", '-'},
                                                                                           {"\u2019", '\''},
                                                                                           {"０", '0'},
                                                                                           {"１", '1'},
                                                                                           {"２", '2'},
                                                                                           {"３", '3'},
                                                                                           {"４", '4'},
                                                                                           {"５", '5'},
                                                                                           {"６", '6'},
                                                                                           {"７", '7'},
                                                                                           {"８", '8'},
                                                                                           {"９", '9'},
                                                                                           {"．", '.'},
                                                                                           {"－", '-'}});
    std::string plain;
    while (!cell.empty()) {
        const auto* found = replacements.end();
        if (static_cast<unsigned char>(cell.front()) > 0x7F) {
            found = std::ranges::find_if(replacements, [&](const auto& pair) { return cell.starts_with(pair.first); });
        }
        const bool replaced = found != replacements.end();
        plain += replaced ? found->second : cell.front();
        cell.remove_prefix(replaced ? found->first.size() : 1);
    }
    return plain;
}

/// Removes the marks between groups of thousands, provided that the groups are well formed.
void ungroup(std::string& number, char decimal) {
    const auto first = static_cast<std::size_t>(std::ranges::find_if_not(number, isDigit) - number.begin());
    if (first == 0 || first > 3 || first == number.size() || number.front() == '0') {
        return;
    }
    const char mark = number[first];
    if (mark == decimal || std::string_view(",. '").find(mark) == std::string_view::npos) {
        return;
    }
    const std::string_view whole = std::string_view(number).substr(0, number.find(decimal));
    for (std::size_t k = first; k < whole.size(); ++k) {
        if ((k - first) % 4 == 0 ? whole[k] != mark : !isDigit(whole[k])) {
            return;
        }
    }
    if ((whole.size() - first) % 4 == 0 && number.find(mark, whole.size()) == std::string::npos) {
        std::erase(number, mark);
    }
}

/// Removes a minus in front or behind, or accountants' brackets.
bool takeMinus(std::string_view& text) {
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
    } else if (text.starts_with('-')) {
        text.remove_prefix(1);
    } else if (text.ends_with('-')) {
        text.remove_suffix(1);
    } else {
        return false;
    }
    return true;
}

/// Removes the number that `text` starts with, if there is one.
std::optional<double> takePrefix(std::string_view& text, char decimal) {
    const fast_float::parse_options options(
        fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus, decimal);
    double value = 0;
    const auto result = fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value, options);
    // A value out of range has become zero or infinite, which is what it should be read as.
    if (result.ec == std::errc::invalid_argument) {
        return std::nullopt;
    }
    text.remove_prefix(result.ptr - text.data());
    return value;
}

} // namespace

std::optional<double> parsePlainNumber(std::string_view text, char decimal) {
    const auto value = takePrefix(text, decimal);
    return text.empty() ? value : std::nullopt;
}

std::optional<double> takePlainNumber(std::string_view& text) {
    std::string_view rest = trimmed(text);
    const auto value = takePrefix(rest, '.');
    if (!value || (!rest.empty() && !isSpace(rest.front()))) {
        return std::nullopt;
    }
    text = rest;
    return value;
}

std::optional<double> parseNumber(std::string_view cell, const NumberStyle& style) {
    if (const auto value = parsePlainNumber(cell, style.decimal); value || cell.size() > longestNumber) {
        return value;
    }
    std::string plain = plainCharacters(cell);
    if (const std::size_t unit = plain.rfind(style.unit); !style.unit.empty() && unit != std::string::npos) {
        const bool behind = trimmed(std::string_view(plain).substr(unit + style.unit.size())).empty();
        if (behind || unit < plain.find_first_of("0123456789")) {
            plain.erase(unit, style.unit.size());
        }
    }
    std::string_view text = trimmed(plain);
    const bool negative = takeMinus(text);
    std::string number(trimmed(text));
    if (number.starts_with('-')) {
        return std::nullopt;
    }
    ungroup(number, style.decimal);
    // Fortran writes 1.5D+03.
    if (const auto d = number.find('D'); d != std::string::npos && number.find(style.decimal) < d) {
        number[d] = 'e';
    }
    const auto value = parsePlainNumber(number, style.decimal);
    return value && negative ? -*value : value;
}

std::string_view limitIn(std::string_view cell) {
    cell = trimmed(cell);
    for (const std::string_view sign : {"<=", ">=", "<", ">", "≤", "≥"}) {
        if (cell.starts_with(sign)) {
            const std::string_view number = trimmed(cell.substr(sign.size()));
            return isNumber(number, unitOf(number)) ? number : std::string_view();
        }
    }
    return {};
}

bool isNumber(std::string_view cell, std::string_view unit) {
    return parseNumber(cell, {'.', std::string(unit)}) || parseNumber(cell, {',', std::string(unit)});
}

bool isMissing(std::string_view cell) {
    return isOneOf(lowerCase(trimmed(cell)),
                   {"",        "na",      "n/a",     "n.a.",  "nan",   "<na>",   "null",   "none",
                    "missing", "\\n",     "?",       "-",     "–",     "—",      ".",      "#n/a",
                    "#na",     "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!", "1.#qnan",
                    "-1.#ind", "1.#inf",  "-1.#inf", "∞",     "-∞",    "\u00A0"});
}

std::string_view unitOf(std::string_view cell) {
    const std::size_t firstDigit = cell.find_first_of("0123456789");
    if (firstDigit == std::string_view::npos) {
        return {};
    }
    for (const std::string_view currency : currencies) {
        if (cell.find(currency) != std::string_view::npos) {
            return currency;
        }
    }
    std::string_view tail = cell.substr(cell.find_last_of("0123456789") + 1);
    bool spaced = false;
    for (const std::string_view space : {" ", "\u00A0", "\u202F"}) {
        if (tail.starts_with(space)) {
            tail.remove_prefix(space.size());
            spaced = true;
        }
    }
    constexpr std::size_t longestUnit = 8;
    if (spaced && tail.size() <= longestUnit && tail.find_first_of(" \t,;|") == std::string_view::npos) {
        return tail;
    }
    // Without a space most endings make a name, as in 3A or 2nd.
    return isOneOf(tail, {"%", "°", "°C", "°F", "mm", "cm", "m", "km", "mg", "g", "kg", "ms", "ml"}) ? tail : "";
}

} // namespace rpd::io
