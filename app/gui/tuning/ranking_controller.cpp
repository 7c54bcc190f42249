#include "app/gui/tuning/ranking_controller.h"

#include "app/results/by_products.h"
#include "widgets/panels/text.h"
#include "widgets/panels/text_table.h"
#include "widgets/plots/ranking_plot.h"

#include <QLabel>

namespace rpd {

RankingController::RankingController(const Context& context, const Pages& pages)
    : Controller(context), pages_(pages), follower_(results, jobs, {.title = tr("Comparing with the labels")},
                                                    std::bind_front(&RankingController::compute, this)) {
    watchVisibility(*pages.ranking, std::bind_front(&Follower::setWanted, &follower_));
    connect(&follower_, &Follower::expired, this, &RankingController::showMessage);
}

void RankingController::compute(Lane& lane, const FitPtr& fit) {
    if (!fit->data().labels) {
        showMessage(tr("The data has no labels. Choose a label column under Columns…"));
        return;
    }
    lane.submit(
        [fit](const Progress&) {
            const Truth truth = truthOf(*fit);
            const Vector& distances = fit->fit.scores.distances;
            return std::pair(rankingQuality(distances, truth), confusion(distances, truth, fit->fit.threshold));
        },
        [this](const std::pair<std::optional<RankingQuality>, Confusion>& found) {
            if (found.first) {
                present(*found.first, found.second);
            } else {
                showMessage(tr("Every point has the same label, so there are no true outliers to find."));
            }
        });
}

void RankingController::present(const RankingQuality& quality, const Confusion& counts) {
    pages_.roc->setQuality(quality, counts);
    pages_.precisionRecall->setQuality(quality, counts);
    pages_.confusion->present(
        {.headers = {tr("Truly"), tr("Flagged"), tr("Not")},
         .rows = {{tr("Outlier"), countText(counts.truePositives), countText(counts.falseNegatives)},
                  {tr("Normal"), countText(counts.falsePositives), countText(counts.trueNegatives)}}});
    const Dataset& data = results.stage()->data();
    const int normal = chosenNormalClass(document.work()).value_or(results.stage()->usualClass);
    pages_.rankingFigures->setText(tr("AUC %1\nAverage precision %2\nNormal class: %3")
                                       .arg(QString::number(quality.auc, 'f', 3),
                                            QString::number(quality.averagePrecision, 'f', 3),
                                            toQString(data.labels->names[normal])));
    pages_.precisionRecall->show();
    pages_.confusion->parentWidget()->show();
}

void RankingController::showMessage(const QString& message) {
    pages_.roc->showMessage(message);
    pages_.precisionRecall->hide();
    pages_.confusion->parentWidget()->hide();
}

} // namespace rpd
