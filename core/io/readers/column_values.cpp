#include "core/io/readers/column_values.h"

namespace rpd::io {

ColumnValues ColumnValues::steps() const {
    ColumnValues found{name};
    for (std::size_t k = 1; k < values.size(); ++k) {
        found.values.push_back(values[k] - values[k - 1]);
    }
    return found;
}

double ColumnValues::median() const {
    std::vector<double> copy = values;
    const auto middle = copy.begin() + std::ssize(copy) / 2;
    std::ranges::nth_element(copy, middle);
    return *middle;
}

bool ColumnValues::rises() const {
    constexpr std::size_t beyondChance = 8;
    return values.size() >= beyondChance && steps().mostly([](double step) { return step > 0; });
}

} // namespace rpd::io
