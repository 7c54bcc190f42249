#include "core/io/readers/load_dataset.h"

#include "core/analysis/far_values.h"
#include "core/base/huge_pages.h"
#include "core/base/limits.h"
#include "core/io/readers/label_file.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"

namespace rpd::io {
namespace {

bool isScan(const Table& table, std::span<const std::string> columns) {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), lowerCase);
    return table.scan || (table.named && std::ranges::is_permutation(names, std::vector<std::string>{"x", "y", "z"}));
}

void noteLimits(Dataset& data, std::span<const std::atomic<Count>> limits) {
    std::vector<std::string> columns;
    for (Index k = 0; k < data.dimension(); ++k) {
        if (const Count count = limits[k]; count > 0) {
            columns.push_back(formatted("{} in {}", count, data.columns[k]));
        }
    }
    if (!columns.empty()) {
        data.notes.push_back(
            formatted("Cells with < or > before a number were read as that number: {}.", listed(columns)));
    }
}

/// The labels in the file that the user chose, or else in one beside `file`, whose faults only give a note.
std::unique_ptr<LabelCoder> labelsFromFile(const std::filesystem::path& file, const ReadOptions& options, Count rows,
                                           std::string& source, std::vector<std::string>& notes,
                                           const Progress& progress) {
    const auto labelFile = options.labelFile || options.label ? options.labelFile : labelsBeside(file);
    if (!labelFile || options.label == "") {
        return nullptr;
    }
    try {
        auto labels = std::make_unique<LabelCoder>(rows);
        naming(labelFile->string(),
               [&] { readLabelFile(openInput(*labelFile, progress), options.label, rows, *labels, progress); });
        source = validUtf8(labelFile->filename().string());
        return labels;
    } catch (const InvalidInput& error) {
        if (options.labelFile) {
            throw;
        }
        notes.push_back(formatted("No labels were taken from {}", error.what()));
        return nullptr;
    }
}

void noteEncoding(Dataset& data, const Table& table) {
    const auto isDamaged = [](const std::string& text) { return text.find("\uFFFD") != std::string::npos; };
    if (std::ranges::any_of(table.columns, isDamaged, &Column::name) ||
        (data.labels && std::ranges::any_of(data.labels->names, isDamaged))) {
        data.notes.emplace_back("Some names or labels show \uFFFD because their text is not UTF-8. Save their file as "
                                "UTF-8 (in Excel, as \"CSV UTF-8\") to keep those letters.");
    }
}

} // namespace

Dataset loadDataset(const Table& table, const std::filesystem::path& file, const ReadOptions& options,
                    const Progress& progress) {
    return loadChoice(table, chooseColumns(table, options, progress.silent()), EmptyColumns::Refused, file, options,
                      progress);
}

Dataset loadChoice(const Table& table, const ColumnChoice& choice, EmptyColumns emptyColumns,
                   const std::filesystem::path& file, const ReadOptions& options, const Progress& progress) {
    if (!choice.problem.empty()) {
        throw InvalidInput(choice.problem);
    }
    Dataset data{.name = validUtf8(file.filename().string()), .namedColumns = table.named, .notes = table.notes};
    for (const Count column : choice.coordinates) {
        data.columns.push_back(table.columns[column].name);
    }
    data.scan = isScan(table, data.columns);
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        const Column& column = table.columns[k];
        if (!choice.reasons[k].empty()) {
            data.leftOut.push_back(
                {column.name, choice.reasons[k], column.content == Content::Numbers && choice.reasons[k] != "empty"});
        }
    }

    std::vector<std::atomic<Count>> limitCounts(choice.coordinates.size());
    Destination destination{.columns = choice.coordinates, .labelColumn = choice.label, .limits = limitCounts.data()};
    std::unique_ptr<LabelCoder> labels;
    std::string labelSource;
    if (choice.label >= 0) {
        constexpr Count mostGuessedLabels = 100;
        labels = std::make_unique<LabelCoder>(table.rowCount, choice.labelIsGuess ? mostGuessedLabels : limits::rows);
        labelSource = table.columns[choice.label].name;
        destination.labels = labels.get();
    } else {
        labels = labelsFromFile(file, options, table.rowCount, labelSource, data.notes, progress.silent());
    }

    data.points.resize(table.rowCount, std::ssize(choice.coordinates));
    adviseHugePages(data.points);
    destination.values = data.points.data();
    table.read(destination, progress);
    settleGaps(data, emptyColumns);
    noteLimits(data, limitCounts);
    if (!data.scan) {
        std::ranges::move(fillValueNotes(data), std::back_inserter(data.notes));
    }
    if (labels && !labels->gaveUp()) {
        data.labels = labels->finish(labelSource, data.skippedRows);
    }
    if (data.labels && choice.label >= 0 && choice.labelIsGuess && data.labels->names.size() == 1) {
        data.labels.reset();
    }
    noteEncoding(data, table);
    return data;
}

std::optional<Labels> separateLabels(const Table& table, const ColumnChoice& choice, const std::filesystem::path& file,
                                     const ReadOptions& options, const Progress& progress) {
    if (choice.label >= 0) {
        return std::nullopt;
    }
    std::string source;
    std::vector<std::string> notes;
    const auto labels = labelsFromFile(file, options, table.rowCount, source, notes, progress);
    return labels ? std::optional(labels->finish(source, {})) : std::nullopt;
}

} // namespace rpd::io
