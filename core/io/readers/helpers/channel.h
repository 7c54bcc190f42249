#pragma once

#include "core/io/readers/byte_source.h"

namespace rpd::io {

/// One end of the connection between a process and its helper.
class Channel {
public:
    explicit Channel(int socket, Progress progress = {}) : socket_(socket), progress_(std::move(progress)) {}
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void send(std::string_view bytes) const;
    /// Tells the other end how far the work is.
    void report(double finished) const;
    /// Makes the other end's `receive` throw InvalidInput.
    void sendRefusal(std::string_view message) const;
    /// Waits for what the other end sends next. Throws InvalidInput if it refuses or is gone, and Cancelled.
    [[nodiscard]] std::string receive() const;

    template <class Value>
    void sendValue(const Value& value) const {
        send({reinterpret_cast<const char*>(&value), sizeof value});
    }

    template <class Value>
    [[nodiscard]] Value receiveValue() const {
        Value value;
        receive().copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }

private:
    struct Frame;
    void write(const Frame& frame, std::string_view bytes) const;
    void read(std::span<char> bytes) const;

    int socket_;
    Progress progress_;
};

/// The whole of a helper program: it does `work` on the channel to its parent. Returns the exit status.
[[nodiscard]] int serveParent(void (*work)(const Channel&)) noexcept;

} // namespace rpd::io
