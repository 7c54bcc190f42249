#include "core/descriptor/directions.h"

#include "core/base/huge_pages.h"
#include "core/base/random.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <memory>
#include <numbers>
#include <numeric>

namespace rpd {
namespace {

using Eigen::placeholders::all;

/// std::shuffle's order differs between standard libraries.
void shuffle(std::vector<Index>& order, Random& random) {
    for (Index i = std::ssize(order) - 1; i > 0; --i) {
        std::swap(order[i], order[random.below(i + 1)]);
    }
}

/// A random rotation, as layers of plane rotations. It turns a vector in d log d steps, where a matrix would take d².
class Rotation {
public:
    Rotation(Index dimension, Random& random) {
        std::vector<Index> order(dimension);
        std::iota(order.begin(), order.end(), 0);
        const int layers = 2 + 2 * static_cast<int>(std::bit_width(static_cast<std::size_t>(dimension)));
        for (int layer = 0; layer < layers; ++layer) {
            shuffle(order, random);
            for (Index i = 0; i + 1 < dimension; i += 2) {
                // Angles near ±45° mix fastest.
                const double drawn = 2 * random.uniform() - 1;
                const double tangent = drawn + std::copysign(0.4, drawn);
                const double cosine = 1 / std::sqrt(1 + tangent * tangent);
                turns_.push_back({order[i], order[i + 1], cosine, tangent * cosine});
            }
        }
    }

    /// Each column is a vector.
    [[nodiscard]] Points operator()(Points vectors) const {
        for (const Turn& turn : turns_) {
            double* const first = vectors.row(turn.first).data();
            double* const second = vectors.row(turn.second).data();
            for (Index k = 0; k < vectors.cols(); ++k) {
                const double kept = first[k];
                first[k] = turn.cosine * kept + turn.sine * second[k];
                second[k] = turn.cosine * second[k] - turn.sine * kept;
            }
        }
        return vectors;
    }

private:
    struct Turn {
        Index first, second;
        double cosine, sine;
    };
    std::vector<Turn> turns_;
};

/// Each line halves one of the widest gaps that those before it left.
Points linesInPlane(Index count) {
    Points lines(count, 2);
    for (Index i = 0; i < count; ++i) {
        double angle = 0;
        double step = std::numbers::pi / 2;
        for (Index bits = i; bits > 0; bits /= 2, step /= 2) {
            angle += static_cast<double>(bits % 2) * step;
        }
        lines.row(i) << std::cos(angle), std::sin(angle);
    }
    return lines;
}

/// Point i of a Kronecker sequence, mapped to the upper hemisphere with areas kept. Any stretch of it is evenly spread.
Eigen::RowVector3d hemispherePoint(Index i) {
    constexpr double plastic = 1.324717957244746;
    const auto fraction = [i](double step) {
        const double position = 0.5 + static_cast<double>(i) * step;
        return position - std::floor(position);
    };
    const double height = fraction(1 / plastic);
    const double angle = 2 * std::numbers::pi * fraction(1 / (plastic * plastic));
    const double radius = std::sqrt(1 - height * height);
    return {radius * std::cos(angle), radius * std::sin(angle), height};
}

/// The three axes; then each line the farthest of some candidates from those before it; and once the gaps are too
/// small for that to repay its cost, the Kronecker sequence.
Points linesInSpace(Index count) {
    constexpr Index candidateCount = 1536;
    constexpr Index chosenCount = 256;
    Eigen::MatrixX3d candidates(candidateCount, 3);
    for (Index i = 0; i < candidateCount; ++i) {
        candidates.row(i) = hemispherePoint(i);
    }
    Vector nearness = Vector::Zero(candidateCount);
    Points lines(count, 3);
    for (Index i = 0; i < std::min(count, chosenCount); ++i) {
        const Index farthest = std::ranges::min_element(nearness) - nearness.begin();
        const Eigen::Vector3d line = i < 3 ? Eigen::Vector3d::Unit(i) : Eigen::Vector3d(candidates.row(farthest));
        nearness = nearness.cwiseMax(candidates.lazyProduct(line).cwiseAbs());
        lines.row(i) = line;
    }
    for (Index i = chosenCount; i < count; ++i) {
        lines.row(i) = hemispherePoint(candidateCount + i);
    }
    return lines;
}

/// The start of a sequence of lines, in standardised columns. They are planned in blocks that don't depend on how many
/// are wanted, since the rounding of a matrix product depends on its size.
class Lines {
public:
    /// Gives some rows of a run, from the first and how many.
    using Rows = std::function<Points(Index, Index)>;

    explicit Lines(Index wanted) : wanted_(wanted) {}

    [[nodiscard]] Index lacking() const { return wanted_ - planned_; }

    void add(Index count, const Rows& rows) {
        constexpr Index blockSize = 32;
        for (Index first = 0; first < count && lacking() > 0; first += blockSize) {
            const Index size = std::min(blockSize, count - first);
            blocks_.push_back({planned_, [=] { return rows(first, size); }});
            planned_ += size;
        }
    }

