#include "core/io/readers/byte_source.h"

#include "core/io/readers/refuse.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

namespace rpd::io {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string lastError() {
    return std::generic_category().message(errno);
}

void checkRange(const ByteSource& source, Count offset, Count count) {
    if (offset < 0 || count < 0 || offset > source.size() - count) {
        refuseDamaged("it ends too early, after {}", counted(source.size(), "byte"));
    }
}

/// In the folder that TMPDIR names, which std::tmpfile ignores. Null, with errno set, if there can be none.
File namelessFile() {
    std::error_code error;
    std::string name = (std::filesystem::temp_directory_path(error) / "rpd-XXXXXX").string();
    errno = error.value();
    const int descriptor = error ? -1 : mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0) {
        return nullptr;
    }
    unlink(name.c_str());
    return File(fdopen(descriptor, "w+b"));
}

class FileBytes final : public ByteSource {
public:
    FileBytes(File file, Count size) : ByteSource(size), file_(std::move(file)), descriptor_(fileno(file_.get())) {}

private:
    void fetch(Count offset, std::span<char> bytes) const override {
        while (!bytes.empty()) {
            const Count got = pread(descriptor_, bytes.data(), bytes.size(), offset);
            if (got > 0) {
                bytes = bytes.subspan(got);
                offset += got;
            } else if (got == 0) {
                refuse("it got shorter while it was read. Open it again once it is written.");
            } else if (errno != EINTR) {
                refuse("reading failed ({}). Check its disk, and try again.", lastError());
            }
        }
    }

    File file_;
    int descriptor_;
};

class MemorySource final : public ByteSource {
public:
    MemorySource(std::string_view bytes, std::shared_ptr<const void> owner)
        : ByteSource(std::ssize(bytes)), bytes_(bytes), owner_(std::move(owner)) {}

private:
    void fetch(Count offset, std::span<char> bytes) const override { bytes_.copy(bytes.data(), bytes.size(), offset); }

    std::string_view bytes_;
    std::shared_ptr<const void> owner_;
};

} // namespace

void ByteSource::read(Count offset, std::span<char> bytes) const {
    checkRange(*this, offset, std::ssize(bytes));
    if (!bytes.empty()) {
        fetch(offset, bytes);
    }
}

std::string ByteSource::peek(Count offset, Count count) const {
    if (offset >= size_) {
        return {};
    }
    std::string bytes(std::min(count, size_ - offset), '\0');
    read(offset, bytes);
    return bytes;
}

ByteCursor::ByteCursor(const ByteSource& source, Count offset, Progress progress)
    : source_(source), offset_(offset), progress_(std::move(progress)), bufferOffset_(offset) {}

const char* ByteCursor::take(Count count) {
    const Count start = offset_;
    skip(count);
    if (offset_ > bufferOffset_ + std::ssize(buffer_)) {
        constexpr Count pieceSize = 1 << 16;
        buffer_.resize(std::min(std::max(count, pieceSize), source_.size() - start));
        source_.read(start, buffer_);
        bufferOffset_ = start;
        progress_.advance(static_cast<double>(start) / static_cast<double>(source_.size()));
    }
    return buffer_.data() + (start - bufferOffset_);
}

void ByteCursor::skip(Count count) {
    checkRange(source_, offset_, count);
    offset_ += count;
}

Source fileSource(const std::filesystem::path& file) {
    std::error_code error;
    const auto status = std::filesystem::status(file, error);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
        refuse("this is a folder, a pipe or a device. Choose an ordinary file.");
    }
    File opened(std::fopen(file.c_str(), "rbe"));
    if (!opened || std::fseek(opened.get(), 0, SEEK_END) != 0) {
        refuse("it cannot be opened ({}). Check its name and permissions.", lastError());
    }
    const Count size = std::ftell(opened.get());
    return std::make_shared<FileBytes>(std::move(opened), size);
}

Source standardInputSource(const Progress& progress) {
    return spooledSource([&](const auto& append) {
        constexpr std::size_t largestInput = std::size_t{16} << 30U;
        std::string piece(1 << 18, '\0');
        std::size_t total = 0;
        while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), stdin)) {
            progress.check();
            total += size;
            if (total > largestInput) {
                refuse("it goes on past the limit of {} GiB. Save it as a file.", largestInput >> 30U);
            }
            append(std::string_view(piece).substr(0, size));
        }
        if (std::ferror(stdin) != 0) {
            refuse("reading failed ({}). Check where it comes from.", lastError());
        }
    });
}

Source memorySource(std::string_view bytes, std::shared_ptr<const void> owner) {
    return std::make_shared<MemorySource>(bytes, std::move(owner));
}

Source ownedSource(std::string bytes) {
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    return memorySource(*owner, owner);
}

Source spooledSource(const std::function<void(const std::function<void(std::string_view)>&)>& produce) {
    const auto check = [](bool worked) {
        if (!worked) {
            refuse("it cannot be held in a temporary file ({}). Free some space, or set TMPDIR to another folder.",
                   lastError());
        }
    };
    File file = namelessFile();
    check(file != nullptr);
    Count size = 0;
    produce([&](std::string_view bytes) {
        check(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
        size += std::ssize(bytes);
    });
    check(std::fflush(file.get()) == 0);
    return std::make_shared<FileBytes>(std::move(file), size);
}

} // namespace rpd::io
