#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/follower.h"

namespace rpd {

class ComparisonPanel;

/// The table that compares the hull and the RPD.
class ComparisonController : public Controller {
    Q_OBJECT
public:
    ComparisonController(const Context& context, ComparisonPanel& panel);

private:
    void measureDistance(Lane& lane, const FitPtr& fit);
    void present();

    ComparisonPanel& panel_;
    std::optional<double> hausdorff_;
    Follower distance_;
};

} // namespace rpd
