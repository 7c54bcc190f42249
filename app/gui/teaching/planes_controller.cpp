#include "app/gui/teaching/planes_controller.h"

#include "app/lessons/sliding_planes.h"
#include "widgets/lessons/player_bar.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/scene/scene_view.h"

#include <cmath>
#include <limits>

namespace rpd {

PlanesController::PlanesController(const Context& context, SceneView& view, PlayerBar& bar)
    : Controller(context), view_(view), bar_(bar) {
    view.addAnnotator([this](Scene& scene) {
        const FitPtr& fit = results.fit();
        if (commands.planes->isChecked() && fit && fit->stage->cloud == scene.data.cloud &&
            whyNoPlanes(*fit).isEmpty()) {
            showPlanes(scene, *fit, moment_);
        }
    });
    ticker_.setInterval(std::chrono::milliseconds(25));
    connect(&ticker_, &QTimer::timeout, this, &PlanesController::advance);
    connect(commands.planes, &QAction::toggled, this, [this](bool on) {
        bar_.setVisible(on);
        if (on) {
            commands.probe->setChecked(false);
        }
        play(false);
    });
    connect(commands.planes, &QAction::triggered, this, [this](bool on) {
        if (on) {
            begin();
        }
    });
    connect(&bar, &PlayerBar::playAsked, this, &PlanesController::play);
    connect(&bar, &PlayerBar::stepAsked, this, &PlanesController::step);
    connect(&bar, &PlayerBar::scrubbed, this, [this](double share) { pauseAt(momentAt(share, planeCount())); });
    connect(&results, &Results::fitChanged, this,
            [this] { bar_.present(shareAt(moment_, planeCount()), ticker_.isActive()); });
    bar.hide();
}

void PlanesController::pauseAt(double moment) {
    moment_ = moment;
    commands.planes->setChecked(true);
    play(false);
}

void PlanesController::begin() {
    notices.withdraw("planes");
    if (const QString problem = results.fit() ? whyNoPlanes(*results.fit()) : results.whyNoScores();
        !problem.isEmpty()) {
        commands.planes->setChecked(false);
        reportProblem("planes", problem);
        return;
    }
    view_.setCamera(planesCamera(*results.stage(), view_.camera()));
    document.noteCamera(view_.camera());
    moment_ = 0;
    play(true);
}

void PlanesController::play(bool playing) {
    if (playing) {
        moment_ = moment_ < planeCount() ? moment_ : 0;
        goal_ = std::numeric_limits<double>::infinity();
        clock_.start();
        ticker_.start();
    } else {
        ticker_.stop();
    }
    present();
}

void PlanesController::step(int planes) {
    const double count = planeCount();
    // A step during a step counts from where that one would end.
    const double from = std::min(ticker_.isActive() && std::isfinite(goal_) ? goal_ : moment_, count);
    const double to = std::clamp(restingMoment(from, planes), 0.0, count);
    if (to > moment_) {
        play(true);
        goal_ = to;
    } else {
        pauseAt(to);
    }
}

void PlanesController::advance() {
    const int count = planeCount();
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    const double end = std::min<double>(goal_, count);
    moment_ = std::min(end, momentAt(shareAt(moment_, count) + seconds / showSeconds(count), count));
    if (moment_ >= end) {
        ticker_.stop();
    }
    present();
}

void PlanesController::present() {
    bar_.present(shareAt(moment_, planeCount()), ticker_.isActive());
    view_.annotateAgain();
}

int PlanesController::planeCount() const {
    return results.fit() ? results.fit()->fit.descriptor.options.m : 1;
}

} // namespace rpd
