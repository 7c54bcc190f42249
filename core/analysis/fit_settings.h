#pragma once

#include "core/descriptor/options.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rpd {

/// The job that a fit is for: to see the data's outline, to find its mistakes, or to order its rows by how unusual
/// they are. It only stands for other settings.
enum class Goal { Shape, Clean, Rank };

/// How ℓ is chosen.
struct DepthRule {
    enum class Kind { Count, Share, Trim, Rank, Clean };
    Kind kind = Kind::Trim;
    /// ℓ itself for Count; for Share, a share of the training points from 0 to 1.
    double value = 0;

    bool operator==(const DepthRule&) const = default;
};

/// How the scaling distance above which a point is an outlier is chosen.
struct ThresholdRule {
    enum class Kind { Automatic, Boundary, Fixed, TopShare, FalseAlarms };
    Kind kind = Kind::Automatic;
    /// The distance itself for Fixed; a share from 0 to 1 for TopShare and FalseAlarms.
    double value = 0;

    bool operator==(const ThresholdRule&) const = default;
};

/// Which columns are straightened.
struct StraightenRule {
    /// Those of a table that are skewed or have unusual tails.
    bool automatic = false;
    /// Otherwise these, by name.
    std::vector<std::string> columns = {};

    bool operator==(const StraightenRule&) const = default;
};

/// What a user asks of a fit. The defaults are those of the goal `shape`.
struct FitSettings {
    /// The goal that was last chosen. The settings that it filled in may have been changed since.
    Goal goal = Goal::Shape;
    /// Chosen from the dimension when not given.
    std::optional<int> m = {};
    DepthRule l = {};
    std::uint64_t seed = 0;
    DirectionScheme directions = DirectionScheme::Adapted;
    CenterKind center = CenterKind::Robust;
    ThresholdRule threshold = {};
    /// Fit to the rows with this label only.
    std::optional<std::string> normalClass = {};
    StraightenRule straighten = {};
    /// Guarded offsets also pass over the rows with far values.
    OffsetKind offsets = OffsetKind::Exact;

    bool operator==(const FitSettings&) const = default;
};

/// With m, ℓ, the directions, the offsets and the straightening that the goal stands for.
[[nodiscard]] FitSettings withGoal(Goal goal, FitSettings settings = {});

/// One setting as text. Command-line options, tooltips, the model file and the session file all come from these.
struct SettingField {
    /// The key in files, such as "m" or "seed".
    std::string_view name;
    /// The command-line option, such as "-m" or "--seed".
    std::string_view option;
    /// The forms that a value takes, such as "N|P%|trim|rank". For a choice, its words in the order of the enum.
    std::string_view forms;
    /// What it means, in a sentence or two.
    std::string_view help;
    /// Throws InvalidInput, naming the forms, when the text is none of them.
    void (*parse)(FitSettings&, std::string_view);
    /// Text that `parse` reads back exactly; nothing for a setting that is not given.
    std::optional<std::string> (*format)(const FitSettings&);
};

[[nodiscard]] std::span<const SettingField> settingFields();
/// The field of that name, which must exist.
[[nodiscard]] const SettingField& settingField(std::string_view name);

/// The settings that a user or a file gave, by their keys.
using SettingTexts = std::map<std::string, std::string, std::less<>>;

/// The goal goes first, so that the others override it. Without one, `trim` or `rank` as ℓ stands for its goal, and
/// uniform directions for the published method. Throws InvalidInput.
void applySettings(FitSettings& settings, const SettingTexts& given);

[[nodiscard]] std::string_view name(Goal goal);
[[nodiscard]] std::string_view name(OffsetKind offsets);
[[nodiscard]] std::string_view name(DirectionScheme scheme);
[[nodiscard]] std::string_view name(CenterKind center);

} // namespace rpd
