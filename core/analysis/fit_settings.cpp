#include "core/analysis/fit_settings.h"

#include "core/analysis/number_text.h"
#include "core/base/errors.h"
#include "core/base/limits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

namespace rpd {
namespace {

using Text = std::optional<std::string>;

constexpr std::array<std::string_view, 3> goalNames{"shape", "clean", "rank"};
constexpr std::array<std::string_view, 3> schemeNames{"uniform", "adapted", "columnwise"};
constexpr std::array<std::string_view, 2> offsetNames{"exact", "guarded"};
constexpr std::array<std::string_view, 3> centerNames{"robust", "barycenter", "chebyshev"};
constexpr std::string_view topPrefix = "top:";
constexpr std::string_view falseAlarmsPrefix = "false-alarms:";

[[noreturn]] void refuse(std::string_view setting, std::string_view text, std::string_view range = {}) {
    const SettingField& field = settingField(setting);
    throw InvalidInput(std::format("\"{}\" is no value for {}. Use {}{}{}.", text, field.option, field.forms,
                                   range.empty() ? "" : ", with ", range));
}

template <typename Choice>
Choice parseChoice(std::string_view setting, std::span<const std::string_view> names, std::string_view text) {
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) {
        refuse(setting, text);
    }
    return static_cast<Choice>(found - names.begin());
}

void parseCount(FitSettings& settings, std::string_view text) {
    const auto m = parseNumber<int>(text);
    if (!m || *m < 1 || *m > limits::halfSpaces) {
        refuse("m", text, std::format("N a whole number from 1 to {}", limits::halfSpaces));
    }
    settings.m = m;
}

void parseDepth(FitSettings& settings, std::string_view text) {
    using enum DepthRule::Kind;
    if (text == "trim" || text == "rank" || text == "clean") {
        settings.l = {text == "trim" ? Trim : (text == "rank" ? Rank : Clean), 0};
    } else if (const auto share = parsePercentage(text); share && *share >= 0 && *share <= 1) {
        settings.l = {Share, *share};
    } else if (const auto count = parseNumber<int>(text); count && *count >= 1) {
        settings.l = {Count, static_cast<double>(*count)};
    } else {
        refuse("l", text, "N a whole number from 1 to the number of points and P from 0 to 100");
    }
}

Text formatDepth(const FitSettings& settings) {
    using enum DepthRule::Kind;
    if (settings.l.kind == Count) {
        return std::format("{:.0f}", settings.l.value);
    }
    if (settings.l.kind == Share) {
        return formatPercentage(settings.l.value);
    }
    return settings.l.kind == Trim ? "trim" : (settings.l.kind == Rank ? "rank" : "clean");
}

void parseSeed(FitSettings& settings, std::string_view text) {
    const auto seed = parseNumber<std::uint64_t>(text);
    if (!seed) {
        refuse("seed", text, "N a whole number from 0 to 2^64 − 1");
    }
    settings.seed = *seed;
}

void parseThreshold(FitSettings& settings, std::string_view text) {
    using enum ThresholdRule::Kind;
    const auto shareAfter = [text](std::string_view prefix) {
        return text.starts_with(prefix) ? parsePercentage(text.substr(prefix.size())) : std::nullopt;
    };
    if (text == "auto" || text == "boundary") {
        settings.threshold = {text == "auto" ? Automatic : Boundary, 0};
    } else if (const auto top = shareAfter(topPrefix); top && *top >= 0 && *top <= 1) {
        settings.threshold = {TopShare, *top};
    } else if (const auto rate = shareAfter(falseAlarmsPrefix); rate && *rate > 0 && *rate < 1) {
        settings.threshold = {FalseAlarms, *rate};
    } else if (const auto distance = parseNumber<double>(text);
               distance && std::isfinite(*distance) && *distance >= 0) {
        settings.threshold = {Fixed, *distance};
    } else {
        refuse("threshold", text, "S a scaling distance of 0 or more and P between 0 and 100");
    }
}

Text formatThreshold(const FitSettings& settings) {
    using enum ThresholdRule::Kind;
    const auto [kind, value] = settings.threshold;
    if (kind == Fixed) {
        return std::format("{}", value);
    }
    if (kind == TopShare || kind == FalseAlarms) {
        return std::string(kind == TopShare ? topPrefix : falseAlarmsPrefix) + formatPercentage(value);
    }
    return kind == Automatic ? "auto" : "boundary";
}

/// A backslash keeps the next character, a comma say, as a part of the name.
void parseStraighten(FitSettings& settings, std::string_view text) {
    StraightenRule rule{.automatic = text == "auto"};
    if (!rule.automatic && text != "none") {
        rule.columns.emplace_back();
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == ',') {
                rule.columns.emplace_back();
            } else {
                rule.columns.back() += text[text[i] == '\\' && i + 1 < text.size() ? ++i : i];
            }
        }
        if (std::ranges::any_of(rule.columns, &std::string::empty)) {
            refuse("straighten", text, "COLUMNS the names of coordinates with commas between them");
        }
    }
    settings.straighten = std::move(rule);
}

Text formatStraighten(const FitSettings& settings) {
    std::string text;
    for (const std::string& column : settings.straighten.columns) {
        text += text.empty() ? "" : ",";
        text += column == "auto" || column == "none" ? "\\" : "";
        for (const char letter : column) {
            text += letter == ',' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        }
    }
    return settings.straighten.automatic ? "auto" : (text.empty() ? "none" : text);
}

