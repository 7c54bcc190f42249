#include "core/analysis/far_values.h"

#include "core/analysis/number_text.h"
#include "core/descriptor/column_spread.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <map>
#include <numeric>
#include <optional>

namespace rpd {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The greatest value, if it recurs and lies `spans` times the extent of the other values beyond them. A few levels
/// have arbitrary steps, so after them it must lie a hundred times as far.
std::optional<double> recurringEnd(const Sorted& values, double spans) {
    const double top = values.at(1);
    const std::span rest(values.values().begin(), std::ranges::lower_bound(values.values(), top));
    if (rest.empty() || std::ssize(rest) + 1 == values.size()) {
        return {};
    }
    const double span = differ(rest.front(), rest.back()) ? rest.back() - rest.front() : std::abs(rest.back());
    return span > 0 && top - rest.back() > (hasFewLevels(rest) ? 100 : spans) * span ? std::optional(top)
                                                                                     : std::nullopt;
}

/// As in 999 and −99.99, the customary marks for a missing value.
bool isAllNines(double value) {
    return std::abs(value) >= 99 && std::format("{}", value).find_first_not_of("-.9") == std::string::npos;
}

/// The middle of the first wide gap in the upper two fifths of a column. The more values lie beyond it the wider it
/// must be, since they may be a population of their own; and wider still after a few levels, whose steps are arbitrary.
double upperFence(const Sorted& values) {
    const Index size = values.size();
    for (Index last = 3 * size / 5; last + 1 < size; ++last) {
        const double gap = values[last + 1] - values[last];
        // A few far values on the other side are no part of the rest, unless all else is one value.
        const Index start = differ(values[last / 50], values[last]) ? last / 50 : 0;
        const double first = values[start];
        const double span = differ(first, values[last]) ? values[last] - first : std::abs(first);
        const double beyond = static_cast<double>(size - last - 1) / static_cast<double>(size);
        if (span > 0 && gap > (3 + 40 * beyond) * span &&
            (gap > 100 * span || !hasFewLevels(values.values().subspan(start, last + 1 - start)))) {
            return values[last] + gap / 2;
        }
    }
    // A mark for a missing value is no population, however many rows have it.
    const auto end = recurringEnd(values, 3);
    return end && isAllNines(*end) ? std::nextafter(*end, -endless) : endless;
}

struct Fences {
    Eigen::ArrayXd low, high;

    explicit Fences(const Points& sample) : low(sample.cols()), high(sample.cols()) {
        tbb::parallel_for(Index{0}, sample.cols(), [&](Index column) {
            const Sorted values = sortedColumn(sample, column);
            low[column] = -upperFence(values.negated());
            high[column] = upperFence(values);
        });
    }

    [[nodiscard]] bool exist() const { return low.isFinite().any() || high.isFinite().any(); }
    [[nodiscard]] bool passedBy(const Eigen::Ref<const Eigen::RowVectorXd>& row) const {
        return (low - row.transpose().array()).max(row.transpose().array() - high).maxCoeff<Eigen::PropagateNumbers>() >
               0;
    }
};

/// A ball about the medians, in each column's own spread, that leaves out a clump. It is endless when there is none.
struct Ball {
    Eigen::ArrayXd center, gains;
    double radius = endless;

    explicit Ball(const Points& sample) : center(sample.cols()), gains(sample.cols()) {
        tbb::parallel_for(Index{0}, sample.cols(), [&](Index column) {
            const Sorted values = sortedColumn(sample, column);
            // A clump widens the spread, but hardly the median deviation.
            const double wide = columnSpread(values, Grain::Coarse);
            const double spread = hasFewLevels(values.values()) ? wide : std::max(medianDeviation(values), wide / 3);
            center[column] = values.at(0.5);
            gains[column] = spread > 0 ? 1 / spread : 0;
        });
        std::vector<double> distances(sample.rows());
        std::ranges::transform(sample.rowwise(), distances.begin(), [&](const auto& row) { return distanceOf(row); });
        const Sorted sorted(std::move(distances));
        // Fewer rows than this are no clump, and hold no half-space out at the usual depths.
        const Index fewest = std::max<Index>(8, sorted.size() / 40);
        for (Index last = 7 * sorted.size() / 10; last + fewest < sorted.size() && radius == endless; ++last) {
            // A few stragglers on either side don't close the gap before a large clump.
            const Index stragglers = (sorted.size() - last) / 200;
            const double inner = sorted[last - stragglers];
            // Equal rows have no extent to measure a gap by.
            if (const double outer = sorted[last + 1 + stragglers]; inner > 1 && outer > std::max(1.5 * inner, 5.0)) {
                radius = std::midpoint(inner, outer);
            }
        }
    }

    [[nodiscard]] double distanceOf(const Eigen::Ref<const Eigen::RowVectorXd>& row) const {
        const auto steps = (row.transpose().array() - center) * gains;
        return std::sqrt(steps.isNaN().select(0, steps).square().sum());
    }
};

} // namespace

std::vector<Index> farRows(const PointsView& points, Gaps gaps) {
    const Points sample = sampleRows(points, gaps);
    const Fences fences(sample);
    std::vector<Index> rows;
    for (Index row = 0; row < sample.rows(); ++row) {
        if (!fences.passedBy(sample.row(row))) {
            rows.push_back(row);
        }
    }
    if (5 * std::ssize(rows) < 2 * sample.rows()) {
        return {};
    }
    const Ball ball(sample(rows, Eigen::placeholders::all));
    rows.clear();
    if (!fences.exist() && ball.radius == endless) {
        return rows;
    }
    std::vector<char> far(points.rows());
    tbb::parallel_for(Index{0}, points.rows(), [&](Index row) {
        far[row] = fences.passedBy(points.row(row)) ||
                           (ball.radius < endless && ball.distanceOf(points.row(row)) > ball.radius)
                       ? 1
                       : 0;
    });
    for (Index row = 0; row < points.rows(); ++row) {
        if (far[row] != 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<std::string> fillValueNotes(const Dataset& data) {
    const Points sample = sampleRows(data.points, data.gaps, nullptr, 1 << 16);
    struct Use {
        Index cells = 0;
        std::vector<std::string> columns = {};
    };
    std::vector<std::pair<Index, double>> candidates;
    for (Index column = 0; column < data.dimension(); ++column) {
        const Sorted values = sortedColumn(sample, column);
        if (const auto least = recurringEnd(values.negated(), 1)) {
            candidates.emplace_back(column, -*least);
        }
        if (const auto greatest = recurringEnd(values, 1)) {
            candidates.emplace_back(column, *greatest);
        }
    }
    std::vector<Index> counts(candidates.size());
    for (Index row = 0; row < data.size() && !candidates.empty(); ++row) {
        for (std::size_t k = 0; k < candidates.size(); ++k) {
            counts[k] += data.points(row, candidates[k].first) == candidates[k].second ? 1 : 0;
        }
    }
    std::map<double, Use> uses;
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        uses[candidates[k].second].cells += counts[k];
        uses[candidates[k].second].columns.push_back(data.columns[candidates[k].first]);
    }
    constexpr std::size_t mostNotes = 3;
    std::vector<std::string> notes;
    for (const auto& [value, use] : uses) {
        if (use.cells >= 3 && notes.size() < mostNotes) {
            notes.push_back(std::format("{} looks like a fill value: it stands in {} cells of {}.", valueText(value),
                                        use.cells, inWords(use.columns)));
        }
    }
    return notes;
}

} // namespace rpd
