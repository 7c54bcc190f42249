#include "widgets/panels/text.h"

#include <QLocale>
#include <QTextDocument>

#include <cmath>

namespace rpd {

QString tr(const char* text) {
    return QObject::tr(text);
}

QString countText(std::ptrdiff_t count) {
    static const QLocale english(QLocale::English);
    return english.toString(static_cast<qlonglong>(count));
}

QString countText(std::ptrdiff_t count, const QString& noun) {
    return countText(count) + u' ' + noun + (count == 1 ? "" : "s");
}

QString roundedText(double value) {
    const double size = std::abs(value);
    return size >= 1e3 && size < 1e7 ? countText(std::llround(value)) : QString::number(value, 'g', 4);
}

QString coordinateText(double value) {
    return std::isnan(value) ? QString() : QString::number(value, 'g', 9);
}

QString exactText(double value) {
    if (std::isnan(value)) {
        return tr("No value");
    }
    const double size = std::abs(value);
    return QString::number(value, size >= 1e-5 && size < 1e15 ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString shareText(double share) {
    if (share > 0.999 && share < 1) {
        return QStringLiteral(">99.9%");
    }
    const double percent = 100 * share;
    const int decimals = percent > 0 && percent < 1 ? 1 - static_cast<int>(std::floor(std::log10(percent))) : 1;
    const double scale = std::pow(10.0, decimals);
    return QString::number(std::round(percent * scale) / scale, 'f', QLocale::FloatingPointShortest) + u'%';
}

QString durationText(double seconds) {
    if (seconds >= 1) {
        return QString::number(seconds, 'f', 1) + " s";
    }
    return QString::number(1000 * seconds, 'f', seconds < 0.01 ? 1 : 0) + " ms";
}

QString tooltipText(const QString& plain) {
    return Qt::convertFromPlainText(plain, Qt::WhiteSpaceNormal);
}

} // namespace rpd
