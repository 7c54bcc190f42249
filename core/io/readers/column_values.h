#pragma once

#include "core/io/readers/column_name.h"

#include <algorithm>
#include <cmath>

namespace rpd::io {

/// What a column is judged by.
struct ColumnValues {
    ColumnName name;
    /// The finite ones, in the order of the rows.
    std::vector<double> values = {};

    /// Whether nine in ten pass, so that a typing error doesn't change what kind of column it is.
    template <class Test>
    [[nodiscard]] bool mostly(const Test& test) const {
        return !values.empty() && 10 * std::ranges::count_if(values, test) >= 9 * std::ssize(values);
    }

    [[nodiscard]] bool mostlyWhole(double least, double greatest) const {
        return mostly([=](double value) { return value >= least && value <= greatest && value == std::floor(value); });
    }

    /// From each value to the next.
    [[nodiscard]] ColumnValues steps() const;
    /// The same once they are sorted.
    [[nodiscard]] ColumnValues sortedSteps() const;
    /// Whether hardly any value comes twice.
    [[nodiscard]] bool distinct() const;
    /// The upper one of an even count. There must be a value.
    [[nodiscard]] double median() const;
    /// Whether there are enough values to tell, and they rise from row to row but for a few, without starting
    /// over as the places on a grid do.
    [[nodiscard]] bool rises() const;
};

} // namespace rpd::io
