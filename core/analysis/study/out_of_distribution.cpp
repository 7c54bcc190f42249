#include "core/analysis/study/out_of_distribution.h"

#include "core/analysis/roc.h"
#include "core/analysis/study/class_fit.h"
#include "core/analysis/study/plan.h"
#include "core/base/statistics.h"

#include <algorithm>
#include <limits>
#include <mutex>

namespace rpd {
namespace {

/// A tie goes to the lower ℓ, so that the order of the classes doesn't matter.
void keepLeast(LeastDistances& least, const Eigen::MatrixXd& distances, int depth) {
    for (Index i = 0; i < distances.size(); ++i) {
        if (std::pair(distances(i), depth) < std::pair(least.distances(i), least.depths(i))) {
            least.distances(i) = distances(i);
            least.depths(i) = depth;
        }
    }
}

Spread spreadOf(const Vector& distances) {
    std::vector<double> values(distances.begin(), distances.end());
    Spread spread{};
    std::ranges::transform(spreadShares, spread.begin(), [&](double share) { return quantile(values, share); });
    return spread;
}

void summarise(OodStudy& study, const Eigen::ArrayX<bool>& inside) {
    const Index foreignSize = inside.size() - study.testSize;
    const Index column = study.countColumn();
    Truth truth(study.testSize, 0);
    truth.resize(inside.size(), 1);
    OodSummary& summary = study.summary;
    for (const LeastDistances& least : study.seeds) {
        summary.auc +=
            rankingQuality(least.distances.col(column), truth)->auc / static_cast<double>(study.seeds.size());
    }
    summary.testInside = inside.head(study.testSize).cast<double>().mean();
    summary.foreignInside = inside.tail(foreignSize).cast<double>().mean();
    summary.test = spreadOf(study.seeds[0].distances.col(column).head(study.testSize));
    summary.foreign = spreadOf(study.seeds[0].distances.col(column).tail(foreignSize));
}

} // namespace

Index OodStudy::countColumn() const {
    return std::ranges::find(counts, summary.m) - counts.begin();
}

OodStudy studyOutOfDistribution(const Dataset& train, const Dataset& test, const Dataset& foreign,
                                const StudySettings& settings, const Progress& progress) {
    requireSameDimension(train, test);
    requireSameDimension(train, foreign);
    const std::vector<int> labels = studiedLabels(train, settings);
    Points points(test.size() + foreign.size(), train.dimension());
    points.topRows(test.size()) = test.points;
    points.bottomRows(foreign.size()) = foreign.points;

    OodStudy study{.counts = settings.oodCount ? std::vector{*settings.oodCount} : settings.counts,
                   .testSize = test.size()};
    study.summary = {.dimension = train.dimension(), .m = principalCount(study.counts, train.dimension())};
    const Index columns = std::ssize(study.counts);
    study.seeds.assign(settings.seeds,
                       {Eigen::MatrixXd::Constant(points.rows(), columns, std::numeric_limits<double>::infinity()),
                        Eigen::MatrixXi::Zero(points.rows(), columns)});
    Eigen::ArrayX<bool> inside = Eigen::ArrayX<bool>::Zero(points.rows());
    std::mutex mutex;
    const Progress silent = progress.silent();
    forEachClass(train, labels, progress, [&](std::size_t i) {
        const ClassSample sample = sampleClass(train, labels[i], 0, 0);
        FitSettings fit = settings.fit;
        fit.m = study.summary.m;
        fit.l = settings.oodDepth.value_or(fit.l);
        const Eigen::ArrayX<bool> inClass = fitClass(train, sample, fit, silent).contains(points, silent);
        const TrainingSet training = sample.training(train, fit);
        for (LeastDistances& least : study.seeds) {
            const std::vector<Descriptor> nested = fitNested(training, fit, study.counts, silent);
            const Eigen::MatrixXd distances = scoreNested(nested, points, silent);
            ++fit.seed;
            const std::scoped_lock lock(mutex);
            keepLeast(least, distances, static_cast<int>(nested.front().options.l));
        }
        const std::scoped_lock lock(mutex);
        inside = inside || inClass;
    });
    summarise(study, inside);
    return study;
}

} // namespace rpd
