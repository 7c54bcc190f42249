#include "core/kernels/packed_rows.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace rpd::kernels {

PackedRows::PackedRows(const Points& points, Rows rows, const Frame& frame, Precision precision, bool boxed)
    : rows_(std::move(rows)), panels_((std::ssize(rows_) + panelSize - 1) / panelSize, points.cols(), precision) {
    tbb::parallel_for(Index{0}, panels_.count(), [&](Index panel) {
        const std::span rest = std::span(rows_).subspan(panel * panelSize);
        panels_.pack(panel, points, rest.first(std::min(panelSize, std::ssize(rest))), frame);
    });
    const Eigen::Map<const Eigen::VectorXf> lengths(panels_.lengths(0), std::ssize(rows_));
    for (Index place = std::isnan(lengths.sum()) ? 0 : lengths.size(); place < lengths.size(); ++place) {
        if (std::isnan(lengths[place])) {
            unseen_.push_back(place);
        }
    }
    if (boxed) {
        boxes_.emplace(panels_);
    }
}

void PackedRows::scan(const std::uint32_t* directions, std::span<Catch> catches, Index sides) const {
    if (boxes_) {
        boxes_->scan(panels_, directions, catches);
    } else {
        scanRanges(panels_, directions, catches, sides);
    }
    for (Catch& found : catches) {
        found.makeRoom(std::ssize(unseen_));
        for (const std::uint32_t place : unseen_) {
            found.lows[found.size] = -infinity;
            found.highs[found.size] = infinity;
            found.places[found.size++] = place;
        }
    }
}

} // namespace rpd::kernels
