#include "core/io/readers/helpers/channel.h"

#include "core/io/readers/refuse.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

namespace rpd::io {
namespace {

[[noreturn]] void refuseLost() {
    refuseDamaged("the library that reads its format gave up on it");
}

} // namespace

struct Channel::Frame {
    enum Kind : std::int64_t { Bytes, Report, Refusal };

    Kind kind = Bytes;
    std::size_t size = 0;
    double finished = 0;
};

Channel::~Channel() {
    close(socket_);
}

void Channel::write(const Frame& frame, std::string_view bytes) const {
    for (std::string_view rest : {std::string_view(reinterpret_cast<const char*>(&frame), sizeof frame), bytes}) {
        while (!rest.empty()) {
            const Count sent = ::send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
            if (sent < 0 && errno != EINTR) {
                refuseLost();
            }
            rest.remove_prefix(std::max<Count>(sent, 0));
        }
    }
}

void Channel::read(std::span<char> bytes) const {
    while (!bytes.empty()) {
        progress_.check();
        constexpr int milliseconds = 20;
        if (pollfd waiting{socket_, POLLIN, 0}; poll(&waiting, 1, milliseconds) <= 0) {
            continue;
        }
        const Count got = recv(socket_, bytes.data(), bytes.size(), 0);
        if (got <= 0) {
            refuseLost();
        }
        bytes = bytes.subspan(got);
    }
}

void Channel::send(std::string_view bytes) const {
    write({Frame::Bytes, bytes.size()}, bytes);
}

void Channel::report(double finished) const {
    write({Frame::Report, 0, finished}, {});
}

void Channel::sendRefusal(std::string_view message) const {
    write({Frame::Refusal, message.size()}, message);
}

std::string Channel::receive() const {
    Frame frame;
    const std::span frameBytes(reinterpret_cast<char*>(&frame), sizeof frame);
    for (read(frameBytes); frame.kind == Frame::Report; read(frameBytes)) {
        progress_.advance(frame.finished);
    }
    std::string bytes(frame.size, '\0');
    read(bytes);
    if (frame.kind == Frame::Refusal) {
        throw InvalidInput(bytes);
    }
    return bytes;
}

int serveParent(void (*work)(const Channel&)) noexcept {
    // A crash here is an answer, and needs no report or core dump.
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        std::signal(signal, _exit);
    }
    const Channel channel(STDIN_FILENO);
    try {
        try {
            work(channel);
        } catch (const InvalidInput& refusal) {
            channel.sendRefusal(refusal.what());
        }
    } catch (...) {
        return 1;
    }
    return 0;
}

} // namespace rpd::io
