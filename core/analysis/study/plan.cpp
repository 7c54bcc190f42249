#include "core/analysis/study/plan.h"

#include "core/base/tasks.h"

#include <algorithm>
#include <atomic>
#include <format>
#include <numeric>

namespace rpd {
namespace {

void validate(const StudySettings& settings) {
    const std::vector<int>& counts = settings.counts;
    if (counts.empty() || std::ranges::adjacent_find(counts, std::greater_equal{}) != counts.end()) {
        throw InvalidInput("The study needs values of m in ascending order.");
    }
    if (settings.seeds < 1 || settings.seeds > mostStudySeeds) {
        throw InvalidInput(std::format("The study needs from 1 to {} seeds.", mostStudySeeds));
    }
    if (settings.fit.straighten != StraightenRule()) {
        throw InvalidInput(
            "The study takes the codes as they are. Choose the goal rank or shape, and straighten none.");
    }
    if (const bool share = settings.poison >= 0 && settings.poison <= 1; !share) {
        throw InvalidInput("The share of poison must be from 0 to 100%.");
    }
}

} // namespace

void requireLabels(const Dataset& data) {
    if (!data.labels) {
        throw InvalidInput(std::format("{} has no labels, and the study needs each point's class. Name the column or "
                                       "the file that holds them.",
                                       data.name));
    }
    if (std::ssize(data.labels->names) > mostClasses) {
        throw InvalidInput(std::format("{} has {} different labels, and the study takes at most {} classes. Check that "
                                       "\"{}\" holds the classes.",
                                       data.name, data.labels->names.size(), mostClasses, data.labels->source));
    }
}

void requireSameDimension(const Dataset& train, const Dataset& other) {
    if (train.dimension() != other.dimension()) {
        throw InvalidInput(std::format("{} has dimension {}, but {} has dimension {}. Use codes of one embedding.",
                                       other.name, other.dimension(), train.name, train.dimension()));
    }
}

std::vector<int> studiedLabels(const Dataset& train, const StudySettings& settings) {
    validate(settings);
    requireLabels(train);
    std::vector<int> labels(train.labels->names.size());
    std::iota(labels.begin(), labels.end(), 0);
    if (settings.fit.normalClass) {
        labels = {train.labels->find(*settings.fit.normalClass)};
    }
    for (const int label : labels) {
        if (const Index size = std::ranges::count(train.labels->classes, label); size < leastClassSize) {
            throw InvalidInput(std::format("Class \"{}\" of {} is too small to fit: it needs {} points and has {}. "
                                           "Remove its rows or merge it with another class.",
                                           train.labels->names[label], train.name, leastClassSize, size));
        }
    }
    return labels;
}

int principalCount(const std::vector<int>& counts, Index dimension) {
    const auto found = std::ranges::lower_bound(counts, std::max<Index>(320, 2 * dimension));
    return found == counts.end() ? counts.back() : *found;
}

void forEachClass(const Dataset& train, const std::vector<int>& labels, const Progress& progress,
                  const std::function<void(std::size_t)>& work) {
    std::atomic<int> finished = 0;
    runTasks(std::ssize(labels), [&](Index i) {
        try {
            work(i);
        } catch (const InvalidInput& error) {
            throw InvalidInput(
                std::format("Class \"{}\" of {}: {}", train.labels->names[labels[i]], train.name, error.what()));
        }
        progress.advance(++finished / static_cast<double>(labels.size()));
    });
}

} // namespace rpd
