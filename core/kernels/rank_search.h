#pragma once

#include "core/kernels/packed_rows.h"
#include "core/kernels/ranks.h"

namespace rpd::kernels {

/// Points as the search for a rank reads them.
struct RankedPoints {
    RankedPoints(const Points& given, const Frame& frame, Precision precision);

    const Points& points;
    /// Whether the rows are in spatial order.
    bool spatial;
    /// A row for each of the CommonRows, and how many rows are like it.
    std::optional<PackedRows> common;
    std::vector<Index> copies;
    /// All the other rows come last. Each level before is a stratified sample of the next.
    std::vector<PackedRows> levels;
};

/// The search for some ranks along one direction. Each level of the points is scanned into a catch, which gives a
/// narrower range for the next level, and at the last the answer.
class RankSearch {
public:
    /// `rounded` is the direction in the points' frame. Brackets allow for so many `deviations` of their samples.
    void start(const RankedPoints& ranked, const std::uint32_t* rounded, Ranks ranks, double deviations);

    /// A range that very likely holds the ranks, from a catch of this level, which is not the last.
    [[nodiscard]] Range narrow(const Catch& found, const PackedRows& level) const;

    /// Writes the projections with the ranks, from a catch of the last level, which it spoils. Returns false if the
    /// catch's range turns out not to hold them.
    [[nodiscard]] bool settle(Catch& found, const double* direction, double* values) const;

private:
    /// Bounds on the projections with these ranks, where each point of the catch stands for `weight` points.
    [[nodiscard]] Range boundsAt(const Catch& found, double weight, double first, double last) const;

    const RankedPoints* ranked_ = nullptr;
    Ranks ranks_;
    double deviations_ = 0;
    /// All the common rows.
    Catch common_;
    /// Their bounds, descending, each with the copies of all the rows up to it.
    std::vector<Run> commonLows_;
    std::vector<Run> commonHighs_;
};

} // namespace rpd::kernels
