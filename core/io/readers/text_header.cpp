#include "core/io/readers/text_header.h"

#include "core/io/readers/number_cell.h"
#include "core/io/readers/refuse.h"

#include <set>

namespace rpd::io {
namespace {

/// Tells rows from headers and titles by what they have in the columns that hold numbers.
class RowPattern {
public:
    RowPattern(std::span<const HeadLine> lines, Count width) : width_(width) {
        std::vector<const HeadLine*> rows;
        for (const HeadLine& line : lines) {
            if (line.width() == width) {
                rows.push_back(&line);
            }
        }
        rows.erase(rows.begin(), rows.begin() + std::ssize(rows) / 2);
        for (Count k = 0; k < width && !rows.empty(); ++k) {
            const std::string_view unit = unitOf(rows.front()->cells[k]);
            Count numbers = 0;
            Count texts = 0;
            for (const HeadLine* row : rows) {
                if (!isMissing(row->cells[k])) {
                    ++(isNumber(row->cells[k], unit) ? numbers : texts);
                }
            }
            if (numbers > 0 && numbers >= texts) {
                columns_.emplace_back(k, unit);
            }
        }
    }

    struct Cells {
        Count numbers = 0;
        Count distinctTexts = 0;
    };

    [[nodiscard]] Cells classify(const HeadLine& line) const {
        // A header without a name for the row names is one cell short.
        const Count shift = line.width() == width_ - 1 && !line.cells.empty() && !isNumber(line.cells.back()) ? 1 : 0;
        Cells cells;
        std::set<std::string_view> texts;
        for (const auto& [column, unit] : columns_) {
            if (const Count k = column - shift; k >= 0 && k < line.width() && !isMissing(line.cells[k])) {
                if (isNumber(line.cells[k], unit)) {
                    ++cells.numbers;
                } else {
                    texts.insert(line.cells[k]);
                }
            }
        }
        cells.distinctTexts = std::ssize(texts);
        return cells;
    }

