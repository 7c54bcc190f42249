#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>
#include <vector>

namespace rpd {

/// Writes `file` whole or not at all: the bytes go to a new file beside it, which takes its place once they are all
/// on the disk. A symbolic link is followed, and an old file's permissions are kept. The stream is binary, has the
/// classic locale and cannot seek. Throws InvalidInput when writing fails, and whatever `write` throws; either way
/// an old file stays as it was. "-" is standard output, from which nothing can be taken back.
void writeAtomically(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);
void writeAtomically(const std::filesystem::path& file, std::string_view content);

/// Creates `folder` and those above it, unless it exists. Throws InvalidInput.
void createFolder(const std::filesystem::path& folder);

/// For use before long work. Throws InvalidInput when an output cannot be created, or is the same file as an input
/// or another output under any name, links included.
void checkOutputs(const std::vector<std::filesystem::path>& outputs,
                  const std::vector<std::filesystem::path>& inputs = {});

} // namespace rpd
