#pragma once

#include "core/analysis/fit_settings.h"
#include "core/io/read_points.h"

#include <CLI/App.hpp>

namespace rpd {

/// The exit status of every program.
enum ExitStatus : int { Done = 0, Failed = 1, WrongUsage = 2 };

/// Adds an option whose text goes to `parse`. An InvalidInput from that counts as wrong usage.
CLI::Option* addParsed(CLI::App& command, const std::string& name, const std::string& forms, const std::string& help,
                       const std::function<void(const std::string&)>& parse);

/// Adds an option for each of settingFields(). Parsing changes only the settings that are given; what `settings`
/// holds now is shown as the defaults. It must outlive the parsing, as must `options` below. The result will hold what
/// was given.
std::shared_ptr<const SettingTexts> addFitOptions(CLI::App& command, FitSettings& settings);

/// Adds --columns, --label and --labels.
void addInputOptions(CLI::App& command, ReadOptions& options);

/// Adds --threads, which limits the whole process for as long as `command` lives.
void addThreadsOption(CLI::App& command);

/// Parses the arguments. When the program should end there, prints the help, the version or what is wrong, and
/// returns the exit status.
[[nodiscard]] std::optional<ExitStatus> parseArguments(CLI::App& program, int argc, const char* const* argv);

} // namespace rpd
