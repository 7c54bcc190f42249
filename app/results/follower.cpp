#include "app/results/follower.h"

namespace rpd {

Follower::Follower(Results& results, Jobs& jobs, Needs needs, Start start)
    : results_(results), needs_(std::move(needs)),
      lane_(jobs.addLane(needs_.title, needs_.pace == Pace::Live ? Lane::Policy::Flowing : Lane::Policy::Latest)),
      start_(std::move(start)) {
    connect(&results, &Results::fitChanged, this, &Follower::update);
    connect(&results, &Results::cameToRest, this, &Follower::update);
    connect(&lane_, &Lane::failed, this, &Follower::expired);
    connect(&lane_, &Lane::interrupted, this, [this] {
        basis_.reset();
        Q_EMIT expired(tr("Cancelled."));
    });
}

void Follower::setWanted(bool wanted) {
    if (std::exchange(wanted_, wanted) == wanted) {
        return;
    }
    if (!wanted && lane_.busy()) {
        basis_.reset();
    }
    update();
}

void Follower::renew() {
    basis_.reset();
    update();
}

Follower::Basis Follower::basisOf(const FitResult& result) const {
    Basis basis{result.request.work, result.fit.descriptor.options, result.fit.training->points().rows(),
                needs_.axes ? result.stage : nullptr};
    // The options say what the rule for m came to. That for ℓ may come to another value for each class.
    basis.work.settings.m = {};
    if (!needs_.m) {
        basis.options.m = 0;
    }
    if (!needs_.l) {
        basis.options.l = 0;
        basis.work.settings.l = {};
    }
    if (!needs_.threshold) {
        basis.work.settings.threshold = {};
    }
    return basis;
}

void Follower::update() {
    const FitPtr fit = results_.fit();
    if (!fit || (needs_.scores && !fit->hasScores())) {
        lane_.cancel();
        basis_.reset();
        Q_EMIT expired(results_.whyNoScores());
        return;
    }
    const Basis basis = basisOf(*fit);
    if (basis == basis_) {
        return;
    }
    if (!wanted_ || needs_.pace == Pace::AtRest) {
        lane_.cancel();
        basis_.reset();
        Q_EMIT expired(tr("Computing…"));
    }
    if (wanted_ && (needs_.pace == Pace::Live || results_.atRest())) {
        basis_ = basis;
        start_(lane_, fit);
    }
}

} // namespace rpd
