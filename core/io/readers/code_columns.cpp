#include "core/io/readers/code_columns.h"

#include "core/io/text.h"

namespace rpd::io {
namespace {

constexpr double anySize = 1e30;

bool endsInNumberWord(const ColumnName& name) {
    return name.endsWith({"no", "nr", "num", "nbr", "number"});
}

/// What gets a number, and is seldom counted under such a name.
bool isNumberedThing(std::string_view word) {
    return isOneOf(word,
                   {"account",  "acct",     "article", "batch",    "booking",  "card",      "claim",    "client",
                    "contract", "customer", "doc",     "document", "employee", "invoice",   "item",     "line",
                    "lot",      "member",   "obs",     "order",    "part",     "patient",   "point",    "policy",
                    "pt",       "rec",      "receipt", "record",   "ref",      "reference", "row",      "sample",
                    "seq",      "sequence", "serial",  "station",  "subject",  "ticket",    "tracking", "transaction"});
}

/// As in invoice_no and RECNO.
bool numbersAThing(const ColumnName& name) {
    const ColumnName stem = name.stem();
    const std::string last = endsInNumberWord(name) ? name.joined().substr(stem.stem().joined().size()) : name.joined();
    return std::ranges::any_of(ColumnName::Words{"no", "nr", "num", "nbr", "number"}, [&](std::string_view suffix) {
        return last.ends_with(suffix) && isNumberedThing(last.substr(0, last.size() - suffix.size()));
    });
}

/// Whether they are whole numbers in about the range that `rows` consecutive ones take.
bool fitsACount(const ColumnValues& column, Count rows) {
    // Fewer could be consecutive by chance.
    constexpr std::size_t fewest = 10;
    constexpr Count fewestUnordered = 30;
    if (column.values.size() < fewest || !column.mostlyWhole(0, anySize) || column.name.isQuantity() ||
        (rows < fewestUnordered && !column.rises())) {
        return false;
    }
    const double middle = column.median();
    return column.mostly([&](double value) { return std::abs(value - middle) <= 1.5 * static_cast<double>(rows); });
}

} // namespace

bool holdsCodes(const ColumnValues& column) {
    const ColumnName name = endsInNumberWord(column.name) ? column.name.stem() : column.name;
    if (name.isPhrase()) {
        return false;
    }
    // A small number under such a name says whether there is a phone, or how many.
    if (name.endsWith({"phone", "telephone", "tel", "fax", "msisdn"})) {
        return column.mostlyWhole(1e5, anySize);
    }
    return name.endsWith({"code", "zip",  "zip5",  "zipcode", "postcode", "postal",  "postalcode", "pincode",
                          "plz",  "fips", "geoid", "naics",   "sku",      "barcode", "ean",        "ean13",
                          "upc",  "gtin", "isbn",  "isbn13",  "ssn",      "imei",    "mmsi"}) &&
           column.mostlyWhole(0, anySize);
}

bool hasLeadingZeros(const ColumnName& name, std::span<const std::string> cells) {
    // Clocks and counters pad to two digits.
    constexpr std::size_t shortestCode = 3;
    const auto isPadded = [](const std::string& cell) {
        return cell.size() >= shortestCode && cell.front() == '0' && std::ranges::all_of(cell, isDigit);
    };
    if (std::ranges::count_if(cells, isPadded) < 2 || name.isQuantity()) {
        return false;
    }
    const auto isAlike = [length = std::ranges::find_if(cells, isPadded)->size()](const std::string& cell) {
        return cell.size() == length && std::ranges::all_of(cell, isDigit);
    };
    return 10 * std::ranges::count_if(cells, isAlike) >= 9 * std::ssize(cells);
}

bool holdsSerialNumbers(const ColumnValues& column) {
    const ColumnName& name = column.name;
    if (name.isPhrase() || !column.mostlyWhole(0, anySize)) {
        return false;
    }
    if (numbersAThing(name) || isOneOf(name.joined(), {"serial", "uid", "fid", "objectid", "pointid", "recordid"})) {
        return true;
    }
    // These may also be amounts, as NO and reynolds_number are, so they have to count up.
    constexpr double longestStep = 10;
    return (endsInNumberWord(name) || isNumberedThing(name.joined())) && !name.isQuantity() && column.rises() &&
           column.steps().median() <= longestStep;
}

bool mayCount(const ColumnValues& column, Count rows) {
    return fitsACount(column, rows) && column.distinct();
}

bool counts(const ColumnValues& column) {
    const Count size = std::ssize(column.values);
    // Measured whole numbers that are this close together would repeat.
    return mayCount(column, size) && 10 * std::ranges::count(column.sortedSteps().values, 1.0) >= 6 * size;
}

} // namespace rpd::io
