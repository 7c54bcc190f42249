#include "core/io/readers/text_table.h"

#include "core/io/readers/formula_guard.h"
#include "core/io/readers/label_coder.h"
#include "core/io/readers/refuse.h"

#include <fast_float/fast_float.h>

#include <bit>
#include <cmath>
#include <utility>

namespace rpd::io {
namespace {

/// The cells of a row, without empty ones past the table's width.
std::span<const std::string_view> fitted(std::span<const std::string_view> cells, const TextLayout& layout,
                                         Count line) {
    while (std::ssize(cells) > layout.width &&
           (cells.back().empty() || (layout.separator == ' ' && cells[layout.width].starts_with('#')))) {
        cells = cells.first(cells.size() - 1);
    }
    if (std::ssize(cells) != layout.width) {
        refuse("line {} has {} where the other rows have {}. Correct or remove that line.", line,
               counted(std::ssize(cells), "cell"), layout.width);
    }
    return cells;
}

/// Moves `at` past a number. Signs come at random, so a branch on them would take as long as the digits do.
bool takeSignedNumber(const char*& at, const char* end, const fast_float::parse_options& options, double& value) {
    if (at == end) {
        return false;
    }
    const auto negative = static_cast<std::uint64_t>(*at == '-');
    at += negative;
    if (at == end || *at == '-') {
        return false;
    }
    double size = 0;
    const auto result = fast_float::from_chars_advanced(at, end, size, options);
    value = std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) | negative << 63U);
    at = result.ptr;
    return result.ec == std::errc{};
}

/// One thread's means of turning lines into values.
class RowParser {
public:
    RowParser(const TextLayout& layout, const std::vector<Column>& columns, const std::vector<TextColumn>& styles,
              const Destination& destination)
        : layout_(layout), columns_(columns), styles_(styles), destination_(destination), places_(layout.width, -1),
          splitter_(layout.separator), labels_(destination.labels) {
        for (Count k = 0; k < std::ssize(destination.columns); ++k) {
            places_[destination.columns[k]] = k;
            const char decimal = styles[destination.columns[k]].style.decimal;
            decimal_ = k == 0 || decimal == decimal_ ? decimal : layout.separator;
        }
    }

    void parse(Count row, Count line, std::string_view text) {
        double* values = destination_.values + row * std::ssize(destination_.columns);
        std::string_view label;
        if (!parsePlain(text, values, label)) {
            const auto cells = fitted(splitter_.split(text), layout_, line);
            for (const Count column : destination_.columns) {
                values[places_[column]] = value(unguarded(cells[column]), column, line);
            }
            label = destination_.labels != nullptr ? cells[destination_.labelColumn] : "";
        }
        if (destination_.labels != nullptr) {
            labels_.set(row, unguarded(label));
        }
    }

private:
    /// Reads a line in one sweep. Returns false at anything but bare numbers, the usual gaps and simple text.
    bool parsePlain(std::string_view text, double* values, std::string_view& label) const {
        const char separator = layout_.separator;
        if (decimal_ == separator) {
            return false;
        }
        const fast_float::parse_options options(fast_float::chars_format::general, decimal_);
        const char* at = text.data();
        const char* end = at + text.size();
        const auto endsCell = [&](char c) { return c == separator || (separator == ' ' && c == '\t'); };
        for (Count column = 0; column < layout_.width; ++column) {
            if (column > 0 && (at == end || !endsCell(*at))) {
                return false;
            }
            at += column > 0 ? 1 : 0;
            while (at != end && (*at == ' ' || (separator == ' ' && *at == '\t'))) {
                ++at;
            }
            const char* begin = at;
            if (const Count place = places_[column]; place >= 0) {
                if (!takeSignedNumber(at, end, options, values[place])) {
                    at = std::find_if(begin, end, endsCell);
                    if (const std::string_view cell(begin, at); cell.empty() ? separator == ' ' : cell != "NA") {
                        return false;
                    }
                    values[place] = NAN;
                }
            } else if (at == end && separator == ' ') {
                return false;
            } else if (at != end && *at == '"') {
                const char* closing = std::find(at + 1, end, '"');
                if (closing == end) {
                    return false;
                }
                label = column == destination_.labelColumn ? std::string_view(at + 1, closing) : label;
                at = closing + 1;
                continue;
            } else {
                at = std::find_if(at, end, endsCell);
            }
            if (column == destination_.labelColumn) {
                label = {begin, at};
            }
        }
        return std::all_of(at, end, isSpace) && (at == end || separator != '\t');
    }