constexpr std::array<SettingField, 10> fields{{
    {"goal", "--goal", "shape|clean|rank",
     "The job: shape shows the data's outline, clean finds the mistakes in a table and keeps the rest, and rank orders "
     "the rows by how unusual they are. It fills in -m, -l, --directions, --offsets and --straighten.",
     [](FitSettings& settings, std::string_view text) {
         settings = withGoal(parseChoice<Goal>("goal", goalNames, text), settings);
     },
     [](const FitSettings& settings) { return Text(name(settings.goal)); }},
    {"m", "-m", "N",
     "The number of half-spaces. More of them follow the points more closely. Chosen from the dimension when not "
     "given.",
     parseCount, [](const FitSettings& settings) { return settings.m ? Text(std::to_string(*settings.m)) : Text(); }},
    {"l", "-l", "N|P%|trim|rank|clean",
     "Each half-space rests on the ℓ-th most extreme point: a count, or a share of the points. trim is the least ℓ "
     "that frees the polytope from stray points; rank is a fifth of the points, and clean 3%.",
     parseDepth, formatDepth},
    {"seed", "--seed", "N", "Fixes the random directions. The same seed gives the same polytope.", parseSeed,
     [](const FitSettings& settings) { return Text(std::to_string(settings.seed)); }},
    {"directions", "--directions", "uniform|adapted|columnwise",
     "uniform directions are independent and uniform on the sphere, as published. adapted ones are spread evenly "
     "around the shape of the data, and don't depend on column units. columnwise ones add each column, and what "
     "the other columns leave unexplained of it.",
     [](FitSettings& settings, std::string_view text) {
         settings.directions = parseChoice<DirectionScheme>("directions", schemeNames, text);
     },
     [](const FitSettings& settings) { return Text(name(settings.directions)); }},
    {"offsets", "--offsets", "exact|guarded",
     "An exact half-space rests on its ℓ-th point, as published. A guarded one passes over rows with far values, such "
     "as fill values, and keeps its distance from the centre where many rows are tied.",
     [](FitSettings& settings, std::string_view text) {
         settings.offsets = parseChoice<OffsetKind>("offsets", offsetNames, text);
     },
     [](const FitSettings& settings) { return Text(name(settings.offsets)); }},
    {"straighten", "--straighten", "auto|none|COLUMNS",
     "The columns to put on a scale that makes them about Gaussian, such as a logarithm, so that a long tail is not "
     "taken for outliers. auto takes those of a table that need it.",
     parseStraighten, formatStraighten},
    {"center", "--center", "robust|barycenter|chebyshev",
     "The point about which the polytope is scaled: a robust mean of the points, the mean of the polytope's vertices, "
     "or the centre of its largest inscribed ball.",
     [](FitSettings& settings, std::string_view text) {
         settings.center = parseChoice<CenterKind>("center", centerNames, text);
     },
     [](const FitSettings& settings) { return Text(name(settings.center)); }},
    {"threshold", "--threshold", "auto|boundary|S|top:P%|false-alarms:P%",
     "The scaling distance above which a point is an outlier: beyond a gap in the distances or very far, the "
     "polytope's "
     "boundary, a distance S, the top P% of the points, or a false-alarm rate calibrated on held-out points.",
     parseThreshold, formatThreshold},
    {"class", "--class", "NAME", "Fit to the rows with this label only. Every row is still scored.",
     [](FitSettings& settings, std::string_view text) { settings.normalClass = std::string(text); },
     [](const FitSettings& settings) { return settings.normalClass; }},
}};

} // namespace

std::span<const SettingField> settingFields() {
    return fields;
}

const SettingField& settingField(std::string_view name) {
    return fields.at(std::ranges::find(fields, name, &SettingField::name) - fields.begin());
}

FitSettings withGoal(Goal goal, FitSettings settings) {
    using enum DepthRule::Kind;
    settings.goal = goal;
    settings.m.reset();
    settings.l = {goal == Goal::Shape ? Trim : (goal == Goal::Clean ? Clean : Rank), 0};
    settings.directions = goal == Goal::Clean ? DirectionScheme::Columnwise : DirectionScheme::Adapted;
    settings.offsets = goal == Goal::Shape ? OffsetKind::Exact : OffsetKind::Guarded;
    settings.straighten = {.automatic = goal == Goal::Clean};
    return settings;
}

void applySettings(FitSettings& settings, const SettingTexts& given) {
    const auto textOf = [&](std::string_view key) {
        const auto found = given.find(key);
        return found == given.end() ? std::string_view() : std::string_view(found->second);
    };
    const bool published = given.contains("directions") ? textOf("directions") == "uniform"
                                                        : settings.directions == DirectionScheme::Uniform;
    if (!given.contains("goal")) {
        const std::optional<int> m = settings.m;
        if (!published && (textOf("l") == "trim" || textOf("l") == "rank")) {
            settings = withGoal(textOf("l") == "trim" ? Goal::Shape : Goal::Rank, settings);
        } else if (published && given.contains("directions")) {
            settings = settings.goal == Goal::Clean ? withGoal(Goal::Rank, settings) : settings;
            settings.offsets = OffsetKind::Exact;
        }
        settings.m = m;
    }
    for (const SettingField& field : fields) {
        if (given.contains(field.name)) {
            field.parse(settings, textOf(field.name));
        }
    }
}

std::string_view name(Goal goal) {
    return goalNames.at(static_cast<std::size_t>(goal));
}

std::string_view name(OffsetKind offsets) {
    return offsetNames.at(static_cast<std::size_t>(offsets));
}

std::string_view name(DirectionScheme scheme) {
    return schemeNames.at(static_cast<std::size_t>(scheme));
}

std::string_view name(CenterKind center) {
    return centerNames.at(static_cast<std::size_t>(center));
}

} // namespace rpd