    [[nodiscard]] bool isClearRow(const HeadLine& line) const {
        return line.width() >= width_ && 2 * classify(line).numbers > std::ssize(columns_);
    }

private:
    Count width_;
    std::vector<std::pair<Count, std::string>> columns_;
};

/// Whether the first column could be R's row names, for which its header has no cell.
bool startsWithRowNames(std::span<const HeadLine> rows) {
    std::set<std::string_view> seen;
    return std::ranges::all_of(rows, [&](const HeadLine& row) {
        const std::string& cell = row.cells.front();
        return (parseCount(cell) || !isNumber(cell)) && seen.insert(cell).second;
    });
}

/// The whole numbers of a line, if they rise in equal steps and it has no other numbers; otherwise none.
std::vector<Count> progressionIn(const HeadLine& line) {
    std::vector<Count> values;
    for (const std::string& cell : line.cells) {
        if (const auto value = parseCount(cell)) {
            values.push_back(*value);
        } else if (isNumber(cell)) {
            return {};
        }
    }
    const auto otherStep = [&](Count a, Count b) { return b <= a || b - a != values[1] - values[0]; };
    return values.size() > 1 && std::ranges::adjacent_find(values, otherStep) == values.end() ? values
                                                                                              : std::vector<Count>{};
}

/// Whether a line that reads as a row is a header of numbers: pandas' 0, 1, 2, or years or wavelengths.
bool isNumberedHeader(const HeadLine& line, std::span<const HeadLine> rows) {
    const std::vector<Count> values = progressionIn(line);
    if (values.empty() || rows.empty()) {
        return false;
    }
    // How the cells below its numbers differ from them.
    Count cells = 0;
    Count fractions = 0;
    Count beyond = 0;
    for (const HeadLine& row : rows) {
        for (Count k = 0; k < std::min(row.width(), line.width()); ++k) {
            if (parseCount(line.cells[k]) && !isMissing(row.cells[k])) {
                ++cells;
                fractions += row.cells[k].find_first_of(".,e") != std::string::npos ? 1 : 0;
                beyond += parseCount(row.cells[k]) > values.back() ? 1 : 0;
            }
        }
    }
    const bool positions = values[0] == 0 && values[1] == 1;
    const bool namesFirstColumn = !isNumber(line.cells[0]) && !isMissing(line.cells[0]) && isNumber(rows[0].cells[0]);
    if ((line.cells[0].empty() || namesFirstColumn) && startsWithRowNames(rows) && (positions || fractions == cells)) {
        return true;
    }
    constexpr Count fewCells = 8;
    constexpr std::size_t beyondChance = 6;
    const bool hasName = std::ssize(values) < line.width();
    if (fractions == cells && cells > fewCells && (positions || (hasName && values.size() > 2))) {
        return true;
    }
    const bool standsOut =
        positions && values.size() > 2 && rows.size() > fewCells && 5 * (beyond + fractions) > 4 * cells;
    const bool isLong = values[1] - values[0] == 1 && values[0] <= 1 && values.size() >= beyondChance;
    return (standsOut || isLong) && progressionIn(rows.front()).size() != values.size();
}

/// The cells of a line as one name per column; none if they don't fit.
std::vector<std::string> namesFrom(const HeadLine& line, Count width, std::span<const HeadLine> rows) {
    std::vector<std::string> names = line.cells;
    const auto emptyBelow = [&](Count k) {
        return std::ranges::all_of(rows, [&](const HeadLine& row) { return k >= row.width() || row.cells[k].empty(); });
    };
    while (std::ssize(names) > width && names.back().empty()) {
        names.pop_back();
    }
    while (std::ssize(names) < width && emptyBelow(std::ssize(names))) {
        names.emplace_back();
    }
    if (std::ssize(names) == width - 1 && width > 2 && startsWithRowNames(rows)) {
        names.insert(names.begin(), "");
    }
    return std::ssize(names) == width ? names : std::vector<std::string>{};
}

/// NumPy and CloudCompare write the header as a comment just above the rows.
void takeCommentAsHeader(TextLayout& layout, std::span<const HeadLine> head) {
    const auto first =
        std::ranges::find(head, layout.start.offset, [](const HeadLine& l) { return l.position.offset; });
    auto above = first;
    if (layout.promised && above != head.begin()) {
        --above;
    }
    const std::string_view text = above == head.begin() ? std::string_view() : std::prev(above)->text;
    if (!startsComment(trimmed(text))) {
        return;
    }
    CellSplitter splitter(layout.separator);
    const auto& cells = splitter.split(text.substr(std::min(text.size(), text.find_first_not_of("#/% \t"))));
    if (std::ssize(cells) == layout.width && std::ranges::none_of(cells, [](auto cell) { return isNumber(cell); })) {
        layout.names.assign(cells.begin(), cells.end());
    }
}

/// Takes the header from the lines above the first clear row, and returns the index of the line after it, or 0.
Count takeHeader(TextLayout& layout, const RowPattern& pattern, std::span<const HeadLine> lines, Count firstClear) {
    Count after = 0;
    Count mostTexts = 0;
    const auto take = [&](Count k) {
        auto names = namesFrom(lines[k], layout.width, lines.subspan(std::max(firstClear, k + 1)));
        const bool fits = !names.empty();
        if (fits) {
            layout.names = std::move(names);
            after = k + 1;
        }
        return fits;
    };
    for (Count k = 0; k < firstClear; ++k) {
        if (const Count texts = pattern.classify(lines[k]).distinctTexts; texts > mostTexts && take(k)) {
            mostTexts = texts;
        }
    }
    if (mostTexts > 1 || (mostTexts == 1 && layout.width <= 2) || firstClear == std::ssize(lines)) {
        return after;
    }
    const HeadLine& line = lines[firstClear];
    if (isNumberedHeader(line, lines.subspan(firstClear + 1)) && take(firstClear)) {
        layout.notes.push_back(formatted("Line {} was taken as the columns' names.", line.position.line));
    } else if (const auto values = progressionIn(line);
               after == 0 && !values.empty() && values[0] == 0 && values[1] == 1) {
        layout.notes.push_back(
            formatted("Line {} was taken as a point. If it numbers the columns, remove it.", line.position.line));
    }
    return after;
}

/// A row of units that has none to give.
bool isRowOfDashes(const HeadLine& line) {
    return std::ranges::all_of(line.cells, [](const auto& cell) { return cell.empty() || cell == "-"; });
}

/// Refuses rows whose cells are probably not the numbers that were meant. They start at `lines[first]`.
void checkCells(const TextLayout& layout, std::span<const HeadLine> lines, Count first) {
    const HeadLine& row = lines[first];
    const std::string_view cell = row.cells.front();
    if (const std::size_t inner = cell.find_first_not_of("[({ ");
        inner > 0 && inner < cell.size() && isNumber(cell.substr(inner))) {
        refuse("line {} has {}, a list in brackets. Remove the brackets, and put one point on each line.",
               row.position.line, excerpt(row.text));
    }
    if (first == 0 || !layout.names.empty() || layout.promised || layout.separator == ' ') {
        return;
    }
    const HeadLine& above = lines[first - 1];
    const auto isOneNumber = [](const HeadLine& line) { return isNumber(line.text); };
    if (first == 1 && layout.width == 2 && words(above.text).size() == 1 && above.width() == 1 &&
        layout.separator == ',' && std::ranges::all_of(lines.subspan(first), isOneNumber)) {
        refuse("line {} has {}, which may be one number or two. Use decimal points, or name both columns.",
               row.position.line, excerpt(row.text));
    }
    const auto isName = [](const std::string& name) { return !name.empty() && !isNumber(name); };
    if (above.width() > 1 && above.width() != layout.width && std::ranges::all_of(above.cells, isName)) {
        refuse("line {} names {} columns, but the rows have {} cells. Give each column a name, and use decimal points "
               "if commas part the cells.",
               above.position.line, above.width(), layout.width);
    }
}

} // namespace

void findHeader(TextLayout& layout, std::span<const HeadLine> head) {
    std::vector<HeadLine> lines;
    CellSplitter splitter(layout.separator);
    for (const HeadLine& line : head) {
        if (layout.isRow(line.text)) {
            const auto& cells = splitter.split(line.text);
            lines.push_back({line.text, line.position, {cells.begin(), cells.end()}});
        }
    }

    const RowPattern pattern(lines, layout.width);
    const Count firstClear =
        std::ranges::find_if(lines, [&](const HeadLine& line) { return pattern.isClearRow(line); }) - lines.begin();
    Count first = takeHeader(layout, pattern, lines, firstClear);
    Count ignored = std::max<Count>(first - 1, 0);
    for (; first < firstClear; ++first) {
        const HeadLine& line = lines[first];
        const RowPattern::Cells cells = pattern.classify(line);
        if (const auto count = parseCount(trimmed(line.text)); count && layout.width > 1 && !layout.promised) {
            layout.promised = count;
        } else if (!isRowOfDashes(line) &&
                   (std::ranges::all_of(line.cells,
                                        [&](const auto& cell) {
                                            return isNumber(cell) || isMissing(cell) ||
                                                   (!layout.names.empty() && !limitIn(cell).empty());
                                        }) ||
                    (!layout.names.empty() && (cells.numbers > 0 || cells.distinctTexts == 0)))) {
            break;
        } else {
            ++ignored;
        }
    }
    if (first == std::ssize(lines)) {
        refuse("it has a header but no rows of numbers. Check that it was saved whole.");
    }
    layout.start = lines[first].position;
    checkCells(layout, lines, first);
    if (layout.names.empty()) {
        takeCommentAsHeader(layout, head);
    }
    if (ignored > 0) {
        layout.notes.push_back(formatted("The rows start at line {}; {} of other text above them went unused.",
                                         layout.start.line, counted(ignored, "line")));
    }
}

} // namespace rpd::io