    /// Calls `take` with each line's number and the line, in parallel.
    void compute(const std::function<void(Index, const Eigen::RowVectorXd&)>& take) const {
        tbb::parallel_for_each(blocks_, [&](const auto& block) {
            const Points rows = block.second();
            for (Index i = 0; i < std::min(rows.rows(), wanted_ - block.first); ++i) {
                take(block.first + i, rows.row(i));
            }
        });
    }

private:
    Index wanted_;
    Index planned_ = 0;
    std::vector<std::pair<Index, std::function<Points()>>> blocks_;
};

/// Rows that have an entry for each of `columns`, with zeros for the other columns.
Points widened(const Bulk& bulk, const std::vector<Index>& columns, const Points& rows) {
    Points wide = Points::Zero(rows.rows(), bulk.whitening.scales.size());
    wide(all, columns) = rows;
    return wide;
}

Points unitRows(Index dimension, Index first, Index size) {
    return Points::Identity(dimension, dimension).middleRows(first, size);
}

/// Along each of the columns, times Σ^power.
void addColumns(Lines& lines, const Bulk& bulk, const std::vector<Index>& columns, double power) {
    lines.add(std::ssize(columns), [&bulk, &columns, power](Index first, Index size) {
        const Points rows = widened(bulk, columns, unitRows(std::ssize(columns), first, size));
        return power == 0 ? rows : bulk.whitening.timesPower(rows, power);
    });
}

/// Whole frames, each orthonormal where the bulk is round. Every other one is so only where the columns are
/// standardised: whitening alone plays down the points that are extreme in many correlated columns at once. In high
/// dimensions no random line comes close to a given one, so lines to the outlying points follow while they last. Where
/// the polytope is `bounded` already, they go first.
void addFrames(Lines& lines, const Bulk& bulk, bool bounded, Random& random) {
    const Index dimension = std::ssize(bulk.varied);
    Index aimed = 0;
    const auto aim = [&] {
        const Index count = std::min(bounded ? bulk.outlying.rows() : 2 * dimension, bulk.outlying.rows() - aimed);
        lines.add(count, [&bulk, aimed](Index first, Index size) {
            return bulk.whitening.timesPower(bulk.outlying.middleRows(aimed + first, size), -1);
        });
        aimed += count;
    };
    for (Index round = 0; lines.lacking() > 0; ++round) {
        if (bounded || round > 0) {
            aim();
        }
        lines.add(dimension, [&bulk, dimension, round,
                              turn = std::make_shared<Rotation>(dimension, random)](Index first, Index size) {
            const Points turned = (*turn)(unitRows(dimension, first, size).transpose());
            const Points rows = widened(bulk, bulk.varied, turned.transpose());
            return round % 2 == 0 ? bulk.whitening.timesPower(rows, -0.5) : rows;
        });
    }
}

/// Evenly spread in the frame of the outline, of one to three columns.
void addEvenLines(Lines& lines, const Bulk& bulk, Random& random) {
    const Index dimension = std::ssize(bulk.varied);
    const Index count = std::max<Index>(0, lines.lacking());
    const auto round = std::make_shared<const Points>(dimension == 1   ? Points::Ones(count, 1)
                                                      : dimension == 2 ? linesInPlane(count)
                                                                       : linesInSpace(count));
    lines.add(count, [&bulk, round, frame = Rotation(dimension, random)(bulk.outline)](Index first, Index size) {
        Points rows = Points::Zero(size, frame.cols());
        // Term by term, since the last block's size depends on m.
        for (Index k = 0; k < frame.rows(); ++k) {
            rows += round->col(k)
                        .segment(first, size)
                        .replicate(1, frame.cols())
                        .cwiseProduct(frame.row(k).replicate(size, 1));
        }
        return widened(bulk, bulk.varied, rows);
    });
}

} // namespace

Points uniformDirections(Index dimension, int m, std::uint64_t seed) {
    Random random(seed);
    Points directions(m, dimension);
    for (auto direction : directions.rowwise()) {
        direction = random.direction(dimension);
    }
    return directions;
}

Points adaptedDirections(const Bulk& bulk, int m, std::uint64_t seed, bool columnwise) {
    const Vector& scales = bulk.whitening.scales;
    const bool bounding = scales.size() <= greatestBoundedDimension;
    std::vector<Index> constant(scales.size());
    std::iota(constant.begin(), constant.end(), 0);
    for (const Index column : bulk.varied) {
        constant[column] = -1;
    }
    std::erase(constant, -1);

    Random random(seed);
    Lines lines((m + 1) / 2);
    while (bulk.varied.empty() && lines.lacking() > 0) {
        addColumns(lines, bulk, constant, 0);
    }
    if (bounding) {
        addColumns(lines, bulk, constant, 0);
    }
    if (columnwise && bounding) {
        addColumns(lines, bulk, bulk.varied, 0);
    }
    if (columnwise && scales.size() <= greatestRegressedDimension) {
        addColumns(lines, bulk, bulk.varied, -1);
    }
    if (bulk.outline.size() > 0) {
        addEvenLines(lines, bulk, random);
    } else {
        lines.add(bulk.dependencies.rows(),
                  [&](Index first, Index size) { return bulk.dependencies.middleRows(first, size); });
        addFrames(lines, bulk, columnwise, random);
    }

    Points directions(m, scales.size());
    adviseHugePages(directions);
    lines.compute([&](Index number, const Eigen::RowVectorXd& standardised) {
        // Dividing by the largest entry first keeps the squares finite in any units.
        Eigen::RowVectorXd line = (standardised / standardised.cwiseAbs().maxCoeff()).cwiseQuotient(scales.transpose());
        line /= line.cwiseAbs().maxCoeff();
        directions.row(2 * number) = line / line.norm();
        if (2 * number + 1 < m) {
            directions.row(2 * number + 1) = -directions.row(2 * number);
        }
    });
    return directions;
}

} // namespace rpd
