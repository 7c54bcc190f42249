#pragma once

#include <QString>

#include <cstddef>
#include <string_view>

namespace rpd {

[[nodiscard]] inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

/// `QObject::tr` for text outside any class.
[[nodiscard]] QString tr(const char* text);

/// With its thousands set apart: "1,250,000".
[[nodiscard]] QString countText(std::ptrdiff_t count);
/// "1 point", "2,000 points". The plural of `noun` must end in a plain s.
[[nodiscard]] QString countText(std::ptrdiff_t count, const QString& noun);
/// To four significant digits.
[[nodiscard]] QString roundedText(double value);
/// To nine significant digits, which give a map coordinate to the centimetre. A gap, which is NaN, stays empty.
[[nodiscard]] QString coordinateText(double value);
/// The shortest text that reads back as the same number.
[[nodiscard]] QString exactText(double value);
/// A share from 0 to 1 as a percentage that never rounds to 0% or 100% unless it is.
[[nodiscard]] QString shareText(double share);
[[nodiscard]] QString durationText(double seconds);
/// Rich text that shows `plain` as it is, wrapped. Tooltips would otherwise take a user's text for markup.
[[nodiscard]] QString tooltipText(const QString& plain);

} // namespace rpd
