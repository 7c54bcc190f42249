#pragma once

#include "core/descriptor/row_sample.h"

#include <array>
#include <string_view>

namespace rpd {

/// A rising map from a column's values to deviations from its median, which makes them about Gaussian. Between `low`
/// and `high` it is a shifted logarithm. Beyond them it goes on straight, so that a gross value stays gross. Compare
/// Raymaekers and Rousseeuw, "Transforming variables to central normality".
struct ColumnScale {
    double origin = 0;
    /// Positive.
    double unit = 1;
    /// With t = (x − origin) / unit, the middle part is log(1 + curvature · t) / curvature, or t for a curvature of 0.
    double curvature = 0;
    /// Values of t.
    double low = 0, high = 0;
    /// Positive.
    double lowSlope = 1, highSlope = 1;

    /// Whether it does more than move and stretch the values.
    [[nodiscard]] bool bends() const { return curvature != 0 || lowSlope != 1 || highSlope != 1; }
    [[nodiscard]] double straight(double value) const;
    /// The inverse of `straight`.
    [[nodiscard]] double own(double straightened) const;

    bool operator==(const ColumnScale&) const = default;
};

/// Their names in files.
inline constexpr std::array<std::pair<std::string_view, double ColumnScale::*>, 7> columnScaleFields{
    {{"origin", &ColumnScale::origin},
     {"unit", &ColumnScale::unit},
     {"curvature", &ColumnScale::curvature},
     {"low", &ColumnScale::low},
     {"high", &ColumnScale::high},
     {"low_slope", &ColumnScale::lowSlope},
     {"high_slope", &ColumnScale::highSlope}}};

/// A scale for every column, or none when the columns are used as they are.
using Straightening = std::vector<ColumnScale>;

enum class Bending { Never, WhereSkewed, Always };

/// From the quantiles of a sample's columns, with a `Bending` for each. There is none unless some column bends, or lies
/// so far from 0 that sums of columns would lose its detail.
[[nodiscard]] Straightening fitStraightening(const Points& sample, std::span<const Bending> bendings);

[[nodiscard]] Points straightened(const Straightening& scales, const PointsView& points);
/// One straightened point in the columns' own values.
[[nodiscard]] Vector ownValues(const Straightening& scales, Vector point);

} // namespace rpd
