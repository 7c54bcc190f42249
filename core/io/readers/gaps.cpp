#include "core/io/readers/gaps.h"

#include "core/base/limits.h"
#include "core/base/tasks.h"
#include "core/io/readers/refuse.h"

#include <cmath>

namespace rpd::io {
namespace {

/// What a stretch of rows lacks.
struct Lacks {
    std::vector<Index> rows;
    /// In the other rows, as indices into the points that are left if only this stretch loses rows.
    std::vector<Index> cells;
};

Lacks findLacks(const Dataset& data, Index begin, Index end) {
    Lacks lacks;
    const Index width = data.dimension();
    // The sum is NaN or too large whenever one of its terms is.
    if (Eigen::Map<const Vector>(data.points.row(begin).data(), (end - begin) * width).lpNorm<1>() <=
        limits::magnitude) {
        return lacks;
    }
    for (Index row = begin; row < end; ++row) {
        const Index before = std::ssize(lacks.cells);
        std::optional<Index> tooLarge;
        for (Index column = 0; column < width; ++column) {
            if (const double value = data.points(row, column); !std::isfinite(value)) {
                lacks.cells.push_back((row - std::ssize(lacks.rows)) * width + column);
            } else if (std::abs(value) > limits::magnitude) {
                tooLarge = column;
            }
        }
        if (std::ssize(lacks.cells) - before >= (data.scan ? 1 : width)) {
            lacks.cells.resize(before);
            lacks.rows.push_back(row);
        } else if (tooLarge) {
            refuse("the row with index {} has {} in column {}, and the limit is ±{}. Rescale the column, or empty the "
                   "cell if it marks a missing value.",
                   row, data.points(row, *tooLarge), excerpt(data.columns[*tooLarge]), limits::magnitude);
        }
    }
    return lacks;
}

void listGapsAndSkippedRows(Dataset& data) {
    const Index blockRows = std::max<Index>(1, (1 << 16) / data.dimension());
    std::vector<Lacks> blocks((data.size() + blockRows - 1) / blockRows);
    runTasks(std::ssize(blocks), [&](Index block) {
        blocks[block] = findLacks(data, block * blockRows, std::min(data.size(), (block + 1) * blockRows));
    });
    std::size_t total = 0;
    for (const Lacks& lacks : blocks) {
        total += lacks.cells.size();
    }
    data.gaps.reserve(total);
    for (const Lacks& lacks : blocks) {
        const Index lost = std::ssize(data.skippedRows) * data.dimension();
        for (const Index cell : lacks.cells) {
            data.gaps.push_back(cell - lost);
        }
        data.skippedRows.insert(data.skippedRows.end(), lacks.rows.begin(), lacks.rows.end());
    }
}

void removeSkippedRows(Dataset& data) {
    const std::vector<Index>& skipped = data.skippedRows;
    if (std::ssize(skipped) == data.size()) {
        refuse("no row has {} among {}. Choose other columns.", data.scan ? "all its coordinates" : "a value",
               listed(data.columns));
    }
    double* values = data.points.data();
    const Index width = data.dimension();
    for (Index k = 0; k < std::ssize(skipped); ++k) {
        const Index end = k + 1 < std::ssize(skipped) ? skipped[k + 1] : data.size();
        std::copy(values + (skipped[k] + 1) * width, values + end * width, values + (skipped[k] - k) * width);
    }
    data.points.conservativeResize(data.size() - std::ssize(skipped), Eigen::NoChange);
}

/// Of the `count` finite values, or of an even sample where they are many.
double columnMedian(const Points& points, Index column, Index count) {
    std::vector<double> values;
    for (Index step = 1 + count / 8192; values.empty(); step = 1) {
        const auto sampled = points.col(column)(Eigen::seq(0, points.rows() - 1, step));
        std::copy_if(sampled.begin(), sampled.end(), std::back_inserter(values),
                     [](double value) { return std::isfinite(value); });
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*std::max_element(values.begin(), middle) + *middle) / 2;
}

void fillGaps(Dataset& data, EmptyColumns emptyColumns) {
    const std::vector<Index> counts = gapCounts(data);
    if (const auto empty = std::ranges::find(counts, data.size());
        empty != counts.end() && emptyColumns == EmptyColumns::Refused) {
        refuse("column {} has no value in any row. Leave it out.", excerpt(data.columns[empty - counts.begin()]));
    }
    std::vector<double> medians(data.dimension());
    runTasks(data.dimension(), [&](Index column) {
        if (counts[column] > 0 && counts[column] < data.size()) {
            medians[column] = columnMedian(data.points, column, data.size() - counts[column]);
        }
    });
    for (const Index gap : data.gaps) {
        data.points.data()[gap] = medians[gap % data.dimension()];
    }
}

} // namespace

void settleGaps(Dataset& data, EmptyColumns emptyColumns) {
    listGapsAndSkippedRows(data);
    removeSkippedRows(data);
    if (!data.gaps.empty()) {
        fillGaps(data, emptyColumns);
    }
}

} // namespace rpd::io
