#include "app/document/input.h"

#include "core/io/read_matching.h"

#include <QCryptographicHash>

#include <algorithm>
#include <fstream>
#include <future>
#include <thread>

namespace rpd {

namespace {

template <class Read>
InputPtr loadFile(FileSource source, const Progress& progress, Read read) {
    source.file = absolute(source.file);
    if (source.options.labelFile) {
        source.options.labelFile = absolute(*source.options.labelFile);
    }
    const FileStamp stamp = fileStamp(source);
    const auto snapshot = std::make_shared<const Snapshot>(source, Snapshot::Purpose::Copying, progress);
    // A file that is refused is refused at once, without waiting for its checksum.
    std::packaged_task task([&](const std::stop_token& stop) { return checksum(source, {stop}); });
    std::future<std::string> summing = task.get_future();
    const std::jthread thread(std::move(task));
    auto data = std::make_shared<const Dataset>(read(*snapshot, progress));
    while (summing.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        progress.check();
    }
    std::string sum = summing.get();
    // Otherwise the checksum would vouch for rows that were never read.
    snapshot->requireUntouched();
    return std::make_shared<const Input>(
        Input{std::move(source), std::move(data), stamp, std::move(sum), {}, snapshot});
}

} // namespace

FileStamp fileStamp(const FileSource& source) {
    FileStamp stamp;
    for (const std::filesystem::path& file : source.files()) {
        std::error_code error;
        const std::uintmax_t size = file_size(file, error);
        stamp.push_back(error ? FileStamp::value_type{} : std::pair(size, last_write_time(file, error)));
    }
    return stamp;
}

std::string checksum(const FileSource& source, const Progress& progress) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_512);
    std::vector<char> block(std::size_t{1} << 20U);
    for (const std::filesystem::path& file : source.files()) {
        std::error_code error;
        const std::uintmax_t size = file_size(file, error);
        if (error) {
            continue;
        }
        std::ifstream stream(file, std::ios::binary);
        for (std::uintmax_t done = 0; done < size && stream; done += block.size()) {
            progress.advance(static_cast<double>(done) / static_cast<double>(size));
            stream.read(block.data(), std::ssize(block));
            hash.addData(QByteArrayView(block.data(), stream.gcount()));
        }
    }
    return hash.result().toHex().toStdString();
}

InputPtr loadInput(Source source, const Progress& progress) {
    if (auto* file = std::get_if<FileSource>(&source)) {
        return loadFile(std::move(*file), progress, readSnapshot);
    }
    std::shared_ptr<const Dataset> data;
    if (const auto* pasted = std::get_if<PastedSource>(&source)) {
        data = std::make_shared<const Dataset>(readPastedCells(*pasted->text, pasted->options, progress));
    } else if (const auto* recipe = std::get_if<GeneratorOptions>(&source)) {
        data = std::make_shared<const Dataset>(generate(*recipe));
    } else {
        data = std::get<EmbeddedSource>(source).data;
    }
    return std::make_shared<const Input>(Input{std::move(source), std::move(data)});
}

InputPtr loadMatchingInput(FileSource source, const Dataset& first, const Progress& progress) {
    return loadFile(std::move(source), progress, [&](const Snapshot& from, const Progress& reading) {
        return readSnapshotMatching(from, first.columns, first.namedColumns, reading);
    });
}

const ReadOptions* readOptions(const Source& source) {
    if (const auto* file = std::get_if<FileSource>(&source)) {
        return &file->options;
    }
    const auto* pasted = std::get_if<PastedSource>(&source);
    return pasted != nullptr ? &pasted->options : nullptr;
}

Source withReadOptions(Source source, const ReadOptions& options) {
    if (auto* file = std::get_if<FileSource>(&source)) {
        file->options = options;
    } else if (auto* pasted = std::get_if<PastedSource>(&source)) {
        pasted->options = options;
    }
    return source;
}

std::vector<Index> rowsOfPoints(const Dataset& data, std::span<const Index> points) {
    std::vector<Index> rows(points.size());
    std::ranges::transform(points, rows.begin(), [&](Index point) { return data.rowOf(point); });
    return rows;
}

std::vector<Index> pointsOfRows(const Dataset& data, std::span<const Index> rows) {
    std::vector<Index> points;
    for (const Index row : rows) {
        const auto skipped = std::ranges::equal_range(data.skippedRows, row);
        if (row >= 0 && row < data.rowCount() && skipped.empty()) {
            points.push_back(row - (skipped.begin() - data.skippedRows.begin()));
        }
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

} // namespace rpd
