#include "core/analysis/reasons.h"

#include "core/analysis/number_text.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace rpd {
namespace {

/// In deviations.
constexpr double odd = 4;

/// A straightened row in which some cells are replaced by what the others suggest.
struct Mended {
    Points row;
    std::vector<Index> replaced;

    void replace(const Whitening& relations, Index column) {
        replaced.insert(std::ranges::upper_bound(replaced, column), column);
        relations.complete(row, replaced);
    }
};

/// The cell that is most to blame and by how many deviations, of those that are not replaced. One that is far out in
/// its own column comes first, since its partners in a relation look as wrong as it does.
std::pair<Index, double> oddestCell(const Mended& mended, const Whitening& relations) {
    const Points standardised = relations.standardised(mended.row);
    const Vector shares = relations.variances.array() / (relations.variances.array() + relations.ridge);
    const Eigen::ArrayXd precisions = (1 - (relations.axes.cwiseAbs2() * shares).array()) / relations.ridge;
    Eigen::ArrayXd alone = standardised.row(0).cwiseAbs();
    Eigen::ArrayXd beside = relations.timesPower(standardised, -1).transpose().array().abs() / precisions.sqrt();
    alone(mended.replaced) = -1;
    beside(mended.replaced) = -1;
    Index column = 0;
    const Eigen::ArrayXd blame = alone.maxCoeff() > odd ? (alone > odd).select(alone.max(beside), -1).eval() : beside;
    const double deviations = blame.maxCoeff(&column);
    return {column, deviations};
}

} // namespace

std::string reasonFor(const Dataset& data, Index point, const Straightening& straightening,
                      const Whitening& relations) {
    constexpr std::size_t mostCells = 3;
    Mended mended{straightened(straightening, data.points.row(point)), {}};
    for (Index column = 0; column < data.dimension(); ++column) {
        if (std::isnan(data.cell(point, column))) {
            mended.replaced.push_back(column);
        }
    }
    relations.complete(mended.row, mended.replaced);
    std::vector<Index> blamed;
    bool clear = true;
    while (blamed.size() < mostCells && std::ssize(mended.replaced) < data.dimension()) {
        const auto [column, deviations] = oddestCell(mended, relations);
        if (deviations < odd + 1 && !blamed.empty()) {
            break;
        }
        clear = clear && deviations >= odd - 1;
        blamed.push_back(column);
        mended.replace(relations, column);
    }

    std::ranges::sort(blamed);
    const Vector suggested = ownValues(straightening, mended.row.transpose());
    const Vector nearby = ownValues(straightening, mended.row.transpose() + 0.2 * relations.scales);
    std::vector<std::string> found;
    std::vector<std::string> expected;
    for (const Index column : blamed) {
        found.push_back(std::format("{} is {}", data.columns[column], valueText(data.points(point, column))));
        expected.push_back(roughText(suggested[column], nearby[column] - suggested[column]));
    }
    const bool others = std::ssize(mended.replaced) < data.dimension();
    return std::format("{}{}; {} about {}", clear ? "" : "No one value is far out. The oddest: ", inWords(found),
                       others ? "the other columns suggest" : "the usual is", inWords(expected));
}

} // namespace rpd
