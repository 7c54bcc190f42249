// Usage: read_fuzz --format=NAME CORPUS [libFuzzer's options]. The format's samples are put into the folder CORPUS.

#include "core/io/readers/gzip.h"
#include "core/io/readers/label_file.h"
#include "core/io/readers/load_dataset.h"
#include "core/io/readers/npy_array.h"
#include "core/io/readers/open_table.h"
#include "core/io/readers/row_copies.h"
#include "tests/core/io/readers/sample_files.h"

#include <tbb/global_control.h>

#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

namespace {

using namespace rpd;

/// The extensions of each format's samples. The fuzzer's input is read as each of them.
const std::map<std::string, std::vector<std::string>> formats{
    {"table", {".csv", ".txt"}}, {"xyz", {".xyz", ".pts"}}, {"labels", {".csv", ".tsv"}},
    {"gzip", {".gz"}},           {"npy", {".npy"}},         {"npz", {".npz"}},
    {"idx", {".idx"}},           {"ply", {".ply"}},         {"pcd", {".pcd"}},
    {"las", {".las"}},           {"obj", {".obj"}},         {"off", {".off"}},
    {"stl", {".stl", ".STL"}},   {"qhull", {".qh"}}};

std::string format;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void readAndCopy(const io::Input& input) {
    const auto table = io::openTable(input, {});
    const Dataset data = io::loadDataset(*table, "input", {}, {});
    require(data.size() > 0 && data.points.allFinite() && data.rowCount() == table->rowCount);
    require(std::ranges::is_sorted(data.gaps) && (data.gaps.empty() || data.gaps.back() < data.points.size()));
    require(std::ssize(data.columns) == data.dimension());
    require(!data.labels || std::ssize(data.labels->classes) == data.size());
    const std::vector<io::Count> last{table->rowCount - 1};
    std::ostringstream copy;
    io::copyAsCsv(*table, {}, io::chooseColumns(*table, {}, {}), {}, ',', last, copy, {});
    if (format == "npy") {
        io::copyNpyRows(input.source, last, copy, {});
    } else if (format == "npz") {
        io::copyNpzRows(input, *table, last, copy, {});
    }
    io::copyAsPly(*table, last, copy, {});
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    static const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    const std::string_view option = "--format=";
    if (*count >= 3 && std::string_view((*arguments)[1]).starts_with(option)) {
        format = (*arguments)[1] + option.size();
    }
    if (!formats.contains(format)) {
        std::cerr << "Usage: read_fuzz --format=NAME CORPUS\nFormats:";
        for (const auto& [name, extensions] : formats) {
            std::cerr << ' ' << name;
        }
        std::cerr << '\n';
        std::exit(2);
    }
    const std::filesystem::path corpus = (*arguments)[2];
    if (!std::filesystem::is_regular_file(corpus)) {
        std::filesystem::create_directories(corpus);
        for (const auto& [name, bytes] : test::sampleFiles()) {
            if (std::ranges::count(formats.at(format), std::filesystem::path(name).extension().string()) > 0) {
                std::ofstream(corpus / name, std::ios::binary) << bytes;
            }
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const io::Source source = io::memorySource({reinterpret_cast<const char*>(bytes), size});
    for (const std::string& extension : formats.at(format)) {
        try {
            if (format == "labels") {
                constexpr io::Count rows = 4;
                io::LabelCoder labels(rows);
                io::readLabelFile({source, extension}, {}, rows, labels, {});
                require(labels.finish("labels", {}).classes.size() == rows);
            } else {
                readAndCopy({format == "gzip" ? io::gunzip(*source, {}) : source, extension});
            }
        } catch (const InvalidInput& refusal) {
            require(*refusal.what() != '\0');
        }
    }
    return 0;
}
