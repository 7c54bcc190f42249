#pragma once

#include "app/document/document.h"
#include "app/jobs/jobs.h"
#include "app/results/fit_result.h"
#include "app/results/hull_result.h"
#include "app/results/sketch.h"

namespace rpd {

/// Keeps the stage, the fit and the hull up to date with the document. Each is null until it is first ready for the
/// document's input; the fit then lags behind the settings, but never belongs to another input.
class Results : public QObject {
    Q_OBJECT
public:
    Results(Document& document, Jobs& jobs);

    [[nodiscard]] const StagePtr& stage() const { return stage_; }
    [[nodiscard]] const FitPtr& fit() const { return fit_; }
    /// The polytope for later settings than the fit's; null when the fit is the latest there is.
    [[nodiscard]] const SketchPtr& sketch() const { return sketch_; }
    /// Of the points as they are shown.
    [[nodiscard]] const HullPtr& shownHull() const { return shownHull_; }
    /// In the data's full dimension.
    [[nodiscard]] const HullPtr& fullHull() const;
    /// The same, unless it is of straightened points.
    [[nodiscard]] HullPtr ownHull() const;
    /// Why the settings gave no fit; empty if they did, or have not been tried.
    [[nodiscard]] const QString& problem() const { return problem_; }
    /// What to show in place of anything that needs scores, when there are none.
    [[nodiscard]] QString whyNoScores() const;
    /// Whether the fit is the document's and no drag is under way.
    [[nodiscard]] bool atRest() const;

    /// For a worker: gives the fit for the document as it is now, even if that is still being computed.
    [[nodiscard]] std::function<FitPtr(const Progress&)> currentFit() const;

    /// Starts again on whatever is missing.
    void resume();
    /// Offers the results for an input that the document is about to have, so that the picture never blanks.
    void expect(FitPtr fit, HullPtr hull);

signals:
    void stageChanged();
    void fitChanged();
    void sketchChanged();
    void hullChanged();
    /// `atRest` became true without a new fit.
    void cameToRest();
    /// The user stopped one of these computations, or it failed for another reason than the settings.
    void stalled(const QString& message);

private:
    void followDocument();
    void requestStage();
    void requestAxes();
    void requestFit();
    void requestSketch();
    void requestHulls();
    void setFit(FitPtr fit, const QString& problem, int request);
    [[nodiscard]] FitRequest wantedFit() const;

    Document& document_;
    Lane& stageLane_;
    Lane& fitLane_;
    Lane& sketchLane_;
    Lane& hullLane_;
    Lane& fullHullLane_;
    /// Each is used on its lane's thread only.
    std::shared_ptr<FitComputer> computer_;
    std::shared_ptr<Sketcher> sketcher_;

    InputPtr input_;
    FitRequest requested_;
    StagePtr stage_;
    /// The stage for the latest axes. It takes `stage_`'s place together with the first fit on it.
    StagePtr nextStage_;
    ViewAxes requestedAxes_;
    FitPtr expectedFit_;
    HullPtr expectedHull_;
    FitPtr fit_;
    SketchPtr sketch_;
    /// Requests are counted, to tell whether the sketch or the fit is the later.
    int requests_ = 0;
    int shownRequest_ = 0;
    HullPtr shownHull_;
    HullPtr fullHull_;
    QString problem_;
};

} // namespace rpd
