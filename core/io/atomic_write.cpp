#include "core/io/atomic_write.h"

#include "core/base/errors.h"
#include "core/io/standard_streams.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <format>
#include <iostream>
#include <random>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rpd {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& file, std::string_view cause) {
    throw InvalidInput(
        std::format("Cannot write {}: {}", isStandardStream(file) ? "standard output" : file.string(), cause));
}

std::string causeAndRemedy(int error) {
    switch (error) {
    case ENOSPC:
    case EDQUOT:
        return "the disk is full. Free some space, or choose another disk.";
    case EFBIG:
        return "it would be larger than a file may be there. Choose another disk or a more compact format.";
    case EACCES:
    case EPERM:
    case EROFS:
        return "its folder is read-only. Choose another folder.";
    case ENOENT:
    case ENOTDIR:
        return "its folder does not exist. Create the folder, or choose another.";
    default:
        return std::generic_category().message(error) + ". Choose another name or folder.";
    }
}

/// Where the bytes for `file` end up: the end of its chain of links, which need not exist yet.
fs::path destination(const fs::path& file) {
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path target = fs::absolute(file, error);
    for (int links = 0; links < mostLinks && fs::is_symlink(target, error); ++links) {
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    const fs::path resolved = fs::weakly_canonical(target, error);
    if (error) {
        refuse(file, causeAndRemedy(error.value()));
    }
    return resolved;
}

bool sameFile(const fs::path& output, const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(output, other, missing);
}

/// A new file beside `file` that is deleted unless it is committed.
class Replacement : public std::streambuf {
public:
    explicit Replacement(const fs::path& file) : file_(file), target_(destination(file)) {
        struct stat old{};
        const bool exists = ::stat(target_.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode)) {
            refuse(file, S_ISDIR(old.st_mode) ? "it is a folder. Name a file in it."
                                              : "it is a device or a pipe. Name an ordinary file.");
        }
        if (exists && ::faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) != 0) {
            refuse(file, "it is read-only. Make it writable, or choose another name.");
        }
        std::random_device entropy;
        temporary_ = target_.parent_path() / std::format(".rpd-{:08x}{:08x}.part", entropy(), entropy());
        stream_ = std::fopen(temporary_.c_str(), "wbxe");
        require(stream_ != nullptr);
        if (exists) {
            // Neither is possible on every file system or for every user, and the content matters more.
            [[maybe_unused]] const int owned = ::fchown(::fileno(stream_), old.st_uid, old.st_gid);
            ::fchmod(::fileno(stream_), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
        }
    }

    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    ~Replacement() override {
        std::fclose(stream_);
        if (!committed_) {
            std::remove(temporary_.c_str());
        }
    }

    void commit() {
        require(std::fflush(stream_) == 0 && ::fsync(::fileno(stream_)) == 0);
        require(std::rename(temporary_.c_str(), target_.c_str()) == 0);
        committed_ = true;
    }

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        require(count == 0 || std::fwrite(bytes, count, 1, stream_) == 1);
        return count;
    }

    int_type overflow(int_type byte) override {
        require(byte == traits_type::eof() || std::fputc(byte, stream_) != EOF);
        return traits_type::not_eof(byte);
    }

private:
    void require(bool succeeded) const {
        if (!succeeded) {
            refuse(file_, causeAndRemedy(errno));
        }
    }

    fs::path file_, target_, temporary_;
    std::FILE* stream_ = nullptr;
    bool committed_ = false;
};

void writeStandardOutput(const std::function<void(std::ostream&)>& write) {
    std::ostream stream(std::cout.rdbuf());
    stream.imbue(std::locale::classic());
    write(stream);
    if (!stream.flush()) {
        refuse("-", "part of it was not taken. Check where it goes, and that its disk has space.");
    }
}

} // namespace

void writeAtomically(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    if (isStandardStream(file)) {
        writeStandardOutput(write);
        return;
    }
    Replacement replacement(file);
    std::ostream stream(&replacement);
    stream.imbue(std::locale::classic());
    stream.exceptions(std::ios::badbit | std::ios::failbit);
    write(stream);
    if (!stream) {
        refuse(file, "part of it could not be stored. Check that the disk has space.");
    }
    replacement.commit();
}

void writeAtomically(const fs::path& file, std::string_view content) {
    writeAtomically(file, [&](std::ostream& stream) { stream << content; });
}

void createFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        const bool blocked = error == std::errc::not_a_directory || error == std::errc::file_exists;
        refuse(folder,
               blocked ? "a file is in the way of this folder. Choose another." : causeAndRemedy(error.value()));
    }
}

void checkOutputs(const std::vector<fs::path>& outputs, const std::vector<fs::path>& inputs) {
    if (std::ranges::count_if(outputs, isStandardStream) > 1) {
        refuse("-", "it is named for two outputs. Give all but one of them a file.");
    }
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        if (isStandardStream(*output)) {
            continue;
        }
        for (const fs::path& input : inputs) {
            if (sameFile(destination(*output), isStandardStream(input) ? "/dev/stdin" : input)) {
                refuse(*output, std::format("that would overwrite the input {}. Choose another name.", input.string()));
            }
        }
        for (auto earlier = outputs.begin(); earlier != output; ++earlier) {
            if (destination(*output) == destination(*earlier) || sameFile(*output, *earlier)) {
                refuse(*output, "it is named for two outputs. Give each a name of its own.");
            }
        }
        const Replacement trial(*output);
    }
}

} // namespace rpd
