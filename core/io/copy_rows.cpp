#include "core/io/copy_rows.h"

#include "core/io/atomic_write.h"
#include "core/io/export_formats.h"
#include "core/io/readers/load_dataset.h"
#include "core/io/readers/npy_array.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"
#include "core/io/readers/row_copies.h"
#include "core/io/readers/text_table.h"

#include <ostream>

namespace rpd {
namespace {

void checkExtension(const std::filesystem::path& output, const std::vector<std::string>& extensions) {
    if (std::ranges::count(extensions, outputExtension(output)) == 0) {
        io::refuse("{}: these rows cannot be saved in that format. End the name with one of {}.", output.string(),
                   io::listed(extensions));
    }
}

void copyLines(const io::Table& table, std::span<const Index> rows, std::ostream& stream, const Progress& progress) {
    const auto write = [&](Index, std::span<const std::string_view> cells) {
        for (const std::string_view& cell : cells) {
            stream << cell << (&cell == &cells.back() ? '\n' : ' ');
        }
    };
    table.visitCells(rows, write, progress);
}

/// Keeps the lines as they are, and all that stands above them, with a count of the rows corrected.
void copyLines(const io::ByteSource& source, const io::TextTable& table, std::span<const Index> rows,
               std::ostream& stream, const Progress& progress) {
    std::optional<Index> promised = table.layout().promised;
    io::LineReader reader(source, {}, io::Quotes::Ignored);
    for (std::string_view line; reader.next(line) && reader.last().offset < table.layout().start.offset;) {
        if (promised && io::parseCount(io::trimmed(line)) == promised) {
            stream << rows.size() << '\n';
            promised.reset();
        } else {
            stream << line << '\n';
        }
    }
    table.visitRecords(rows, [&](Index, std::string_view line) { stream << line << '\n'; }, progress);
}

void copyFrom(const io::Input& input, const std::filesystem::path& name, const ReadOptions& options,
              std::span<const Index> rows, const std::string& extension, std::ostream& stream,
              const Progress& progress) {
    const auto table = io::openTable(input, progress.silent());
    if (!rows.empty() && rows.back() >= table->rowCount) {
        io::refuse("it has fewer rows than when it was read. Open it again.");
    }
    const auto* text = dynamic_cast<const io::TextTable*>(table.get());
    if (extension == ".tsv" || extension == ".csv") {
        const char comma = text != nullptr && text->layout().separator == ';' ? ';' : ',';
        const io::ColumnChoice choice = io::chooseColumns(*table, options, progress.silent());
        io::copyAsCsv(*table, options, choice, io::separateLabels(*table, choice, name, options, progress.silent()),
                      extension == ".tsv" ? '\t' : comma, rows, stream, progress);
    } else if (extension == ".ply") {
        io::copyAsPly(*table, rows, stream, progress);
    } else if (extension == ".npy") {
        io::copyNpyRows(input.source, rows, stream, progress);
    } else if (extension == ".npz") {
        io::copyNpzRows(input, *table, rows, stream, progress);
    } else if (text != nullptr && io::isTextTable(input)) {
        copyLines(*input.source, *text, rows, stream, progress);
    } else {
        copyLines(*table, rows, stream, progress);
    }
}

} // namespace

std::vector<std::string> rowExtensions(const std::filesystem::path& input) {
    const std::string own = io::extensionOf(input);
    if (own == ".tsv") {
        return {".tsv", ".csv"};
    }
    if (io::isOneOf(own, {".npy", ".npz", ".txt", ".dat", ".xyz", ".pts", ".asc"})) {
        return {own, ".csv", ".tsv"};
    }
    if (io::isOneOf(own, {".ply", ".pcd", ".las", ".laz", ".obj", ".off", ".stl", ".vtk", ".vtp", ".vtu"})) {
        return {".ply", ".csv", ".tsv"};
    }
    return {".csv", ".tsv"};
}

void checkRowOutput(const std::filesystem::path& input, const std::filesystem::path& output) {
    checkExtension(output, rowExtensions(input));
    checkOutputs({output}, {input});
}

void copyRows(const Snapshot& input, std::span<const Index> rows, const std::filesystem::path& output,
              const Progress& progress) {
    const FileSource& source = input.source();
    checkExtension(output, rowExtensions(source.file));
    checkOutputs({output}, source.files());
    writeAtomically(output, [&](std::ostream& stream) {
        const auto copy = [&] {
            copyFrom(input.open(progress.silent()), source.name(), source.options, rows, outputExtension(output),
                     stream, progress);
        };
        io::naming(source.name().string(), [&] { input.whileUnchanged(copy, progress); });
    });
}

void copyPastedRows(std::string_view text, std::span<const Index> rows, const std::filesystem::path& output,
                    const Progress& progress) {
    checkExtension(output, {".csv", ".tsv"});
    writeAtomically(output, [&](std::ostream& stream) {
        io::naming(io::pastedName, [&] {
            copyFrom({io::memorySource(text)}, io::pastedName, {}, rows, outputExtension(output), stream, progress);
        });
    });
}

} // namespace rpd
