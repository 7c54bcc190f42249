#pragma once

#include "core/io/readers/line_reader.h"

#include <optional>

namespace rpd::io {

/// How a text holds its table.
struct TextLayout {
    /// As CellSplitter takes it.
    char separator = ' ';
    Count width = 0;
    TextPosition start = {};
    /// One per column, or none without a header.
    std::vector<std::string> names = {};
    /// The rows that the file says it has.
    std::optional<Count> promised = {};
    /// Whether other content follows the promised rows.
    bool stopsAtPromise = false;
    /// Whether a line with a single count may stand between rows, as between the scans of a PTS file.
    bool countLines = false;
    std::vector<std::string> notes = {};

    [[nodiscard]] Quotes quotes() const { return separator == ' ' ? Quotes::Ignored : Quotes::SpanLines; }
    /// Blank lines, comments and rules are no rows.
    [[nodiscard]] bool isRow(std::string_view line) const;
};

[[nodiscard]] bool startsComment(std::string_view line);

/// Finds the separator, the header and the first row from the start of a table that people or programs wrote.
[[nodiscard]] TextLayout detectLayout(const ByteSource& source);

} // namespace rpd::io
