#pragma once

#include "app/gui/shell/controller.h"
#include "app/gui/shell/window_layout.h"
#include "app/results/follower.h"

namespace rpd {

struct Confusion;
struct RankingQuality;

/// The distances against the labels: ROC, precision and recall, and the confusion matrix.
class RankingController : public Controller {
    Q_OBJECT
public:
    RankingController(const Context& context, const Pages& pages);

private:
    void compute(Lane& lane, const FitPtr& fit);
    void present(const RankingQuality& quality, const Confusion& counts);
    void showMessage(const QString& message);

    Pages pages_;
    Follower follower_;
};

} // namespace rpd
