#include "core/descriptor/row_sample.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rpd {

std::vector<Index> gapsOfRows(Gaps gaps, Index dimension, std::span<const Index> rows) {
    std::vector<Index> kept;
    auto gap = gaps.begin();
    for (Index i = 0; i < std::ssize(rows) && gap != gaps.end(); ++i) {
        const Index start = rows[i] * dimension;
        for (; gap != gaps.end() && *gap < start + dimension; ++gap) {
            if (*gap >= start) {
                kept.push_back(i * dimension + *gap - start);
            }
        }
    }
    return kept;
}

Points sampleRows(const PointsView& points, Gaps gaps, const std::vector<Index>* among, Index cells) {
    const Index count = std::clamp<Index>(cells / points.cols(), 2048, 65'536);
    std::vector<Index> rows = Random(0).stratifiedSample(among != nullptr ? std::ssize(*among) : points.rows(), count);
    if (among != nullptr) {
        std::ranges::transform(rows, rows.begin(), [&](Index position) { return (*among)[position]; });
    }
    Points sample = points(rows, Eigen::placeholders::all);
    for (const Index gap : gapsOfRows(gaps, points.cols(), rows)) {
        sample.data()[gap] = std::numeric_limits<double>::quiet_NaN();
    }
    return sample;
}

std::vector<Index> gapsIn(const Points& sample) {
    std::vector<Index> gaps;
    for (Index cell = 0; cell < sample.size(); ++cell) {
        if (std::isnan(sample.data()[cell])) {
            gaps.push_back(cell);
        }
    }
    return gaps;
}

Sorted sortedColumn(const PointsView& sample, Index column) {
    return Sorted({sample.col(column).begin(), sample.col(column).end()});
}

} // namespace rpd
