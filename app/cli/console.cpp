#include "app/cli/console.h"

#include "core/io/standard_streams.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <format>
#include <iostream>
#include <mutex>

#include <unistd.h>

namespace rpd::cli {
namespace {

constexpr const char* eraseLine = "\r\x1b[K";

bool onTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

/// Names from a file must not steer the terminal.
std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == '\x7f'; }, ' ');
    return shown;
}

std::size_t characterCount(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](unsigned char c) { return (c & 0xC0U) != 0x80U; });
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t k = 0; k + 1 < row.size(); ++k) {
            widths[k] = std::max(widths[k], characterCount(row[k]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t k = 0; k < row.size(); ++k) {
            text += printable(row[k]);
            text.append(k + 1 < row.size() ? widths[k] - characterCount(row[k]) + 2 : 0, ' ');
        }
        text += '\n';
    }
    return text;
}

/// One line of the terminal, redrawn a few times a second and erased at the end.
class ProgressLine {
public:
    explicit ProgressLine(std::string_view title) : title_(printable(title)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { std::cerr << (shown_ ? eraseLine : ""); }

    void show(double finished) {
        const std::unique_lock lock(mutex_, std::try_to_lock);
        if (lock && Clock::now() >= next_) {
            next_ = Clock::now() + interval;
            shown_ = true;
            std::cerr << std::format("\r{} {:3.0f}%\x1b[K", title_, 100 * finished);
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{200};

    std::string title_;
    std::mutex mutex_;
    Clock::time_point next_ = Clock::now() + interval;
    bool shown_ = false;
};

/// Holds back the signals that end a program until it goes out of scope.
class DeferredQuit {
public:
    DeferredQuit() {
        for (auto& [signal, previous] : handlers_) {
            previous = std::signal(signal, [](int received) { pending_ = received; });
            // As under nohup.
            if (previous == SIG_IGN) {
                std::signal(signal, SIG_IGN);
            }
        }
    }

    DeferredQuit(const DeferredQuit&) = delete;
    DeferredQuit& operator=(const DeferredQuit&) = delete;

    ~DeferredQuit() {
        for (const auto& [signal, previous] : handlers_) {
            std::signal(signal, previous);
        }
        if (pending_ != 0) {
            std::raise(pending_);
        }
    }

    static void check() {
        if (pending_ != 0) {
            throw Cancelled();
        }
    }

private:
    static inline std::atomic<int> pending_ = 0;
    std::array<std::pair<int, void (*)(int)>, 3> handlers_{{{SIGINT, nullptr}, {SIGTERM, nullptr}, {SIGHUP, nullptr}}};
};

} // namespace

void Console::notice(std::string_view text) const {
    // A progress line may be showing.
    std::cerr << (onTerminal() ? eraseLine : "") + printable(text) + '\n';
}

void Console::print(const Report& report) const {
    std::ostream& stream = outputTaken_ ? std::cerr : std::cout;
    stream << (json_ ? jsonText(report.object) + '\n' : aligned(report.rows)) << std::flush;
    if (!stream) {
        throw InvalidInput("Cannot print the result. Check where standard output goes, and that its disk has space.");
    }
}

void Console::step(std::string_view title, const Work& work) const {
    ProgressLine line(title);
    const bool terminal = onTerminal();
    work({.report = [&](double finished) {
        DeferredQuit::check();
        if (terminal) {
            line.show(finished);
        }
    }});
}

void Console::write(const std::filesystem::path& file, const Work& work) const {
    if (isStandardStream(file)) {
        // There is no partial file to remove, and a reader that has stalled must not hold back a signal.
        outputTaken_ = true;
        work({});
        return;
    }
    const DeferredQuit deferred;
    step("Writing " + file.filename().string(), work);
}

} // namespace rpd::cli
