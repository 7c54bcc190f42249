#pragma once

#include "app/cli/commands.h"
#include "core/analysis/fitter.h"
#include "core/io/export_formats.h"
#include "core/io/snapshot.h"

// What more than one subcommand does.
namespace rpd::cli {

/// The file of points that a command reads.
using Input = FileSource;

/// An output that was not asked for has an empty path.
using Output = std::filesystem::path;

/// Adds FILE and the input options.
void addInput(CLI::App& command, Input& input);
/// Adds an option or a positional argument that names a file.
CLI::Option* addFile(CLI::App& command, const std::string& name, std::filesystem::path& file, const std::string& help);
/// Adds an option that names an output, whose extension must be one of the formats for `kind`.
CLI::Option* addOutput(CLI::App& command, const std::string& name, Output& file, ExportKind kind, std::string help);
void addScoresOutput(CLI::App& command, Output& file);

/// Throws InvalidInput unless the outputs that were asked for can be written and are none of the inputs.
void checkFiles(std::vector<Output> outputs, const std::vector<std::filesystem::path>& inputs);

/// Tells the user what was read and left out.
void noticeSummary(const Console& console, const Input& input, const Dataset& data);
[[nodiscard]] Dataset readQuietly(const Console& console, const Input& input);
[[nodiscard]] std::shared_ptr<const Dataset> read(const Console& console, const Input& input);
/// For a command that may copy rows afterwards.
[[nodiscard]] std::shared_ptr<const Dataset> read(const Console& console, const Snapshot& snapshot);

/// A step on the input's points. Its errors name the file.
void compute(const Console& console, std::string_view title, const Input& input, const Console::Work& work);
[[nodiscard]] Fit fit(const Console& console, const Input& input, const std::shared_ptr<const Dataset>& data,
                      const FitSettings& settings);

/// Throws InvalidInput, naming the file that the descriptor is of, when it cannot give scores.
void requireInterior(const Descriptor& descriptor, const std::filesystem::path& file);

/// To six digits, for people.
[[nodiscard]] std::string rounded(double value);
void reportWritten(Report& report, const Output& file, const std::string& content);

void saveScores(const Console& console, Report& report, const Output& file, const Dataset& data, const Scores& scores,
                double threshold);

} // namespace rpd::cli
