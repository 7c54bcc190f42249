#pragma once

#include "core/kernels/panels.h"

#include <limits>

namespace rpd::kernels {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

struct Range {
    float low = -infinity;
    float high = infinity;
};

/// What a scan finds along one direction: how many projections are surely above a range, and bounds on each of those
/// that may be in it.
struct Catch {
    Range range = {};
    Index above = 0;
    /// The vectors below are longer than this, to leave room for whole stores.
    Index size = 0;
    std::vector<float> lows = {};
    std::vector<float> highs = {};
    /// Places in the panels, counted through all of them.
    std::vector<std::uint32_t> places = {};

    void restart(Range next) {
        range = next;
        above = 0;
        size = 0;
    }

    void makeRoom(Index more) {
        if (std::ssize(places) < size + more) {
            const Index length = 2 * (size + more);
            lows.resize(length);
            highs.resize(length);
            places.resize(length);
        }
    }
};

/// The most directions in one scan.
inline constexpr Index greatestScan = 8 * groupSize;

/// Projects the panels on consecutive directions: a single one, or whole groups. Each has a catch; in groups
/// with two `sides` it is followed by a catch for the opposite direction.
void scanRanges(const Panels& panels, const std::uint32_t* directions, std::span<Catch> catches, Index sides);

} // namespace rpd::kernels
