#include "app/options/options.h"

#include "core/io/text.h"

#include <tbb/global_control.h>

#include <format>
#include <iostream>

namespace rpd {

CLI::Option* addParsed(CLI::App& command, const std::string& name, const std::string& forms, const std::string& help,
                       const std::function<void(const std::string&)>& parse) {
    const auto store = [name, parse](const std::string& text) {
        try {
            parse(text);
        } catch (const InvalidInput& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return command.add_option_function<std::string>(name, store, help)->option_text(forms);
}

std::shared_ptr<const SettingTexts> addFitOptions(CLI::App& command, FitSettings& settings) {
    const auto given = std::make_shared<SettingTexts>();
    const FitSettings ofAnotherGoal = withGoal(settings.goal == Goal::Clean ? Goal::Shape : Goal::Clean, settings);
    for (const SettingField& field : settingFields()) {
        const auto preset = field.format(settings);
        const bool byGoal = field.name != "goal" && preset != field.format(ofAnotherGoal);
        const std::string help =
            std::format("{}{}", field.help, preset ? " Default: " + *preset + (byGoal ? ", by the goal." : ".") : "");
        const auto parse = [&settings, &field, given](const std::string& text) {
            (*given)[std::string(field.name)] = text;
            applySettings(settings, *given);
        };
        addParsed(command, std::string(field.option), std::string(field.forms), help, parse)->group("FIT");
    }
    return given;
}

void addInputOptions(CLI::App& command, ReadOptions& options) {
    command
        .add_option("--columns", options.columns,
                    "The coordinates, by name or 0-based position. Default: every numeric column that is a "
                    "measurement.")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("a,b,c")
        ->group("INPUT");
    command
        .add_option_function<std::string>(
            "--label", [&options](const std::string& name) { options.label = name; },
            "The column or array that holds the labels.")
        ->option_text("NAME")
        ->group("INPUT");
    command
        .add_option_function<std::string>(
            "--labels", [&options](const std::string& file) { options.labelFile = file; },
            "A file with one label for each data row.")
        ->option_text("FILE")
        ->group("INPUT");
}

void addThreadsOption(CLI::App& command) {
    const auto limit = [control = std::shared_ptr<tbb::global_control>()](const std::string& text) mutable {
        constexpr int mostThreads = 4096;
        const std::int64_t threads = io::parseCount(text).value_or(0);
        if (threads < 1 || threads > mostThreads) {
            throw CLI::ValidationError("--threads", std::format("give a whole number from 1 to {}.", mostThreads));
        }
        control = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads);
    };
    command.add_option_function<std::string>("--threads", limit, "Use at most N threads. Default: all cores.")
        ->take_last()
        ->option_text("N");
}

std::optional<ExitStatus> parseArguments(CLI::App& program, int argc, const char* const* argv) {
    try {
        program.parse(argc, argv);
        return {};
    } catch (const CLI::Success& request) {
        program.exit(request);
        return Done;
    } catch (const CLI::ParseError& error) {
        std::string command = program.get_name();
        std::string own = command + ": ";
        for (const CLI::App* subcommand : program.get_subcommands()) {
            command += ' ' + subcommand->get_name();
            own = subcommand->get_name() + ": ";
        }
        // Some of CLI11's messages begin with the command's name.
        std::string_view cause = error.what();
        cause.remove_prefix(cause.starts_with(own) ? own.size() : 0);
        std::cerr << std::format("{0}: {1}\nRun \"{0} --help\" to see how it is used.\n", command, cause);
        return WrongUsage;
    }
}

} // namespace rpd
