#include "widgets/scene/ticks.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace rpd {
namespace {

QString label(double value, int stepExponent, double largest) {
    const int digits = static_cast<int>(std::floor(std::log10(largest))) - stepExponent + 1;
    const bool plain = stepExponent >= -5 && largest < 1e9;
    QString text = plain ? QString::number(value, 'f', std::max(0, -stepExponent))
                         : QString::number(value, 'g', std::clamp(digits, 1, 17));
    return text.replace('-', u'−');
}

/// The multiple of the largest of …, 10, 5, 2, 1, 0.5, … that has one in the range.
std::optional<double> roundest(double from, double to) {
    const int largest = static_cast<int>(std::ceil(std::log10(std::max({std::abs(from), std::abs(to), 1e-300}))));
    for (int exponent = largest; exponent > largest - 14; --exponent) {
        for (const double leading : {1.0, 0.5, 0.2}) {
            const double step = leading * std::pow(10.0, exponent);
            // Adding 0 turns −0 into 0.
            if (const double value = std::ceil(from / step) * step + 0.0; value <= to) {
                return value;
            }
        }
    }
    return {};
}

} // namespace

std::vector<Tick> ticks(double low, double high, double parts) {
    const double largest = std::max(std::abs(low), std::abs(high));
    const double least = std::max((high - low) / std::clamp(parts, 1.0, 100.0), largest * 1e-15);
    if (!std::isnormal(least) || high <= low) {
        return {};
    }
    int exponent = static_cast<int>(std::floor(std::log10(least)));
    const double leading = least / std::pow(10.0, exponent);
    exponent += leading > 5 ? 1 : 0;
    const double step = (leading > 5 || leading <= 1 ? 1 : leading > 2 ? 5 : 2) * std::pow(10.0, exponent);
    std::vector<Tick> result;
    const auto last = static_cast<long long>(std::floor(high / step + 1e-9));
    for (auto multiple = static_cast<long long>(std::ceil(low / step - 1e-9)); multiple <= last; ++multiple) {
        const double value = static_cast<double>(multiple) * step;
        result.push_back({value, label(value, exponent, largest)});
    }
    return result;
}

std::vector<Tick> ticks(double low, double high, double parts, const ColumnScale& scale) {
    std::vector<Tick> result;
    if (!scale.bends()) {
        result = ticks(scale.own(low), scale.own(high), parts);
    }
    // Otherwise each stretch of the axis gets the roundest value near its middle.
    const int stretches = scale.bends() ? std::clamp(static_cast<int>(0.8 * parts), 2, 100) : 0;
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const double from = scale.own(std::lerp(low, high, (stretch + 0.15) / stretches));
        const double to = scale.own(std::lerp(low, high, (stretch + 0.85) / stretches));
        if (const auto value = roundest(from, to)) {
            result.push_back({*value, QString::number(*value, 'g', 14).replace('-', u'−')});
        }
    }
    for (Tick& tick : result) {
        tick.value = scale.straight(tick.value);
    }
    return result;
}

} // namespace rpd
