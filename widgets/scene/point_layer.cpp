#include "widgets/scene/point_layer.h"

#include "widgets/scene/relief.h"

#include <QPainter>

#include <chrono>

namespace rpd {
namespace {

/// The points' part of a frame. The rest of 50 ms is for the bodies, the plots and the work behind a slider.
constexpr std::chrono::duration<double, std::milli> frameTime(14);
constexpr Index leastBudget = 10'000, greatestBudget = 400'000;
constexpr Index pointsSearchedPerStep = 1'500'000;

bool samePoints(const Stage& first, const Stage& second) {
    return first.scene.data == second.scene.data && first.scene.second == second.scene.second &&
           first.scene.valueScale.upper == second.scene.valueScale.upper && first.options == second.options &&
           first.projection == second.projection && first.colors == second.colors &&
           first.pixelRatio == second.pixelRatio && first.size == second.size;
}

} // namespace

void PointLayer::show(const Stage& stage) {
    if (samePoints(stage, stage_)) {
        return;
    }
    refinement_.search.reset();
    refinement_.sprites = {};
    refinement_.drawn = 0;
    refinement_.image = {};
    const bool first = image_.isNull();
    stage_ = stage;
    image_ = {};
    sprites_ = {};
    drawn_ = total_ = 0;
    if (stage.panes.empty()) {
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    SpriteSample sample = sampleSprites(stage_, budget_);
    shadeRelief(sample.sprites, stage_, PointStyle(stage_, sample.points).diameter());
    image_ = draw(sample.sprites, sample.points);
    sprites_ = std::move(sample.sprites);
    drawn_ = sample.points;
    total_ = shownPointCount(stage_);

    // The first picture pays for setting OpenGL up, and a small one says little of what points cost.
    if (!first && drawn_ > budget_ / 2) {
        const double headroom = frameTime / (std::chrono::steady_clock::now() - start);
        // Within these bounds the budget holds still, so that points don't flicker in and out during a drag.
        if (headroom < 0.8 || (headroom > 1.25 && !complete())) {
            const auto wanted = static_cast<Index>(static_cast<double>(budget_) * std::clamp(headroom, 0.8, 1.2));
            budget_ = std::clamp(wanted, leastBudget, greatestBudget);
        }
    }
}

void PointLayer::refine() {
    if (complete()) {
        return;
    }
    auto& [search, sprites, drawn, image] = refinement_;
    if (sprites.empty()) {
        const double diameter = PointStyle(stage_, total_).diameter();
        if (!search) {
            search.emplace(stage_, diameter);
        }
        if (search->advance(pointsSearchedPerStep)) {
            return;
        }
        sprites = search->sprites();
        search.reset();
        shadeRelief(sprites, stage_, diameter);
    } else {
        // Large pictures cost more to clear and read back than to fill, so they take more points at a time.
        const Index pixels = Index{image_.width()} * image_.height();
        const auto count = std::min<std::size_t>(std::max(2 * budget_, pixels / 16), sprites.size() - drawn);
        const QImage nearer = draw(std::span(sprites).subspan(drawn, count), total_);
        drawn += count;
        if (image.isNull()) {
            image = nearer;
        } else {
            QPainter(&image).drawImage(0, 0, nearer);
        }
    }
    if (drawn == sprites.size()) {
        image_ = std::exchange(image, {});
        sprites_ = std::exchange(sprites, {});
        drawn_ = total_;
    }
}

QImage PointLayer::draw(std::span<const Sprite> sprites, Index pointCount) {
    Drawing drawing = stage_.newDrawing();
    const PointStyle style(stage_, pointCount);
    for (const Sprite& sprite : sprites) {
        style.add(drawing, sprite);
    }
    return rasterizer_.draw(drawing);
}

} // namespace rpd
