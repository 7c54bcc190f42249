#pragma once

#include "core/base/progress.h"
#include "core/io/json_file.h"

#include <nlohmann/json.hpp>

#include <vector>

namespace rpd::cli {

/// A command's result, for people and for programs.
struct Report {
    /// Printed with their columns aligned. A row of one cell is a line of its own.
    std::vector<std::vector<std::string>> rows = {};
    /// What --json prints.
    Json object = Json::object();
};

/// All that a command prints. The result goes to standard output, unless a table did, and everything else to
/// standard error.
class Console {
public:
    using Work = std::function<void(const Progress&)>;

    explicit Console(bool json) : json_(json) {}

    [[nodiscard]] bool wantsJson() const { return json_; }
    void notice(std::string_view text) const;
    /// Throws InvalidInput when standard output cannot be written.
    void print(const Report& report) const;

    /// Runs `work`, showing its progress on a terminal once it has taken a while.
    void step(std::string_view title, const Work& work) const;
    /// A step that writes `file`. A signal to quit first cancels the work, so that no partial file stays behind.
    void write(const std::filesystem::path& file, const Work& work) const;

private:
    bool json_;
    mutable bool outputTaken_ = false;
};

} // namespace rpd::cli
