#include "app/gui/teaching/play_controller.h"

#include "widgets/lessons/play_button.h"
#include "widgets/panels/slider_panel.h"

namespace rpd {

PlayController::PlayController(const Context& context, SliderPanel& sliders)
    : Controller(context),
      buttons_{
          new PlayButton(PlayButton::Sign::Play, "playM", tr("Play m"), tr("Let m rise by itself, or pause it.")),
          new PlayButton(PlayButton::Sign::Play, "playL", tr("Play ℓ"), tr("Let ℓ rise by itself, or pause it."))} {
    sliders.addBesideSliders(buttons_[0], buttons_[1]);
    for (const Swept swept : {Swept::Count, Swept::Depth}) {
        connect(buttons_.at(static_cast<std::size_t>(swept)), &QAbstractButton::clicked, this, [this, swept](bool on) {
            pause();
            if (on) {
                start(swept);
            }
        });
    }
    ticker_.setInterval(std::chrono::milliseconds(140));
    connect(&ticker_, &QTimer::timeout, this, &PlayController::advance);
    connect(&sliders, &SliderPanel::dragStarted, this, [this] {
        pause();
        document.beginGesture();
    });
    connect(&document, &Document::workChanged, this, [this] {
        if (document.work() != played_) {
            pause();
            values_.clear();
            played_ = {};
        }
    });
}

void PlayController::start(Swept swept) {
    if (!results.fit()) {
        return;
    }
    if (values_.empty() || swept != swept_) {
        constexpr int steps = 60;
        values_ = sweepValues(swept, *results.fit(), steps);
        std::ranges::reverse(values_);
    }
    swept_ = swept;
    buttons_.at(static_cast<std::size_t>(swept))->setChecked(true);
    document.beginGesture();
    ticker_.start();
    advance();
}

void PlayController::advance() {
    // No step is skipped: a slow fit slows the run.
    if (results.fit() && results.fit()->request.work != document.work()) {
        return;
    }
    played_ = document.work();
    setSwept(played_.settings, swept_, values_.back());
    values_.pop_back();
    document.edit(swept_ == Swept::Count ? tr("Play m") : tr("Play ℓ"), [this](Work& work) { work = played_; });
    if (values_.empty()) {
        pause();
    }
}

void PlayController::pause() {
    for (QAbstractButton* button : buttons_) {
        button->setChecked(false);
    }
    if (ticker_.isActive()) {
        ticker_.stop();
        document.endGesture();
    }
}

} // namespace rpd
