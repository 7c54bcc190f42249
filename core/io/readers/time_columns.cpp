#include "core/io/readers/time_columns.h"

#include "core/io/text.h"

#include <array>
#include <optional>

namespace rpd::io {
namespace {

// In seconds since 1970.
constexpr double year1973 = 1e8;
constexpr double year1990 = 6.3e8;
constexpr double year2040 = 2.2e9;
constexpr double year2100 = 4.1e9;

/// The ticks in a second with which the values are Unix times between two moments; 0 if there are none.
double unixTicks(const ColumnValues& column, double earliest, double latest) {
    for (const double ticks : {1.0, 1e3, 1e6, 1e9}) {
        if (column.mostly([=](double value) { return value >= earliest * ticks && value <= latest * ticks; })) {
            return ticks;
        }
    }
    return 0;
}

/// As in 20240131, with `extra` as 10 to the power of the digits that follow the day.
bool isPackedDate(double value, double extra) {
    if (value < 1900'00'00 * extra || value >= 2101'00'00 * extra || value != std::floor(value)) {
        return false;
    }
    const auto date = static_cast<int>(value / extra);
    const int month = date / 100 % 100;
    return month >= 1 && month <= 12 && date % 100 >= 1 && date % 100 <= 31;
}

bool holdsPackedDates(const ColumnValues& column) {
    return std::ranges::any_of(std::array{1.0, 1e2, 1e4, 1e6}, [&](double extra) {
        return column.mostly([=](double value) { return isPackedDate(value, extra); });
    });
}

/// The forms that only a name can tell from a measurement.
bool fitsADate(const ColumnValues& column) {
    const auto within = [&](double least, double greatest) {
        return column.mostly([=](double value) { return value >= least && value <= greatest; });
    };
    const bool years = within(1800, 2100);
    const bool spreadsheetDays = within(10'000, 73'000);
    const bool julianDays = within(2.4e6, 2.5e6);
    const bool months = column.mostly([](double value) { return isPackedDate(100 * value + 1, 1); });
    const bool shortDates = column.mostly([](double value) { return value < 1e6 && isPackedDate(2e7 + value, 1); }) &&
                            within(1'00'00, 99'12'31);
    return years || spreadsheetDays || julianDays || months || shortDates || unixTicks(column, year1973, year2100) > 0;
}

/// Durations never come in equal steps, even when they are sorted.
bool ticksEvenly(const ColumnValues& column) {
    if (!column.rises()) {
        return false;
    }
    const ColumnValues steps = column.steps();
    return steps.mostly([usual = steps.median()](double step) { return std::abs(step - usual) <= 0.01 * usual; });
}

/// 1,500,000,000 in a column called time_ns is a second and a half.
bool namesFinerUnit(const ColumnName& name, double ticks) {
    return (ticks < 1e9 && name.has({"ns", "nanos", "nanoseconds"})) ||
           (ticks < 1e6 && name.has({"us", "µs", "micros", "microseconds"})) ||
           (ticks < 1e3 && name.has({"ms", "millis", "milliseconds"}));
}

struct CalendarPart {
    /// 0 for years, up to 5 for seconds.
    int rank;
    /// What its name has before the part's, as in pickup_month.
    std::string owner;
    /// Whether its name can mean nothing else, as hr, min and cigarettes_day can.
    bool certain;
};

std::optional<CalendarPart> calendarPart(const ColumnValues& column) {
    struct Kind {
        int rank;
        std::string_view plainNames;
        std::string_view doubtfulNames;
        double least;
        double greatest;
    };
    static constexpr auto kinds = std::to_array<Kind>({{0, "year yr yyyy", "", 1800, 2100},
                                                       {1, "quarter qtr", "", 1, 4},
                                                       {1, "month mnth", "mon mo mm", 1, 12},
                                                       {1, "weekofyear isoweek", "week", 0, 53},
                                                       {2, "day dayofmonth", "dy dd", 1, 31},
                                                       {2, "weekday dayofweek", "dow wday", 0, 7},
                                                       {2, "dayofyear doy yday", "", 0, 366},
                                                       {3, "hour hourofday", "hr hh", 0, 24},
                                                       {4, "minute", "min mm", 0, 59},
                                                       {5, "", "second sec ss", 0, 60}});
    const std::string whole = column.name.joined();
    const std::string owner = column.name.stem().joined();
    for (const Kind& kind : kinds) {
        const auto among = [](std::string_view names, std::string_view name) {
            return std::ranges::count(words(names), name) > 0;
        };
        const std::string_view last = std::string_view(whole).substr(owner.size());
        const bool certain = among(kind.plainNames, whole);
        const bool possible =
            (among(kind.plainNames, last) || among(kind.doubtfulNames, last)) && !column.name.isPhrase();
        if ((certain || possible) && column.mostlyWhole(kind.least, kind.greatest)) {
            return CalendarPart{kind.rank, certain ? "" : owner, certain};
        }
    }
    return std::nullopt;
}

} // namespace

bool holdsTimes(const ColumnValues& column) {
    const ColumnName& name = column.name;
    if (name.isQuantity()) {
        return false;
    }
    const bool stamp = name.has({"timestamp", "datetime", "stamp", "unixtime"});
    const bool date = name.has({"date", "datum", "dob"}) && !name.has({"to", "since", "until"});
    if ((stamp || date) && (fitsADate(column) || column.rises())) {
        return true;
    }
    const bool hinted = stamp || date ||
                        name.has({"time", "t", "ts", "dt", "epoch", "unix", "utc", "zeit", "day", "when", "created",
                                  "updated", "modified", "start", "end"}) ||
                        name.endsWith({"at", "on"});
    constexpr std::size_t beyondChance = 5;
    if ((hinted || column.values.size() >= beyondChance) && holdsPackedDates(column)) {
        return true;
    }
    const double ticks = hinted ? unixTicks(column, year1990, year2040) : 0;
    return (ticks > 0 && !namesFinerUnit(name, ticks)) || (name.has({"time", "zeit"}) && ticksEvenly(column));
}

bool runsLikeAClock(const ColumnValues& column) {
    constexpr std::size_t beyondChance = 10;
    if (column.values.size() < beyondChance || column.name.isQuantity()) {
        return false;
    }
    const double ticks = unixTicks(column, year1990, year2040);
    if (ticks == 0 || namesFinerUnit(column.name, ticks)) {
        return false;
    }
    // A sorted measurement of this size spreads more widely than a log does.
    constexpr double twoYears = 6.3e7;
    const ColumnValues steps = column.steps();
    const bool narrow =
        column.mostly([&, middle = column.median()](double v) { return std::abs(v - middle) <= twoYears * ticks; });
    const bool ordered = steps.mostly([](double s) { return s >= 0; }) || steps.mostly([](double s) { return s <= 0; });
    return ticksEvenly(column) || (narrow && ordered && !steps.mostly([](double step) { return step == 0; }));
}

std::vector<bool> calendarParts(std::span<const ColumnValues> columns) {
    std::vector<std::optional<CalendarPart>> parts(columns.size());
    std::ranges::transform(columns, parts.begin(), calendarPart);
    std::vector<bool> found;
    for (const auto& part : parts) {
        const auto isNeighbour = [&](const std::optional<CalendarPart>& other) {
            return part && other && other->owner == part->owner && std::abs(other->rank - part->rank) == 1;
        };
        found.push_back(part && (part->certain || std::ranges::any_of(parts, isNeighbour)));
    }
    return found;
}

} // namespace rpd::io
