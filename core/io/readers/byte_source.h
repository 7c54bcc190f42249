#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace rpd::io {

/// A number of rows or bytes, or a position among them.
using Count = std::ptrdiff_t;

/// Bytes that are read piece by piece, so that no reader holds a whole file. Files are not mapped into memory: another
/// program may shorten one while it is read.
class ByteSource {
public:
    explicit ByteSource(Count size) : size_(size) {}
    virtual ~ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;

    [[nodiscard]] Count size() const { return size_; }
    /// Fills `bytes`, or throws InvalidInput.
    void read(Count offset, std::span<char> bytes) const;
    /// Up to `count` bytes: fewer at the end.
    [[nodiscard]] std::string peek(Count offset, Count count) const;
    /// Threads may read at once if each takes stretches of this many bytes, from front to back.
    [[nodiscard]] virtual Count grain() const { return 1; }

private:
    virtual void fetch(Count offset, std::span<char> bytes) const = 0;

    Count size_;
};

using Source = std::shared_ptr<const ByteSource>;

[[nodiscard]] Source fileSource(const std::filesystem::path& file);
/// All that is left of it, kept in a nameless temporary file.
[[nodiscard]] Source standardInputSource(const Progress& progress);
/// `owner` keeps the bytes alive. Without one, the caller does.
[[nodiscard]] Source memorySource(std::string_view bytes, std::shared_ptr<const void> owner = {});
[[nodiscard]] Source ownedSource(std::string bytes);

/// Takes bytes from a source in order, a few at a time.
class ByteCursor {
public:
    ByteCursor(const ByteSource& source, Count offset, Progress progress);

    /// The bytes stay valid until the next call. Refuses a source that ends before them.
    [[nodiscard]] const char* take(Count count);
    void skip(Count count);
    [[nodiscard]] Count offset() const { return offset_; }

private:
    const ByteSource& source_;
    Count offset_;
    Progress progress_;
    std::string buffer_;
    Count bufferOffset_;
};

/// A source whose bytes `produce` hands to the function it is given. They are kept in a nameless temporary file.
[[nodiscard]] Source spooledSource(const std::function<void(const std::function<void(std::string_view)>&)>& produce);

} // namespace rpd::io
