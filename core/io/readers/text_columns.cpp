#include "core/io/readers/text_columns.h"

#include "core/io/readers/refuse.h"

#include <set>

namespace rpd::io {
namespace {

struct Tally {
    std::string unit;
    Count numbers = 0;
    Count texts = 0;
    std::set<std::string_view> distinctTexts;
    /// Cells that are numbers with only that decimal mark.
    Count points = 0;
    Count commas = 0;
    const SampleRow* firstText = nullptr;
    /// A row with a cell such as 1,234.
    const SampleRow* unclearComma = nullptr;

    /// A few stray words among numbers are mistakes to report, and no reason to drop the column.
    [[nodiscard]] bool isText() const { return texts > numbers || (distinctTexts.size() > 2 && 4 * texts > numbers); }
};

enum class Limits { AsText, AsNumbers };

Tally tallyColumn(std::span<const SampleRow> sample, std::size_t column, Limits limits) {
    Tally tally;
    // A unit counts if most cells have it.
    for (const SampleRow& row : sample) {
        if (!isMissing(row.cells[column])) {
            tally.unit = unitOf(row.cells[column]);
            break;
        }
    }
    for (const SampleRow& row : sample) {
        std::string_view cell = row.cells[column];
        if (isMissing(cell)) {
            continue;
        }
        if (limits == Limits::AsNumbers && !limitIn(cell).empty()) {
            cell = limitIn(cell);
        }
        const auto withPoint = parseNumber(cell, {'.', tally.unit});
        const auto withComma = parseNumber(cell, {',', tally.unit});
        if (!withPoint && !withComma) {
            ++tally.texts;
            tally.distinctTexts.insert(cell);
            tally.firstText = tally.firstText != nullptr ? tally.firstText : &row;
            continue;
        }
        ++tally.numbers;
        tally.points += withComma ? 0 : 1;
        tally.commas += withPoint ? 0 : 1;
        if (withPoint && withComma && tally.unclearComma == nullptr && cell.find(',') != std::string::npos) {
            tally.unclearComma = &row;
        }
    }
    return tally;
}

/// Counts limits such as <0.5 as numbers, unless they stand among other words, as the names of ranges do.
Tally tallyWithLimits(Column& column, std::span<const SampleRow> sample, std::size_t k) {
    Tally plain = tallyColumn(sample, k, Limits::AsText);
    if (std::ranges::all_of(plain.distinctTexts, [](std::string_view cell) { return limitIn(cell).empty(); })) {
        return plain;
    }
    Tally tally = tallyColumn(sample, k, Limits::AsNumbers);
    if (plain.isText() && tally.texts > 0) {
        plain.firstText = tally.firstText;
        return plain;
    }
    column.manyLimits = plain.isText();
    if (plain.numbers == 0 && plain.firstText != nullptr) {
        column.reason = formatted("only limits, such as {}", excerpt(plain.firstText->cells[k]));
    }
    return tally;
}

} // namespace

std::vector<TextColumn> inferColumns(std::vector<Column>& columns, std::span<const SampleRow> sample, char separator) {
    std::vector<Tally> tallies;
    Count points = 0;
    Count commas = 0;
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const Tally& tally = tallies.emplace_back(tallyWithLimits(columns[k], sample, k));
        points += tally.isText() ? 0 : tally.points;
        commas += tally.isText() ? 0 : tally.commas;
    }

    std::vector<TextColumn> inferred(columns.size());
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const Tally& tally = tallies[k];
        if (tally.isText()) {
            columns[k].content = Content::Text;
            columns[k].reason = tally.numbers == 0
                                    ? "text"
                                    : formatted("text, such as {} in line {}", excerpt(tally.firstText->cells[k]),
                                                tally.firstText->line);
            continue;
        }
        if (tally.numbers == 0) {
            columns[k].reason = "empty";
        }
        // The column's own cells decide its decimal mark, or else those of the other columns.
        NumberStyle& style = inferred[k].style;
        style.unit = tally.unit;
        if (tally.points + tally.commas > 0) {
            style.decimal = tally.commas > tally.points ? ',' : '.';
        } else if ((points > 0) != (commas > 0)) {
            style.decimal = commas > 0 ? ',' : '.';
        } else if (tally.unclearComma != nullptr && separator == ';' && points == 0) {
            style.decimal = ',';
        } else if (tally.unclearComma != nullptr) {
            inferred[k].ambiguity =
                formatted("line {} has {} in column {}, and its comma may be a decimal mark or group thousands. Save "
                          "the numbers with decimal points and without grouping.",
                          tally.unclearComma->line, excerpt(tally.unclearComma->cells[k]), excerpt(columns[k].name));
        }
    }
    return inferred;
}

} // namespace rpd::io
