#include "core/io/snapshot.h"

#include "core/io/readers/open_table.h"
#include "core/io/readers/refuse.h"
#include "core/io/standard_streams.h"

#include <zlib-ng.h>

#include <sys/stat.h>

namespace rpd {
namespace {

/// For each file its size and CRC-32, which is quick and is not meant to withstand forgery; 0 if it cannot be read.
std::vector<std::uint64_t> contentsOf(const std::vector<std::filesystem::path>& files, const Progress& progress) {
    std::vector<std::uint64_t> contents;
    for (const std::filesystem::path& file : files) {
        try {
            const io::Source bytes = io::fileSource(file);
            io::ByteCursor cursor(*bytes, 0, progress.silent());
            std::uint32_t sum = 0;
            while (const io::Count size = std::min<io::Count>(1 << 18, bytes->size() - cursor.offset())) {
                sum = zng_crc32_z(sum, reinterpret_cast<const std::uint8_t*>(cursor.take(size)), size);
            }
            contents.push_back(static_cast<std::uint64_t>(bytes->size()) << 32U | sum);
        } catch (const InvalidInput&) {
            // Reading it will say why.
            contents.push_back(0);
        }
    }
    return contents;
}

} // namespace

std::vector<std::filesystem::path> FileSource::files() const {
    std::vector<std::filesystem::path> all = {file};
    if (options.labelFile) {
        all.push_back(*options.labelFile);
    }
    return all;
}

std::filesystem::path FileSource::name() const {
    return isStandardStream(file) ? "standard input" : file;
}

Snapshot::Snapshot(FileSource source, Purpose purpose, const Progress& progress)
    : source_(std::move(source)), stamp_(currentStamp()) {
    if (isStandardStream(source_.file)) {
        piped_ = io::naming(source_.name().string(), [&] { return io::standardInputSource(progress); });
    }
    if (purpose == Purpose::Copying) {
        contents_ = contentsOf(filesOnDisk(), progress);
    }
}

io::Input Snapshot::open(const Progress& progress) const {
    io::Input input = piped_ ? io::unpacked({piped_}, progress) : io::openInput(source_.file, progress);
    input.firstColumn = source_.options.columns.empty() ? "" : source_.options.columns.front();
    return input;
}

void Snapshot::requireUntouched() const {
    if (currentStamp() != stamp_) {
        throw io::NamedRefusal(io::validUtf8(source_.name().string()) +
                               " changed while it was being read. Open it again once it is fully written.");
    }
}

void Snapshot::whileUnchanged(const std::function<void()>& work, const Progress& progress) const {
    const Stamp before = contents_ ? currentStamp() : stamp_;
    const auto check = [&] {
        if ((contents_ && contentsOf(filesOnDisk(), progress) != *contents_) || currentStamp() != before) {
            throw io::NamedRefusal(io::validUtf8(source_.name().string()) +
                                   " has changed or moved since it was read, so its rows may be other points now. "
                                   "Read it again.");
        }
    };
    check();
    try {
        work();
    } catch (const InvalidInput&) {
        // A file that is being rewritten looks damaged.
        check();
        throw;
    }
    check();
}

std::vector<std::filesystem::path> Snapshot::filesOnDisk() const {
    std::vector<std::filesystem::path> files = source_.files();
    if (isStandardStream(source_.file)) {
        files.erase(files.begin());
    }
    return files;
}

Snapshot::Stamp Snapshot::currentStamp() const {
    Stamp stamp;
    for (const std::filesystem::path& file : filesOnDisk()) {
        // A missing file leaves the zeros.
        struct stat status{};
        ::stat(file.c_str(), &status);
        stamp.push_back(
            {status.st_size, static_cast<std::int64_t>(status.st_ino), status.st_ctim.tv_sec, status.st_ctim.tv_nsec});
    }
    return stamp;
}

} // namespace rpd
