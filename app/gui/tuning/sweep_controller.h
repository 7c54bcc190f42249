#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/follower.h"

namespace rpd {

class CountSweepPlot;
class DepthSweepPlot;

/// The sweeps of ℓ and m, which run while they are on show. A click on one sets its slider.
class SweepController : public Controller {
    Q_OBJECT
public:
    SweepController(const Context& context, DepthSweepPlot& depthPlot, CountSweepPlot& countPlot);

private:
    void startDepth(Lane& lane, const FitPtr& fit);
    void startCount(Lane& lane, const FitPtr& fit);

    DepthSweepPlot& depthPlot_;
    CountSweepPlot& countPlot_;
    Follower depth_;
    Follower count_;
};

} // namespace rpd
