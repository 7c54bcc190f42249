#include "core/analysis/study/study.h"

#include "core/analysis/study/neighbours.h"
#include "core/analysis/study/plan.h"
#include "core/analysis/study/softmax.h"

#include <algorithm>
#include <format>

namespace rpd {
namespace {

/// Nearest neighbours cost a pass over the class per query, so the references see about this many test points.
constexpr Index mostReferencePoints = 20'000;

/// The test points that the references are measured on. Each class keeps its share, and at least one point.
Dataset referenceSet(const Dataset& test) {
    const Index stride = 1 + (test.size() - 1) / mostReferencePoints;
    std::vector<Index> seen(test.labels->names.size());
    std::vector<Index> rows;
    Labels labels{.names = test.labels->names};
    for (Index point = 0; point < test.size(); ++point) {
        if (const int label = test.labels->classes[point]; seen[label]++ % stride == 0) {
            rows.push_back(point);
            labels.classes.push_back(label);
        }
    }
    return {.points = test.points(rows, Eigen::placeholders::all), .labels = std::move(labels)};
}

/// The test set's label of that name, if it has one and another.
std::optional<int> testLabel(const Labels& labels, const std::string& name) {
    const auto found = std::ranges::find(labels.names, name);
    return found != labels.names.end() && labels.names.size() > 1 ? std::optional<int>(found - labels.names.begin())
                                                                  : std::nullopt;
}

double aucOf(const Vector& scores, const Labels& labels, int label) {
    return rankingQuality(scores, outlierTruth(labels, label))->auc;
}

/// Fills in the depths and the polytopes' AUC.
void sweepClass(StudiedClass& result, const Dataset& train, int label, const Dataset& test, int testClass,
                const StudySettings& settings, const Progress& progress) {
    Eigen::MatrixXd& auc = result.auc->polytope;
    auc.resize(std::ssize(settings.counts), settings.seeds);
    FitSettings fit = settings.fit;
    for (int seed = 0; seed < settings.seeds; ++seed, ++fit.seed) {
        const TrainingSet training = sampleClass(train, label, settings.poison, fit.seed).training(train, fit);
        const std::vector<Descriptor> nested = fitNested(training, fit, settings.counts, progress);
        const Eigen::MatrixXd distances = scoreNested(nested, test.points, progress);
        result.depths.push_back(nested.front().options.l);
        for (Index count = 0; count < auc.rows(); ++count) {
            auc(count, seed) = aucOf(distances.col(count), *test.labels, testClass);
        }
    }
}

Vector sharesInside(const ClassPolytope& polytope, const Dataset& test, const Progress& progress) {
    const Eigen::ArrayX<bool> inside = polytope.contains(test.points, progress);
    Vector counts = Vector::Zero(std::ssize(test.labels->names));
    Vector sizes = counts;
    for (Index point = 0; point < test.size(); ++point) {
        counts[test.labels->classes[point]] += inside[point] ? 1 : 0;
        sizes[test.labels->classes[point]] += 1;
    }
    return counts.cwiseQuotient(sizes);
}

void addNotes(Study& study, const Dataset& test) {
    for (const StudiedClass& studied : study.classes) {
        if (!studied.auc) {
            study.notes.push_back(
                std::format("{} has no point of class \"{}\", which so has no AUC.", test.name, studied.name));
        }
        if (!studied.polytope.note.empty()) {
            study.notes.push_back(studied.polytope.note);
        }
    }
}

} // namespace

Band ClassAuc::overSeeds(Index count) const {
    return bandOf({polytope.row(count).begin(), polytope.row(count).end()});
}

Index Study::countRow() const {
    return std::ranges::find(settings.counts, m) - settings.counts.begin();
}

ClassAuc Study::meanAuc() const {
    ClassAuc sum{.polytope = Eigen::MatrixXd::Zero(std::ssize(settings.counts), settings.seeds)};
    double count = 0;
    for (const StudiedClass& studied : classes) {
        if (studied.auc) {
            sum.polytope += studied.auc->polytope;
            sum.softmax += studied.auc->softmax;
            sum.neighbours += studied.auc->neighbours;
            ++count;
        }
    }
    return {sum.polytope / count, sum.softmax / count, sum.neighbours / count};
}

Study runStudy(const Dataset& train, const Dataset& test, const StudySettings& settings, const Progress& progress) {
    requireSameDimension(train, test);
    const std::vector<int> labels = studiedLabels(train, settings);
    requireLabels(test);
    if (train.labels->names.size() < 2 || std::ranges::none_of(labels, [&](int label) {
            return testLabel(*test.labels, train.labels->names[label]).has_value();
        })) {
        throw InvalidInput(std::format("{} and {} must each have two classes or more, and share the label of one that "
                                       "is fitted. Check that both have their labels, written alike.",
                                       train.name, test.name));
    }
    Study study{.settings = settings,
                .m = principalCount(settings.counts, train.dimension()),
                .classes = std::vector<StudiedClass>(labels.size()),
                .testClasses = test.labels->names,
                .entanglement = Eigen::MatrixXd(labels.size(), test.labels->names.size())};
    const Dataset reference = referenceSet(test);
    const Progress silent = progress.silent();
    const Eigen::MatrixXd odds = softmaxOddsAgainst(train, reference.points, silent);
    FitSettings principal = settings.fit;
    principal.m = study.m;

    forEachClass(train, labels, progress, [&](std::size_t i) {
        const ClassSample sample = sampleClass(train, labels[i], settings.poison, settings.fit.seed);
        StudiedClass& result = study.classes[i];
        result.name = sample.name;
        result.polytope = fitClass(train, sample, principal, silent);
        study.entanglement.row(i) = sharesInside(result.polytope, test, silent);
        if (const auto label = testLabel(*test.labels, sample.name)) {
            const Vector nearness = neighbourDistances(sample.points(train), reference.points, silent);
            result.auc = {.softmax = aucOf(odds.col(labels[i]), *reference.labels, *label),
                          .neighbours = aucOf(nearness, *reference.labels, *label)};
            sweepClass(result, train, labels[i], test, *label, settings, silent);
        }
    });
    addNotes(study, test);
    return study;
}

} // namespace rpd
