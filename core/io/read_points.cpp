#include "core/io/read_points.h"

#include "core/io/read_table.h"
#include "core/io/readers/load_dataset.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"
#include "core/io/row_shape.h"

namespace rpd {

Dataset readSnapshot(const Snapshot& snapshot, const Progress& progress) {
    const FileSource& source = snapshot.source();
    return io::readTable(snapshot, progress, [&](const io::Table& table, const Progress& loading) {
        return io::loadDataset(table, source.name(), source.options, loading);
    });
}

Dataset readPoints(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress) {
    return readSnapshot({{file, options}, Snapshot::Purpose::Reading, progress}, progress);
}

Dataset readPastedCells(std::string_view text, const ReadOptions& options, const Progress& progress) {
    return io::naming(io::pastedName, [&] {
        const auto table = io::openPasted(text, progress.part(0, io::openingShare));
        return io::loadDataset(*table, io::pastedName, options, progress.part(io::openingShare, 1));
    });
}

std::vector<Index> rowShape(const std::filesystem::path& file, const ReadOptions& options) {
    return io::naming(file.string(), [&] { return io::openFile(file, options.columns, {})->rowShape; });
}

} // namespace rpd
