#include "core/io/read_summary.h"

#include "core/io/text.h"

#include <format>
#include <numeric>

namespace rpd {
namespace {

std::string withThousands(Index count) {
    return count < 1000 ? std::to_string(count) : std::format("{},{:03}", withThousands(count / 1000), count % 1000);
}

/// The columns with most gaps come first.
std::string listedGaps(const Dataset& data) {
    const std::vector<Index> counts = gapCounts(data);
    std::vector<Index> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](Index column) { return counts[column]; });
    std::vector<std::string> items;
    for (const Index column : order) {
        if (counts[column] > 0) {
            items.push_back(std::format("{} {}", data.columns[column], withThousands(counts[column])));
        }
    }
    return io::listed(items);
}

} // namespace

std::vector<std::string> readSummary(const Dataset& data) {
    std::vector<std::string> lines{
        std::format("{} in {}", io::counted(data.size(), "point"), io::counted(data.dimension(), "dimension")),
        "Columns used: " + io::listed(data.columns)};
    if (data.labels) {
        lines.push_back(std::format("Labels from {}: {}", data.labels->source, io::listed(data.labels->names)));
    }
    std::vector<std::string> leftOut;
    for (const LeftOutColumn& column : data.leftOut) {
        if (!data.labels || column.name != data.labels->source) {
            leftOut.push_back(std::format("{} ({})", column.name, column.reason));
        }
    }
    if (!leftOut.empty()) {
        lines.push_back("Columns left out: " + io::listed(leftOut));
    }
    if (!data.gaps.empty()) {
        lines.push_back("Gaps: " + listedGaps(data));
    }
    if (!data.skippedRows.empty()) {
        std::vector<std::string> indices;
        for (std::size_t k = 0; k < data.skippedRows.size() && k <= io::listLength; ++k) {
            indices.push_back(std::to_string(data.skippedRows[k]));
        }
        lines.push_back(std::format("{} skipped for a missing or infinite coordinate: index {}",
                                    io::counted(std::ssize(data.skippedRows), "row"),
                                    io::listed(indices, data.skippedRows.size())));
    }
    lines.insert(lines.end(), data.notes.begin(), data.notes.end());
    return lines;
}

} // namespace rpd
