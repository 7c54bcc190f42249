#include "core/io/readers/column_name.h"

#include "core/io/text.h"

namespace rpd::io {
namespace {

bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}

} // namespace

ColumnName::ColumnName(std::string_view name) {
    std::string spaced;
    for (std::size_t k = 0; k < name.size(); ++k) {
        const char c = name[k];
        if (k > 0 && isUpper(c) && isLower(name[k - 1])) {
            spaced += ' ';
        }
        if (c == '#') {
            spaced += " no ";
        } else {
            spaced += isUpper(c) || isLower(c) || isDigit(c) || static_cast<unsigned char>(c) > 0x7F ? c : ' ';
        }
    }
    for (const std::string_view word : words(spaced)) {
        words_.push_back(lowerCase(word));
    }
}

ColumnName ColumnName::stem() const {
    ColumnName shorter = *this;
    if (!words_.empty()) {
        shorter.words_.pop_back();
    }
    return shorter;
}

std::string ColumnName::joined() const {
    std::string text;
    for (const std::string& word : words_) {
        text += word;
    }
    return text;
}

bool ColumnName::has(Words words) const {
    return std::ranges::any_of(words_, [&](const std::string& word) { return isOneOf(word, words); });
}

bool ColumnName::endsWith(Words words) const {
    return !words_.empty() && isOneOf(words_.back(), words);
}

bool ColumnName::isPhrase() const {
    return has({"of", "per", "since", "until", "has", "with"}) || (wordCount() > 2 && has({"to", "in"}));
}

bool ColumnName::isQuantity() const {
    return has({"age",      "altitude", "amount",     "angle",      "area",    "balance",     "bearing",   "bytes",
                "cost",     "count",    "depth",      "diameter",   "dir",     "direction",   "distance",  "dose",
                "duration", "easting",  "elapsed",    "elevation",  "energy",  "freq",        "frequency", "heading",
                "height",   "hours",    "income",     "latency",    "length",  "level",       "load",      "mass",
                "minutes",  "northing", "percent",    "population", "power",   "pressure",    "price",     "qty",
                "quantity", "radius",   "rank",       "rate",       "reading", "revenue",     "runtime",   "salary",
                "sales",    "score",    "size",       "speed",      "temp",    "temperature", "total",     "value",
                "voltage",  "volume",   "wavelength", "wavenumber", "weight",  "width",       "years"}) ||
           (wordCount() > 1 &&
            endsWith({"m",  "km", "cm", "mm",  "nm", "ft", "g",   "kg",  "mg",  "ml",  "c",   "k",  "v",
                      "mv", "w",  "wh", "kwh", "hz", "pa", "hpa", "deg", "pct", "ppm", "usd", "eur"}));
}

} // namespace rpd::io
