#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/follower.h"

namespace rpd {

class SelectionController;
class StabilityPlot;

/// For each point, the share of seeds that flag it. It is computed while the plot, the table or the colours show it.
class StabilityController : public Controller {
    Q_OBJECT
public:
    StabilityController(const Context& context, StabilityPlot& plot, SelectionController& selection);

    /// Null unless it is known for the present fit.
    [[nodiscard]] const std::shared_ptr<const Vector>& shares() const { return shares_; }
    void setListed(bool listed);

signals:
    void changed();

private:
    void compute(Lane& lane, const FitPtr& fit);
    void followNeed();

    StabilityPlot& plot_;
    bool listed_ = false;
    std::shared_ptr<const Vector> shares_;
    Follower follower_;
};

} // namespace rpd
