#include "core/io/readers/column_values.h"

namespace rpd::io {
namespace {

bool isPositive(double step) {
    return step > 0;
}

} // namespace

ColumnValues ColumnValues::steps() const {
    ColumnValues found{name};
    for (std::size_t k = 1; k < values.size(); ++k) {
        found.values.push_back(values[k] - values[k - 1]);
    }
    return found;
}

ColumnValues ColumnValues::sortedSteps() const {
    ColumnValues sorted = *this;
    if (!std::ranges::is_sorted(values)) {
        std::ranges::sort(sorted.values);
    }
    return sorted.steps();
}

bool ColumnValues::distinct() const {
    return sortedSteps().mostly(isPositive);
}

double ColumnValues::median() const {
    std::vector<double> copy = values;
    const auto middle = copy.begin() + std::ssize(copy) / 2;
    std::ranges::nth_element(copy, middle);
    return *middle;
}

bool ColumnValues::rises() const {
    constexpr std::size_t beyondChance = 8;
    return values.size() >= beyondChance && steps().mostly(isPositive) && distinct();
}

} // namespace rpd::io
