#include "core/io/readers/label_file.h"

#include "core/io/readers/column_choice.h"
#include "core/io/readers/default_columns.h"
#include "core/io/readers/formula_guard.h"
#include "core/io/readers/line_reader.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"

#include <array>

namespace rpd::io {
namespace {

[[noreturn]] void refuseCount(Count labels, Count rows) {
    refuse("it has {}, but the data has {}. Give one label for each row.", counted(labels, "label"),
           counted(rows, "row"));
}

Count chooseColumn(std::span<const Column> columns, const std::optional<std::string>& name) {
    if (name) {
        return findColumn(columns, *name);
    }
    auto found = std::ranges::find_if(columns, isLabelName, &Column::name);
    if (found == columns.end()) {
        found = std::ranges::find_if(columns, [](const Column& c) { return !c.name.empty() && !isIdName(c.name); });
    }
    return found == columns.end() ? 0 : found - columns.begin();
}

void readFromTable(Input input, const std::optional<std::string>& name, Count rows, LabelCoder& labels,
                   const Progress& progress) {
    input.firstColumn = name.value_or("y");
    const auto table = openTable(input, progress.silent());
    if (table->rowCount != rows) {
        refuseCount(table->rowCount, rows);
    }
    const Count column = name || table->columns.size() > 1
                             ? chooseColumns(*table, {.label = name, .measurementsOnly = false}, {}).label
                             : 0;
    if (column < 0 || !table->columns[column].hasCells()) {
        refuse("it is not clear which column holds the labels. Choose one of {}.", listedNames(table->columns));
    }
    table->read({.labelColumn = column, .labels = &labels}, progress);
}

/// How a text holds its labels.
struct List {
    char separator = '\t';
    Quotes quotes = Quotes::Ignored;
    std::vector<Column> firstCells = {};
    bool hasHeader = false;
    bool blankIsLabel = false;
};

bool isBlank(std::string_view line) {
    return line.find_first_not_of(" \t,;") == std::string_view::npos;
}

List surveyList(const Input& input, Count rows, const Progress& progress) {
    // The projector's metadata has no quoting, and a word list may hold any sign.
    const bool csv = input.extension == ".csv";
    List list{.quotes = csv ? Quotes::SpanLines : Quotes::Ignored};
    Count filled = 0;
    Count lines = 0;
    Count seen = 0;
    LineReader reader(*input.source, {}, list.quotes, progress);
    for (std::string_view text; reader.next(text);) {
        ++seen;
        if (csv ? isBlank(text) : trimmed(text).empty()) {
            continue;
        }
        lines = seen;
        if (++filled == 1) {
            for (const char separator : {',', ';', '\t'}) {
                list.separator = csv && text.find(separator) != std::string_view::npos ? separator : list.separator;
            }
            CellSplitter splitter(list.separator);
            for (const std::string_view cell : splitter.split(text)) {
                list.firstCells.push_back({std::string(unguarded(cell))});
            }
        }
    }
    const auto namesLabels = [](const Column& cell) {
        return isOneOf(lowerCase(cell.name), {"label", "labels", "class"});
    };
    const Count sureHeader = std::ranges::any_of(list.firstCells, namesLabels) ? 1 : 0;
    const auto fits = [&](Count count) { return count == rows + 1 || count == rows + sureHeader; };
    if (!fits(lines) && !fits(filled)) {
        refuseCount(filled - sureHeader, rows);
    }
    if (lines != filled && fits(lines) && fits(filled)) {
        refuse("it has an empty line, which may be a missing label or a gap. Fill it in or remove it.");
    }
    list.blankIsLabel = fits(lines);
    list.hasHeader = (list.blankIsLabel ? lines : filled) > rows;
    return list;
}

void readFromList(const Input& input, const std::optional<std::string>& name, Count rows, LabelCoder& labels,
                  const Progress& progress) {
    checkIsText(*input.source);
    const List list = surveyList(input, rows, progress.part(0, 0.5));
    const Count width = std::ssize(list.firstCells);
    const Count column = chooseColumn(list.hasHeader ? list.firstCells : unnamedColumns(width), name);
    LineReader reader(*input.source, {}, list.quotes, progress.part(0.5, 1));
    CellSplitter splitter(list.separator);
    LabelCoder::Writer writer(&labels);
    Count row = list.hasHeader ? -1 : 0;
    for (std::string_view text; row < rows && reader.next(text);) {
        const bool blank = list.quotes == Quotes::SpanLines ? isBlank(text) : trimmed(text).empty();
        if (blank && !list.blankIsLabel) {
            continue;
        }
        if (const auto& cells = splitter.split(text); row >= 0) {
            writer.set(row, column < std::ssize(cells) ? unguarded(cells[column]) : "");
        }
        ++row;
    }
}

} // namespace

void readLabelFile(const Input& input, const std::optional<std::string>& column, Count rows, LabelCoder& labels,
                   const Progress& progress) {
    if (isTextTable(input)) {
        readFromList(input, column, rows, labels, progress);
    } else {
        readFromTable(input, column, rows, labels, progress);
    }
}

std::optional<std::filesystem::path> labelsBeside(const std::filesystem::path& file) {
    static constexpr auto pairs = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"tensors.tsv", "metadata.tsv"},
        {"vectors.tsv", "metadata.tsv"},
        {"vecs.tsv", "meta.tsv"},
        {"images-idx3-ubyte", "labels-idx1-ubyte"},
        {"images.idx3-ubyte", "labels.idx1-ubyte"},
    });
    const std::string name = (file.extension() == ".gz" ? file.stem() : file.filename()).string();
    for (const auto& [points, labels] : pairs) {
        if (!name.ends_with(points)) {
            continue;
        }
        for (const char* packed : {"", ".gz"}) {
            auto beside =
                file.parent_path() / formatted("{}{}{}", name.substr(0, name.size() - points.size()), labels, packed);
            if (std::error_code error; std::filesystem::is_regular_file(beside, error)) {
                return beside;
            }
        }
    }
    return std::nullopt;
}

} // namespace rpd::io
