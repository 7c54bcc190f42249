#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/window_layout.h"
#include "app/results/follower.h"

namespace rpd {

class DistancePlot;
class SelectionController;

/// The histogram and the sorted plot, the threshold's line on them, and the count of flagged points.
class DistributionController : public Controller {
    Q_OBJECT
public:
    DistributionController(const Context& context, const Pages& pages, SelectionController& selection);

private:
    void connectPlot(DistancePlot& plot, SelectionController& selection);
    void sort(Lane& lane, const FitPtr& fit);
    void present();

    Pages pages_;
    Follower sorter_;
};

} // namespace rpd
