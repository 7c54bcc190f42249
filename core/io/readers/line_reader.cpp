#include "core/io/readers/line_reader.h"

#include "core/io/readers/number_cell.h"
#include "core/io/readers/refuse.h"

#include <utility>

namespace rpd::io {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr Count smallestPiece = 1 << 16;
constexpr Count longestLine = 1 << 24;

void checkLength(Count bytes, Count line) {
    if (bytes > longestLine) {
        refuse("line {} is longer than the limit of {} MiB, or opens a quote that is never closed. Put one point on "
               "each line.",
               line, longestLine >> 20);
    }
}

/// The position of the quote that closes the cell opened at `opening`.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t quote = text.find('"', opening + 1);
    while (quote != npos && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

/// Moves `end` from the first line feed to the first one outside quoted cells, or to npos.
/// Returns false if a cell is still open.
bool skipQuotedBreaks(std::string_view text, std::size_t& end) {
    for (std::size_t quote = text.substr(0, end).find('"'); quote != npos;
         quote = text.substr(0, end).find('"', quote + 1)) {
        const std::size_t before = text.substr(0, quote).find_last_not_of(' ');
        if (before != npos && std::string_view(",;\t|").find(text[before]) == npos) {
            continue;
        }
        quote = closingQuote(text, quote);
        if (quote == npos) {
            end = npos;
            return false;
        }
        if (quote > end) {
            end = text.find('\n', quote);
        }
    }
    return true;
}

} // namespace

LineReader::LineReader(const ByteSource& source, TextPosition start, Quotes quotes, Progress progress)
    : source_(source), quotes_(quotes), progress_(std::move(progress)), bufferOffset_(start.offset), line_(start.line),
      last_(start) {
    if (start.offset == 0 && source.peek(0, 3) == "\xEF\xBB\xBF") {
        bufferOffset_ = 3;
    }
}

bool LineReader::fill() {
    const Count kept = std::ssize(buffer_) - begin_;
    const Count remaining = source_.size() - bufferOffset_ - std::ssize(buffer_);
    if (remaining <= 0) {
        return false;
    }
    // The last byte may be the CR of a line end.
    checkLength(kept - 1, line_);
    bufferOffset_ += begin_;
    std::char_traits<char>::move(buffer_.data(), buffer_.data() + begin_, kept);
    begin_ = 0;
    buffer_.resize(kept + std::min(remaining, std::max(smallestPiece, kept)));
    source_.read(bufferOffset_ + kept, std::span(buffer_).subspan(kept));
    progress_.advance(static_cast<double>(bufferOffset_) / static_cast<double>(source_.size()));

    // A CR at the very end waits for the next piece, which may start with its LF.
    for (std::size_t cr = buffer_.find('\r'); cr != npos && cr + 1 < buffer_.size(); cr = buffer_.find('\r', cr + 1)) {
        if (buffer_[cr + 1] != '\n') {
            buffer_[cr] = '\n';
        }
    }
    mayHaveQuotes_ = quotes_ == Quotes::SpanLines && buffer_.find('"') != npos;
    return true;
}

bool LineReader::next(std::string_view& text) {
    std::size_t end = 0;
    Count breaks = 1;
    for (;;) {
        text = std::string_view(buffer_).substr(begin_);
        end = text.find('\n');
        const std::size_t firstBreak = end;
        const bool closed = !mayHaveQuotes_ || text.starts_with("# ") || skipQuotedBreaks(text, end);
        if (end == npos && fill()) {
            continue;
        }
        if (!closed) {
            refuse("line {} opens a quote that is never closed. Close it or remove it.", line_);
        }
        if (end != firstBreak) {
            breaks += std::ranges::count(text.substr(0, end), '\n');
        }
        break;
    }
    if (text.empty()) {
        return false;
    }
    last_ = position();
    begin_ += static_cast<Count>(end == npos ? text.size() : end + 1);
    line_ += breaks;
    text = text.substr(0, end);
    if (text.ends_with('\r')) {
        text.remove_suffix(1);
    }
    checkLength(std::ssize(text), last_.line);
    return true;
}

bool LineReader::nextContent(std::string_view& text) {
    while (next(text)) {
        text = trimmed(text.substr(0, text.find('#')));
        if (!text.empty()) {
            return true;
        }
    }
    return false;
}

double LineReader::takeNumber(std::string_view& text) const {
    const auto value = takePlainNumber(text);
    if (!value) {
        const std::string_view word = takeWord(text);
        refuseDamaged("line {} has {} where a number belongs", last_.line, word.empty() ? "nothing" : excerpt(word));
    }
    return *value;
}

Count LineReader::count(std::string_view word) const {
    const auto value = parseCount(word);
    if (!value) {
        refuseDamaged("line {} has {} where a count belongs", last_.line, word.empty() ? "nothing" : excerpt(word));
    }
    return *value;
}

bool CellSplitter::endsCell(char c) const {
    return c == separator_ || (separator_ == ' ' && isSpace(c));
}

std::string_view CellSplitter::takeCell(std::string_view& rest) {
    const auto take = [&](std::size_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(taken.size());
        return taken;
    };
    const auto takeToEnd = [&] {
        return take(std::ranges::find_if(rest, [&](char c) { return endsCell(c); }) - rest.begin());
    };
    take(rest.find_first_not_of(separator_ == '\t' ? " " : " \t"));
    const std::size_t closing = rest.starts_with('"') ? closingQuote(rest, 0) : npos;
    if (closing == npos) {
        return trimmed(takeToEnd());
    }
    const std::string_view quoted = take(closing + 1).substr(1, closing - 1);
    const std::string_view tail = trimmed(takeToEnd());
    if (tail.empty() && quoted.find('"') == npos) {
        return quoted;
    }
    const std::size_t start = unquoted_.size();
    for (std::size_t k = 0; k < quoted.size(); k += quoted[k] == '"' ? 2 : 1) {
        unquoted_ += quoted[k];
    }
    unquoted_ += tail;
    return std::string_view(unquoted_).substr(start);
}

const std::vector<std::string_view>& CellSplitter::split(std::string_view line) {
    cells_.clear();
    unquoted_.clear();
    // Cells point into it, so it must not move while it grows.
    unquoted_.reserve(line.size());
    std::string_view rest = separator_ == ' ' ? trimmed(line) : line;
    for (;; rest.remove_prefix(1)) {
        cells_.push_back(takeCell(rest));
        if (rest.empty()) {
            return cells_;
        }
    }
}

void checkIsText(const ByteSource& source) {
    const std::string start = source.peek(0, 256);
    if (start.starts_with("\xD0\xCF\x11\xE0")) {
        refuse("it is an Office document. Save the sheet as CSV (UTF-8), or copy its cells and paste them.");
    }
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
        refuse("it is UTF-16 text. Save it as UTF-8 (in Excel: \"CSV UTF-8\").");
    }
    if (std::ranges::count(start, '\0') > 1) {
        refuse("it is neither UTF-8 text nor a binary format that can be read. Save the points as CSV (UTF-8), NPY or "
               "PLY.");
    }
}

} // namespace rpd::io
