#include "core/io/readers/open_table.h"

#include "core/io/read_formats.h"
#include "core/io/readers/formats.h"
#include "core/io/readers/gzip.h"
#include "core/io/readers/refuse.h"

#include <array>

namespace rpd::io {
namespace {

struct Format {
    std::string_view name;
    /// With spaces between them.
    std::string_view patterns;
    std::unique_ptr<Table> (*open)(const Input&, const Progress&);
    bool (*recognises)(std::string_view start) = nullptr;
};

constexpr auto formats = std::to_array<Format>({
    {"Tables", "*.csv *.tsv *.txt *.tab *.dat *.data *.csv.gz *.tsv.gz *.txt.gz", openText},
    {"Parquet tables", "*.parquet *.pq", openParquet, isParquet},
    {"NumPy arrays", "*.npy", openNpy, isNpy},
    {"NumPy archives", "*.npz", openNpz, isZip},
    {"Point lists", "*.xyz *.pts *.asc *.xyzn *.xyzrgb *.xyz.gz", openText},
    {"PLY scans and meshes", "*.ply", openPly, isPly},
    {"Point Cloud Library files", "*.pcd", openPcd, isPcd},
    {"Laser scans", "*.las *.laz", openLas, isLas},
    {"VTK data sets", "*.vtk *.vtp *.vtu *.vts", openVtk, isVtk},
    {"Wavefront meshes", "*.obj", openObj},
    {"OFF meshes", "*.off", openOff},
    {"STL meshes", "*.stl", openStl},
    {"IDX arrays", "*.idx *-ubyte *-ubyte.gz", openIdx, isIdx},
    {"Qhull input", "*.qh *.qhull", openQhullInput},
});

using Opener = decltype(Format::open);

Opener openerFor(const Input& input) {
    const std::string start = input.source->peek(0, signatureSize);
    const auto* found = std::ranges::find_if(formats, [&](const Format& format) {
        return std::ranges::count(words(format.patterns), "*" + input.extension) > 0;
    });
    const Opener byExtension = found == formats.end() ? openText : found->open;
    found = std::ranges::find_if(
        formats, [&](const Format& format) { return format.recognises != nullptr && format.recognises(start); });
    // The header of an STL file may hold anything.
    if (found != formats.end() && byExtension != openStl) {
        return found->open;
    }
    return byExtension == openText && isQhullInput(start) ? openQhullInput : byExtension;
}

void refuseOwnJson(std::string_view start) {
    const auto isKind = [&](std::string_view quotedFormat) {
        return trimmed(start).starts_with('{') && start.find(quotedFormat) != std::string_view::npos;
    };
    if (isKind("\"rpd-session\"")) {
        refuse("it is a session of RPD Explorer, not a file of points. Open it as a session in the window, or choose "
               "the data file that it was made from.");
    }
    if (isKind("\"rpd-model\"")) {
        refuse("it is a model of RPD Explorer, not a file of points. Apply it to a data file, as in "
               "\"rpd score MODEL FILE -o scores.csv\".");
    }
}

void tidyNames(std::vector<Column>& columns) {
    std::vector<std::string> names;
    names.reserve(columns.size());
    for (const Column& column : columns) {
        names.push_back(column.name.empty() ? formatted("column {}", names.size()) : validUtf8(column.name));
    }
    makeDistinct(names);
    for (std::size_t k = 0; k < columns.size(); ++k) {
        columns[k].name = std::move(names[k]);
    }
}

} // namespace

std::string extensionOf(const std::filesystem::path& file) {
    const std::filesystem::path name = lowerCase(file.filename().string());
    return (name.extension() == ".gz" ? name.stem() : name).extension().string();
}

Input unpacked(Input input, const Progress& progress) {
    return isGzip(*input.source) ? Input{gunzip(*input.source, progress), input.extension} : std::move(input);
}

Input openInput(const std::filesystem::path& file, const Progress& progress) {
    return unpacked({fileSource(file), extensionOf(file), file}, progress);
}

bool isTextTable(const Input& input) {
    return openerFor(input) == openText;
}

std::unique_ptr<Table> openTable(const Input& input, const Progress& progress) {
    if (input.source->size() == 0) {
        refuse("it is empty. Check that it was saved whole.");
    }
    refuseOwnJson(input.source->peek(0, signatureSize));
    const Opener open = openerFor(input);
    auto table = open(input, progress);
    table->scan =
        table->scan || table->convention == Convention::Scan || open == openObj || open == openOff || open == openStl;
    if (table->rowCount == 0 || table->columns.empty()) {
        refuse("it holds no points. Check that it is the file you meant.");
    }
    tidyNames(table->columns);
    return table;
}

std::unique_ptr<Table> openFile(const std::filesystem::path& file, std::span<const std::string> columns,
                                const Progress& progress) {
    Input input = openInput(file, progress.part(0, 0.5));
    input.firstColumn = columns.empty() ? "" : columns.front();
    return openTable(input, progress.part(input.file.empty() ? 0.5 : 0, 1));
}

std::unique_ptr<Table> openPasted(std::string_view text, const Progress& progress) {
    return openTable({memorySource(text)}, progress);
}

} // namespace rpd::io

std::vector<rpd::ReadFormat> rpd::readFormats() {
    std::vector<ReadFormat> listed;
    for (const io::Format& format : io::formats) {
        const auto patterns = io::words(format.patterns);
        listed.push_back({std::string(format.name), {patterns.begin(), patterns.end()}});
    }
    return listed;
}
