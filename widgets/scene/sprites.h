#pragma once

#include "widgets/scene/point_style.h"

namespace rpd {

/// The points that the options show.
[[nodiscard]] Index shownPointCount(const Stage& stage);

/// The few marked points that are drawn over everything else. Many are drawn among the other points instead.
[[nodiscard]] std::vector<Sprite> foremostSprites(const Stage& stage);

struct SpriteSample {
    /// From back to front.
    std::vector<Sprite> sprites;
    /// How many points they stand for, those off the picture included.
    Index points = 0;
};

/// About `budget` points at most, the marked ones first, in a time that doesn't depend on the size of the cloud.
[[nodiscard]] SpriteSample sampleSprites(const Stage& stage, Index budget);

/// Finds the nearest point in each cell of a grid finer than the dots. The others would be hidden behind these, so
/// what is left to draw is bounded by the size of the picture.
class VisibleSprites {
public:
    /// `stage` must outlive this.
    VisibleSprites(const Stage& stage, double dotDiameter);

    /// Looks at up to `count` more points, and tells whether any are left.
    bool advance(Index count);
    /// From back to front.
    [[nodiscard]] std::vector<Sprite> sprites() const;

private:
    struct Run {
        bool second;
        Mark mark;
        /// Null for every point of the set.
        const std::vector<Index>* points;
        Index next, end;
    };

    void scan(const Run& run, Index end);

    const Stage& stage_;
    double cellsPerUnit_;
    Index columns_;
    std::vector<Run> runs_;
    /// For each cell, the least of the keys that pack a depth and a point.
    std::vector<std::uint64_t> cells_;
};

} // namespace rpd
