#include "app/results/results.h"

#include "app/results/view_axes.h"

namespace rpd {

namespace {

/// The hull above 3-d fills only a column of the table, so it may not keep the machine busy for long.
constexpr HullBudget smallBudget{std::chrono::seconds(2), std::size_t{256} << 20U};

} // namespace

Results::Results(Document& document, Jobs& jobs)
    : document_(document), stageLane_(jobs.addLane(tr("Preparing the points"), Lane::Policy::Latest)),
      fitLane_(jobs.addLane(tr("Fitting"), Lane::Policy::Flowing)),
      sketchLane_(jobs.addLane(tr("Reshaping the polytope"), Lane::Policy::Flowing)),
      hullLane_(jobs.addLane(tr("Computing the hull"), Lane::Policy::Latest)),
      fullHullLane_(jobs.addLane(tr("Computing the hull in full dimension"), Lane::Policy::Latest)) {
    connect(&document, &Document::workChanged, this, &Results::followDocument);
    connect(&document, &Document::viewChanged, this, &Results::requestFit);
    connect(&document, &Document::gestureEnded, this, &Results::cameToRest);
    for (const auto signal : {&Document::viewChanged, &Document::selectionChanged, &Document::gestureEnded}) {
        connect(&document, signal, this, &Results::requestAxes);
    }
    connect(this, &Results::fitChanged, this, &Results::requestAxes);
    connect(&stageLane_, &Lane::interrupted, this,
            [this] { requestedAxes_ = nextStage_ ? nextStage_->axes : ViewAxes(); });

    connect(&fitLane_, &Lane::failed, this, [this](const QString& message) { setFit(nullptr, message, requests_); });
    connect(&fitLane_, &Lane::interrupted, this, [this] { setFit(nullptr, tr("The fit was cancelled."), requests_); });
    for (const Lane* lane : {&stageLane_, &fitLane_, &hullLane_, &fullHullLane_}) {
        connect(lane, &Lane::interrupted, this,
                [this, lane] { Q_EMIT stalled(tr("%1 was cancelled.").arg(lane->title())); });
        if (lane != &fitLane_) {
            connect(lane, &Lane::failed, this, &Results::stalled);
        }
    }
}

const HullPtr& Results::fullHull() const {
    return stage_ && stage_->frame.reduces() ? fullHull_ : shownHull_;
}

HullPtr Results::ownHull() const {
    return stage_ && !stage_->frame.reduces() && !stage_->axisScales.empty() ? nullptr : fullHull();
}

QString Results::whyNoScores() const {
    if (fit_) {
        return QString::fromStdString(explain(fit_->fit.descriptor));
    }
    return problem_.isEmpty() ? tr("Computing…") : problem_;
}

bool Results::atRest() const {
    return fit_ && fit_->request == wantedFit() && !document_.inGesture();
}

std::function<FitPtr(const Progress&)> Results::currentFit() const {
    return [request = wantedFit(), known = fit_](const Progress& progress) mutable {
        if (known && known->request.work == request.work) {
            return known;
        }
        if (!request.stage) {
            request.stage = makeStage(request.work);
        }
        return FitComputer().compute(request, progress);
    };
}

void Results::resume() {
    if (!stage_) {
        requestStage();
        return;
    }
    if (!fit_) {
        requested_ = {};
        requestFit();
    }
    requestAxes();
    requestHulls();
}

void Results::expect(FitPtr fit, HullPtr hull) {
    expectedFit_ = std::move(fit);
    expectedHull_ = std::move(hull);
}

void Results::followDocument() {
    if (document_.work().input != input_) {
        input_ = document_.work().input;
        for (Lane* lane : {&stageLane_, &fitLane_, &hullLane_, &fullHullLane_}) {
            lane->cancel();
        }
        computer_ = std::make_shared<FitComputer>();
        sketcher_ = std::make_shared<Sketcher>();
        FitPtr ready = std::exchange(expectedFit_, nullptr);
        HullPtr hull = std::exchange(expectedHull_, nullptr);
        if (ready && ready->request.work.input != input_) {
            ready = nullptr;
        }
        requested_ = ready ? ready->request : FitRequest();
        nextStage_ = requested_.stage;
        stage_ = ready ? ready->stage : nullptr;
        requestedAxes_ = stage_ ? stage_->axes : ViewAxes();
        shownHull_ = ready ? std::move(hull) : nullptr;
        fullHull_ = nullptr;
        setFit(ready, {}, ++requests_);
        Q_EMIT stageChanged();
        Q_EMIT hullChanged();
        if (!ready) {
            requestStage();
        }
    }
    requestFit();
}

void Results::requestStage() {
    requestedAxes_ = axesFor(document_.session(), fit_.get());
    stageLane_.submit(
        [work = document_.work(), shown = stage_, axes = requestedAxes_](const Progress&) {
            return shown ? makeStage(shown->input, shown->placement, axes) : makeStage(work, axes);
        },
        [this](StagePtr stage) {
            nextStage_ = std::move(stage);
            if (stage_) {
                requestFit();
                return;
            }
            stage_ = nextStage_;
            resume();
            Q_EMIT stageChanged();
        });
}

void Results::requestAxes() {
    // Axes through a facet wait for the fit that has it.
    const bool waits = document_.view().projection.axes == ProjectionSettings::Axes::Facet && !atRest();
    if (stage_ && document_.work().input == input_ && !waits &&
        axesFor(document_.session(), fit_.get()) != requestedAxes_) {
        requestStage();
    }
}

void Results::requestFit() {
    if (!stage_ || wantedFit() == requested_) {
        return;
    }
    requested_ = wantedFit();
    fitLane_.submit([computer = computer_,
                     request = requested_](const Progress& progress) { return computer->compute(request, progress); },
                    [this, number = ++requests_](FitPtr fit) { setFit(std::move(fit), {}, number); });
    requestSketch();
}

void Results::requestSketch() {
    constexpr double slowFit = 0.025;
    if (!document_.inGesture() || !fit_ || fit_->seconds < slowFit) {
        return;
    }
    const std::optional<DescriptorOptions> options = sketchOptions(*fit_, requested_.work);
    if (!options) {
        return;
    }
    // A sketch that fails is not reported: the fit for the same settings says why.
    sketchLane_.submit([sketcher = sketcher_, known = fit_,
                        options](const Progress& progress) { return sketcher->sketch(*known, *options, progress); },
                       [this, number = requests_](SketchPtr sketch) {
                           if (number > shownRequest_) {
                               shownRequest_ = number;
                               sketch_ = std::move(sketch);
                               Q_EMIT sketchChanged();
                           }
                       });
}

void Results::requestHulls() {
    const auto into = [this](HullPtr& kept) {
        return [this, &kept](HullPtr hull) {
            kept = std::move(hull);
            Q_EMIT hullChanged();
        };
    };
    if (!shownHull_) {
        hullLane_.submit([stage = stage_](const Progress& progress) { return shownHullOf(*stage, progress); },
                         into(shownHull_));
    }
    if (!fullHull_ && !fullHullLane_.busy() && stage_->frame.reduces()) {
        fullHullLane_.submit(
            [stage = stage_](const Progress& progress) {
                return hullOfWholeRows(stage->data(), stage->data().points, smallBudget, progress);
            },
            into(fullHull_));
    }
}

void Results::setFit(FitPtr fit, const QString& problem, int request) {
    if (request >= shownRequest_) {
        shownRequest_ = request;
        sketch_ = nullptr;
    }
    if (request == requests_) {
        sketchLane_.cancel();
    }
    fit_ = std::move(fit);
    problem_ = problem;
    if (const StagePtr& stage = fit_ ? fit_->stage : nextStage_; stage != stage_) {
        stage_ = stage;
        sketchLane_.cancel();
        sketch_ = nullptr;
        shownHull_ = nullptr;
        requestHulls();
        Q_EMIT stageChanged();
    }
    Q_EMIT fitChanged();
}

FitRequest Results::wantedFit() const {
    return {nextStage_, document_.work(), document_.view().showThresholdShell};
}

} // namespace rpd
