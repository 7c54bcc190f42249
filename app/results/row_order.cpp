#include "app/results/row_order.h"

#include "widgets/scene/point_cloud.h"

#include <hwy/contrib/sort/vqsort.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace rpd {

namespace {

std::vector<Index> listedPoints(const PointRows& rows, RowQuery::Filter filter, std::span<const Index> selected) {
    std::vector<Index> points;
    switch (filter) {
    case RowQuery::Filter::All:
        points.resize(rows.data->size());
        std::iota(points.begin(), points.end(), 0);
        break;
    case RowQuery::Filter::Flagged:
        points = rows.distances ? pointsAbove(*rows.distances, rows.threshold) : points;
        break;
    case RowQuery::Filter::Selected:
        points.assign(selected.begin(), selected.end());
        break;
    case RowQuery::Filter::LeftOut:
        points = rows.leftOut ? *rows.leftOut : points;
        break;
    }
    return points;
}

double sortKey(const PointRows& rows, int column, Index point) {
    const Dataset& data = *rows.data;
    switch (column) {
    case PointModel::RowColumn:
        return static_cast<double>(point);
    case PointModel::DistanceColumn:
    case PointModel::VerdictColumn:
        return rows.distances ? (*rows.distances)[point] : 0;
    case PointModel::StabilityColumn:
        return rows.stability ? (*rows.stability)[point] : 0;
    case PointModel::LabelColumn:
        return data.labels ? data.labels->classes[point] : 0;
    default: {
        // The heading last clicked may belong to wider data.
        const Index coordinate = column - PointModel::FirstCoordinate;
        const double value = coordinate >= 0 && coordinate < data.dimension() ? data.cell(point, coordinate) : 0;
        return std::isnan(value) ? -std::numeric_limits<double>::infinity() : value;
    }
    }
}

/// An integer that sorts as `value` does.
std::uint64_t orderedBits(double value) {
    constexpr std::uint64_t signBit = std::uint64_t{1} << 63U;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    return value < 0 ? ~bits : bits | signBit;
}

} // namespace

std::vector<Index> rowOrder(const PointRows& rows, const RowQuery& query, std::span<const Index> selected) {
    std::vector<Index> points = listedPoints(rows, query.filter, selected);
    // Keys travel with their points: looking them up would miss the cache at every comparison.
    const auto keyed = std::make_unique_for_overwrite<hwy::uint128_t[]>(points.size());
    const double sign = query.descending ? -1 : 1;
    tbb::parallel_for(std::size_t{0}, points.size(), [&](std::size_t row) {
        keyed[row] = {.lo = static_cast<std::uint64_t>(points[row]),
                      .hi = orderedBits(sign * sortKey(rows, query.column, points[row]))};
    });
    hwy::VQSort(keyed.get(), points.size(), hwy::SortAscending());
    std::ranges::transform(std::span(keyed.get(), points.size()), points.begin(), &hwy::uint128_t::lo);
    return points;
}

} // namespace rpd
