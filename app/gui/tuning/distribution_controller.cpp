#include "app/gui/tuning/distribution_controller.h"

#include "app/gui/views/selection_controller.h"
#include "widgets/panels/text.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/plots/sorted_plot.h"

#include <QLabel>

namespace rpd {

namespace {

QString flaggedText(const PointList& flagged, const Dataset& data) {
    const Index count = std::ssize(pointsOf(flagged));
    return QObject::tr("%1 of %2 flagged (%3)")
        .arg(countText(count), countText(data.size()),
             shareText(static_cast<double>(count) / static_cast<double>(data.size())));
}

QString tallyText(const FitResult& result) {
    const Work& work = result.request.work;
    QStringList parts;
    if (result.hasScores()) {
        parts.append(QObject::tr("%1 above s = %2")
                         .arg(flaggedText(result.flagged, result.data()), roundedText(result.fit.threshold)));
    }
    if (work.leftOut) {
        parts.append(QObject::tr("%1 left out").arg(countText(std::ssize(*work.leftOut))));
    }
    if (result.hasScores() && result.second) {
        parts.append(QObject::tr("second file: %1").arg(flaggedText(result.second->flagged, *work.second->data)));
    }
    return parts.join("  ·  ");
}

} // namespace

DistributionController::DistributionController(const Context& context, const Pages& pages,
                                               SelectionController& selection)
    : Controller(context), pages_(pages), sorter_(results, jobs, {.title = tr("Sorting the distances")},
                                                  std::bind_front(&DistributionController::sort, this)) {
    connectPlot(*pages.histogram, selection);
    connectPlot(*pages.sorted, selection);
    watchVisibility(*pages.sorted, std::bind_front(&Follower::setWanted, &sorter_));
    connect(&sorter_, &Follower::expired, pages.sorted, &Plot::showMessage);
    connect(&results, &Results::fitChanged, this, &DistributionController::present);
    connect(&document, &Document::viewChanged, this,
            [this] { pages_.histogram->setLogCounts(document.view().logCounts); });
}

void DistributionController::connectPlot(DistancePlot& plot, SelectionController& selection) {
    connect(&plot, &DistancePlot::thresholdDragged, this, [this](double threshold) {
        document.beginGesture();
        document.edit(tr("Change the threshold"),
                      [&](Work& work) { work.settings.threshold = {ThresholdRule::Kind::Fixed, threshold}; });
    });
    connect(&plot, &DistancePlot::thresholdDragFinished, &document, &Document::endGesture);
    connect(&plot, &DistancePlot::rangeBrushed, this,
            [this, &selection](double from, double to, Qt::KeyboardModifiers modifiers) {
                if (const FitPtr& fit = results.fit()) {
                    selection.pickRange({fit, &fit->fit.scores.distances}, from, to, modifiers);
                }
            });
    connect(&plot, &DistancePlot::brushCleared, this, [&selection] { selection.select({}); });
    connect(&selection, &SelectionController::evidenceChanged, this,
            [&plot, &selection] { plot.setSelected(selection.evidence().distances); });
}

void DistributionController::sort(Lane& lane, const FitPtr& fit) {
    lane.submit([fit](const Progress&) { return sortedCurve(fit->fit.scores.distances); },
                [this, upper = fit->range](SortedCurve curve) { pages_.sorted->setCurve(std::move(curve), upper); });
}

void DistributionController::present() {
    const FitPtr& fit = results.fit();
    pages_.tally->setText(fit ? tallyText(*fit) : QString());
    if (!fit || !fit->hasScores()) {
        pages_.histogram->showMessage(results.whyNoScores());
        return;
    }
    // A dragged line is ahead of the results, and must not jump back to them.
    const ThresholdRule& rule = document.work().settings.threshold;
    const double threshold = rule.kind == ThresholdRule::Kind::Fixed ? rule.value : fit->fit.threshold;
    pages_.histogram->setThreshold(threshold);
    pages_.sorted->setThreshold(threshold);
    pages_.histogram->setFlaggedCount(std::ssize(pointsOf(fit->flagged)));
    if (fit->second) {
        pages_.histogram->setHistogram(fit->histogram, fit->second->histogram,
                                       toQString(fit->request.work.second->data->name));
    } else {
        pages_.histogram->setHistogram(fit->histogram);
    }
}

} // namespace rpd