    [[nodiscard]] double value(std::string_view cell, Count column, Count line) const {
        if (const auto number = parseNumber(cell, styles_[column].style)) {
            return *number;
        }
        if (const std::string_view limit = limitIn(cell); !limit.empty()) {
            if (const auto number = parseNumber(limit, styles_[column].style)) {
                if (destination_.limits != nullptr) {
                    ++destination_.limits[places_[column]];
                }
                return *number;
            }
        }
        if (isMissing(cell)) {
            return NAN;
        }
        if (!destination_.word) {
            refuse("line {} has {} in column {}, which is not {}. Correct or empty that cell, or leave the column out.",
                   line, excerpt(cell), excerpt(columns_[column].name),
                   isNumber(cell) ? "written with the column's decimal mark" : "a number");
        }
        return *destination_.word;
    }

    const TextLayout& layout_;
    const std::vector<Column>& columns_;
    const std::vector<TextColumn>& styles_;
    const Destination& destination_;
    /// For each column, its place among the values, or -1.
    std::vector<Count> places_;
    /// That of all values; the separator where they differ, which rules out the single sweep.
    char decimal_ = '.';
    CellSplitter splitter_;
    LabelCoder::Writer labels_;
};

} // namespace

TextTable::TextTable(Source source, TextLayout layout, std::vector<Column> tableColumns, const Progress& progress)
    : layout_(std::move(layout)), rows_(
                                      std::move(source), layout_.start, layout_.quotes(),
                                      [this](std::string_view line) { return layout_.isRow(line); },
                                      layout_.stopsAtPromise ? layout_.promised : std::nullopt, progress),
      styles_(layout_.width) {
    columns = std::move(tableColumns);
    notes = layout_.notes;
    rowCount = rows_.rowCount();
    if (layout_.promised > rowCount) {
        refuseBrokenPromise(*layout_.promised, rowCount);
    }
}

void TextTable::read(const Destination& destination, const Progress& progress) const {
    for (const Count column : destination.columns) {
        if (!styles_[column].ambiguity.empty()) {
            throw InvalidInput(styles_[column].ambiguity);
        }
    }
    const auto makeVisitor = [&] {
        return [parser = RowParser(layout_, columns, styles_, destination)](Count row, LineReader& reader,
                                                                            std::string_view text) mutable {
            parser.parse(row, reader.last().line, text);
        };
    };
    rows_.visitAll(makeVisitor, progress);
}

void TextTable::visitCells(std::span<const Count> rows, const CellVisitor& visit, const Progress& progress) const {
    CellSplitter splitter(layout_.separator);
    const auto split = [&](Count row, LineReader& reader, std::string_view text) {
        visit(row, fitted(splitter.split(text), layout_, reader.last().line));
    };
    rows_.visit(rows, split, progress);
}

double TextTable::number(Count column, std::string_view cell) const {
    const std::string_view limit = limitIn(cell);
    return parseNumber(limit.empty() ? unguarded(cell) : limit, styles_[column].style).value_or(NAN);
}

void TextTable::visitRecords(std::span<const Count> rows, const RecordVisitor& visit, const Progress& progress) const {
    rows_.visit(rows, [&](Count row, LineReader&, std::string_view text) { visit(row, text); }, progress);
}

std::vector<SampleRow> TextTable::sample() const {
    std::vector<SampleRow> found;
    CellSplitter splitter(layout_.separator);
    const auto keep = [&](Count, LineReader& reader, std::string_view text) {
        const auto& all = splitter.split(text);
        // Reading reports the first row of another width.
        found.push_back({reader.last().line, {all.begin(), all.begin() + std::min(std::ssize(all), layout_.width)}});
        found.back().cells.resize(layout_.width);
        for (std::string& cell : found.back().cells) {
            cell.erase(0, cell.size() - unguarded(cell).size());
        }
    };
    constexpr Count cells = 16'000;
    rows_.visit(rows_.sample(cells / layout_.width), keep, {});
    return found;
}

void TextTable::dropTotals(std::vector<SampleRow>& rows) {
    for (Count k = 0; k < layout_.width && rows.size() > 1; ++k) {
        const std::string& cell = rows.back().cells[k];
        if (isOneOf(lowerCase(cell), {"total", "totals", "total:", "grand total", "sum", "average"}) &&
            std::ranges::count(rows, cell, [&](const SampleRow& row) { return row.cells[k]; }) == 1) {
            notes.push_back(
                formatted("Line {} ({}) sums up the table and is no point.", rows.back().line, excerpt(cell)));
            rows.pop_back();
            rows_.dropLastRow();
            --rowCount;
            return;
        }
    }
}

void TextTable::inferContent() {
    std::vector<SampleRow> rows = sample();
    dropTotals(rows);
    styles_ = inferColumns(columns, rows, layout_.separator);
    for (std::size_t k = 0; k < columns.size(); ++k) {
        if (!styles_[k].style.unit.empty()) {
            notes.push_back(formatted("The unit {} in column {} was dropped.", excerpt(styles_[k].style.unit),
                                      excerpt(columns[k].name)));
        }
    }
}

} // namespace rpd::io
