#pragma once

#include "core/io/read_points.h"

#include <array>
#include <memory>

namespace rpd {

namespace io {
class ByteSource;
struct Input;
} // namespace io

struct FileSource {
    /// "-" is standard input.
    std::filesystem::path file = {};
    ReadOptions options = {};

    /// The data file, and the label file if there is one.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// For messages.
    [[nodiscard]] std::filesystem::path name() const;
};

/// A file source as it was at one moment. Points are read and rows are copied through it, so that an index means the
/// same row to both.
class Snapshot {
public:
    /// Copying costs a pass over the files, to know their content. Without it, any sign of a change counts as one.
    enum class Purpose { Reading, Copying };

    /// Takes in all of standard input, if that is the source. Throws InvalidInput or Cancelled.
    Snapshot(FileSource source, Purpose purpose, const Progress& progress = {});

    [[nodiscard]] const FileSource& source() const { return source_; }
    /// The data file's bytes. Throws InvalidInput, without the file's name, or Cancelled.
    [[nodiscard]] io::Input open(const Progress& progress) const;

    /// For the end of a read. Throws InvalidInput if a file was touched since the snapshot.
    void requireUntouched() const;
    /// Does `work`, and throws InvalidInput unless the files have the snapshot's content before, during and after it.
    /// They may have been touched, or replaced by copies, in the meantime. Throws Cancelled.
    void whileUnchanged(const std::function<void()>& work, const Progress& progress) const;

private:
    /// For each file its size, its inode, and the time of its last change, which no program can set back.
    using Stamp = std::vector<std::array<std::int64_t, 4>>;

    [[nodiscard]] std::vector<std::filesystem::path> filesOnDisk() const;
    [[nodiscard]] Stamp currentStamp() const;

    FileSource source_;
    Stamp stamp_;
    std::optional<std::vector<std::uint64_t>> contents_;
    std::shared_ptr<const io::ByteSource> piped_;
};

} // namespace rpd
