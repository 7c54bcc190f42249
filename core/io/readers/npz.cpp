#include "core/base/limits.h"
#include "core/io/readers/column_choice.h"
#include "core/io/readers/default_columns.h"
#include "core/io/readers/formats.h"
#include "core/io/readers/npy_array.h"
#include "core/io/readers/refuse.h"
#include "core/io/readers/row_copies.h"
#include "core/io/readers/zip_archive.h"

#include <sstream>

namespace rpd::io {
namespace {

struct Entry {
    std::string name;
    Source source;
    NpyArray array;

    [[nodiscard]] bool isMatrix() const {
        return array.hasNumbers() && (array.shape.size() > 1 || array.isStructured());
    }
    [[nodiscard]] bool hasRows(Count rows) const {
        return !array.shape.empty() && array.rows() == rows && !array.holdsObjects;
    }
};

std::vector<Entry> listArrays(const Source& source) {
    std::vector<Entry> entries;
    Count unpacked = 0;
    for (const auto& [name, bytes] : openZip(source)) {
        if (name.ends_with(".npy") && !name.starts_with("__MACOSX/")) {
            checkExpansion(source->size(), unpacked += bytes->size());
            checkShape(0, std::ssize(entries));
            entries.push_back({name.substr(0, name.size() - 4), bytes, readNpyHeader(*bytes)});
        }
    }
    if (entries.empty()) {
        refuse("it is an archive without NumPy arrays. Unpack it, or if it is a spreadsheet, save it as CSV (UTF-8).");
    }
    return entries;
}

/// The arrays that hold the points by convention; none if the user has to choose.
std::vector<const Entry*> conventionalPoints(const std::vector<Entry>& entries) {
    const auto named = [&](std::string_view name) -> const Entry* {
        const auto found = std::ranges::find(entries, name, &Entry::name);
        return found == entries.end() ? nullptr : &*found;
    };
    for (const std::string_view axes : {"xyz", "XYZ"}) {
        std::vector<const Entry*> columns{named(axes.substr(0, 1)), named(axes.substr(1, 1)), named(axes.substr(2))};
        if (std::ranges::all_of(columns, [](const Entry* entry) { return entry && entry->array.shape.size() == 1; })) {
            return columns;
        }
    }
    if (const Entry* points = named("X")) {
        return {points};
    }
    for (const std::string_view name : {"x", "points", "xyz", "vertices", "embeddings", "features"}) {
        if (const Entry* points = named(name); points != nullptr && points->isMatrix()) {
            return {points};
        }
    }
    if (entries.size() == 1) {
        return {&entries.front()};
    }
    if (std::ranges::count_if(entries, &Entry::isMatrix) == 1) {
        return {&*std::ranges::find_if(entries, &Entry::isMatrix)};
    }
    return {};
}

/// The array that sets the number of rows.
const Entry& leadingArray(const std::vector<Entry>& entries, std::string_view firstColumn) {
    auto chosen = std::ranges::find(entries, firstColumn, &Entry::name);
    if (chosen == entries.end()) {
        chosen = std::ranges::find(entries, firstColumn.substr(0, firstColumn.find_last_of("[.")), &Entry::name);
    }
    if (chosen != entries.end()) {
        return *chosen;
    }
    const auto points = conventionalPoints(entries);
    return !points.empty() ? *points.front() : *std::ranges::max_element(entries, {}, [](const Entry& entry) {
        return std::pair(entry.isMatrix(), entry.source->size());
    });
}

/// An array in Fortran order is read in many places at once, which an archive does not allow.
Source readable(const Entry& entry, const Progress& progress) {
    if (!entry.array.isScattered()) {
        return entry.source;
    }
    return spooledSource([&](const auto& append) {
        constexpr Count pieceSize = 1 << 18;
        for (Count offset = 0; offset < entry.source->size(); offset += pieceSize) {
            progress.check();
            append(entry.source->peek(offset, pieceSize));
        }
    });
}

void addOther(RecordTable& table, const Entry& entry, const Progress& progress) {
    const NpyArray& array = entry.array;
    if (array.holdsObjects) {
        table.addUnusable(entry.name, Content::Unreadable, "an object array, which only Python can read");
    } else if (!entry.hasRows(table.rowCount)) {
        table.addUnusable(entry.name, array.hasNumbers() ? Content::OtherLength : Content::Unreadable,
                          formatted("has {}, not {}", counted(array.rows(), "row"), table.rowCount));
    } else if (array.width() + std::ssize(table.columns) > 2 * limits::dimension ||
               (array.isStructured() && array.width() != 1)) {
        table.addUnusable(entry.name, Content::Unreadable, formatted("has {} items in each row", array.width()));
    } else {
        addArray(table, entry.name, array, readable(entry, progress));
    }
}

} // namespace

bool isZip(std::string_view start) {
    return start.starts_with("PK\3\4") || start.starts_with("PK\5\6");
}

std::unique_ptr<Table> openNpz(const Input& input, const Progress& progress) {
    const std::vector<Entry> entries = listArrays(input.source);
    const std::vector<const Entry*> points = conventionalPoints(entries);
    const Entry& leader = leadingArray(entries, input.firstColumn);
    if (leader.array.holdsObjects) {
        refuseObjects(excerpt(leader.name));
    }
    auto table = std::make_unique<RecordTable>(leader.array.rows());
    table->convention = Convention::Arrays;
    table->labelName = "y";
    table->setShape(leader.array.shape);
    const auto add = [&](const Entry& entry) {
        const Count first = std::ssize(table->columns);
        if (&entry == &leader) {
            addArray(*table, entry.name, entry.array, readable(entry, progress));
        } else {
            addOther(*table, entry, progress);
        }
        for (Column& column : std::span(table->columns).subspan(first)) {
            if (column.reason.empty() && column.content == Content::Numbers) {
                column.reason = std::ranges::count(points, &entry) == 0 ? "another array"
                                : entry.array.isStructured() && isLabelName(column.name.substr(entry.name.size() + 1))
                                    ? "named like a label"
                                    : "";
            }
        }
    };
    add(leader);
    for (const Entry* entry : points) {
        if (entry != &leader) {
            add(*entry);
        }
    }
    for (const Entry& entry : entries) {
        if (&entry != &leader && std::ranges::count(points, &entry) == 0) {
            add(entry);
        }
    }
    table->named = points.size() > 1;
    if (points.empty() ||
        !std::ranges::all_of(points, [&](const Entry* entry) { return entry->array.rows() == table->rowCount; })) {
        table->ambiguity = formatted("it is not clear which array holds the points. Choose the columns among {}.",
                                     listedNames(table->columns));
    }
    return table;
}

void copyNpzRows(const Input& input, const Table& table, std::span<const Count> rows, std::ostream& stream,
                 const Progress& progress) {
    std::vector<std::pair<std::string, std::string>> files;
    const std::vector<Entry> entries = listArrays(input.source);
    for (const Entry& entry : entries) {
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(entries.size());
        };
        std::ostringstream bytes;
        if (entry.hasRows(table.rowCount)) {
            copyNpyRows(readable(entry, progress), rows, bytes,
                        progress.part(share(files.size()), share(files.size() + 1)));
        } else if (!entry.array.shape.empty() && entry.array.rows() == table.rowCount) {
            refuseObjects(excerpt(entry.name));
        } else {
            bytes << entry.source->peek(0, entry.source->size());
        }
        files.emplace_back(entry.name + ".npy", std::move(bytes).str());
    }
    static_assert(sizeof(Count) == 8);
    files.emplace_back(indexName(table.columns) + ".npy", npyStart("'<i8'", std::vector{std::ssize(rows)}));
    files.back().second.append(reinterpret_cast<const char*>(rows.data()), rows.size_bytes());
    writeZip(files, stream);
}

} // namespace rpd::io
