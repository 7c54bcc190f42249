#include "core/io/study/recoding_folder.h"

#include "core/base/errors.h"
#include "core/io/read_points.h"
#include "core/io/write_points.h"

#include <format>

#include <unistd.h>

namespace rpd {

RecodingFolder::RecodingFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "rpd-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) {
        throw InvalidInput(std::format("Cannot create {}: {}.", name, std::generic_category().message(errno)));
    }
    path_ = std::filesystem::absolute(name);
}

RecodingFolder::~RecodingFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

std::vector<std::string> RecodingFolder::prepare(const std::filesystem::path& network, const Points& codes) const {
    const std::filesystem::path file = path_ / "codes.npy";
    writePoints(file, {.points = codes, .columns = defaultColumnNames(codes.cols())});
    return {file.string(), "--network=" + network.string(), "--recode", "--output=" + path_.string()};
}

Points RecodingFolder::recoded() const {
    return withoutGaps(readPoints(path_ / "codes-recoded.npz")).points;
}

} // namespace rpd
