#include "core/kernels/ranks.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>

namespace rpd::kernels {

void pickRanks(std::vector<double>& singles, std::vector<Run>& runs, Ranks ranks, double* values) {
    hwy::VQSort(singles.data(), singles.size(), hwy::SortDescending());
    std::ranges::sort(runs, std::greater(), &Run::value);
    auto single = singles.begin();
    auto run = runs.begin();
    for (Index passed = 0; passed < ranks.last;) {
        const bool runIsNext = run != runs.end() && (single == singles.end() || run->value > *single);
        const Run next = runIsNext ? *run++ : Run{*single++, 1};
        for (Index rank = std::max(passed + 1, ranks.first); rank <= std::min(passed + next.count, ranks.last);
             ++rank) {
            values[rank - ranks.first] = next.value;
        }
        passed += next.count;
    }
}

double countMargin(double variance, double deviations) {
    return deviations * (std::sqrt(variance) + deviations / 3);
}

} // namespace rpd::kernels
