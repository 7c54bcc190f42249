#include "core/io/read_matching.h"

#include "core/io/read_table.h"

namespace rpd {
namespace {

/// The default choice, or else the first wider one with this dimension. A column that was a measurement in the
/// training data may be constant or empty in new rows, and an older polytope may have been fitted to times and codes.
io::ColumnChoice chooseByPosition(const io::Table& table, ReadOptions options, std::size_t dimension,
                                  const Progress& progress) {
    io::ColumnChoice usual = io::chooseColumns(table, options, progress);
    if (!options.columns.empty() || !usual.problem.empty() || usual.coordinates.size() == dimension) {
        return usual;
    }
    options.measurementsOnly = false;
    io::ColumnChoice older = io::chooseColumns(table, options, progress);
    if (older.problem.empty() && older.coordinates.size() == dimension) {
        return older;
    }
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        if (io::isOneOf(usual.reasons[k], {"", "empty", "constant"})) {
            options.columns.push_back(table.columns[k].name);
        }
    }
    return options.columns.size() == dimension ? io::chooseColumns(table, options, progress) : usual;
}

} // namespace

Dataset readSnapshotMatching(const Snapshot& snapshot, const std::vector<std::string>& columns, bool namedColumns,
                             const Progress& progress) {
    const ReadOptions& options = snapshot.source().options;
    return io::readTable(snapshot, progress, [&](const io::Table& table, const Progress& loading) {
        ReadOptions matched = options;
        const bool byName = namedColumns && table.named;
        if (byName && (options.columns.empty() || std::ranges::is_permutation(options.columns, columns))) {
            for (const std::string& name : columns) {
                if (io::columnsNamed(table.columns, name).empty()) {
                    io::refuse("it has no column {}, which the polytope was fitted to. Rename a column, or choose {} "
                               "in the order {} among {}.",
                               io::excerpt(name), io::counted(std::ssize(columns), "column"), io::listed(columns),
                               io::listedNames(table.columns));
                }
            }
            matched.columns = columns;
        }
        const io::ColumnChoice choice = chooseByPosition(table, matched, columns.size(), loading.silent());
        if (choice.problem.empty() && choice.coordinates.size() != columns.size()) {
            io::refuse("its points have {}, but the polytope has {}. Choose the columns that stand for {}.",
                       io::counted(std::ssize(choice.coordinates), "dimension"), columns.size(), io::listed(columns));
        }
        return io::loadChoice(table, choice, io::EmptyColumns::Accepted, snapshot.source().name(), matched, loading);
    });
}

Dataset readMatching(const std::filesystem::path& file, const std::vector<std::string>& columns, bool namedColumns,
                     const ReadOptions& options, const Progress& progress) {
    return readSnapshotMatching({{file, options}, Snapshot::Purpose::Reading, progress}, columns, namedColumns,
                                progress);
}

} // namespace rpd
