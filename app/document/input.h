#pragma once

#include "core/io/snapshot.h"
#include "core/samples/generators.h"

#include <memory>
#include <span>
#include <variant>

namespace rpd {

struct PastedSource {
    std::shared_ptr<const std::string> text = {};
    ReadOptions options = {};
};

/// Points that exist nowhere else.
struct EmbeddedSource {
    std::shared_ptr<const Dataset> data = {};
};

/// Where points come from.
using Source = std::variant<FileSource, PastedSource, GeneratorOptions, EmbeddedSource>;

/// The sizes and times of files: a cheap sign that they changed. A missing file has zeros.
using FileStamp = std::vector<std::pair<std::uintmax_t, std::filesystem::file_time_type>>;
[[nodiscard]] FileStamp fileStamp(const FileSource& source);

/// BLAKE2b-512 of the files' bytes in hexadecimal, as `b2sum` prints it. What is no regular file adds nothing.
[[nodiscard]] std::string checksum(const FileSource& source, const Progress& progress = {});

/// A source and what was read from it.
struct Input {
    /// Its paths are absolute.
    Source source = {};
    std::shared_ptr<const Dataset> data = {};
    /// Of a file source, as it was read.
    FileStamp stamp = {};
    std::string checksum = {};
    /// Of points that were edited by hand: the input before the first edit.
    std::shared_ptr<const Input> original = {};
    /// Of a file source: what its rows are copied through.
    std::shared_ptr<const Snapshot> snapshot = {};

    /// Null for other sources.
    [[nodiscard]] const FileSource* file() const { return std::get_if<FileSource>(&source); }
};
using InputPtr = std::shared_ptr<const Input>;

/// Throws InvalidInput or Cancelled.
[[nodiscard]] InputPtr loadInput(Source source, const Progress& progress = {});
/// Reads a second file in the columns of `first`.
[[nodiscard]] InputPtr loadMatchingInput(FileSource source, const Dataset& first, const Progress& progress = {});

/// The choice of columns, for a source that has one; otherwise null.
[[nodiscard]] const ReadOptions* readOptions(const Source& source);
[[nodiscard]] Source withReadOptions(Source source, const ReadOptions& options);

/// The data rows of these points.
[[nodiscard]] std::vector<Index> rowsOfPoints(const Dataset& data, std::span<const Index> points);
/// The points from these data rows, ascending and distinct. Rows that gave no point are dropped.
[[nodiscard]] std::vector<Index> pointsOfRows(const Dataset& data, std::span<const Index> rows);

} // namespace rpd
