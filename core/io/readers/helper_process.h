#pragma once

#include "core/io/readers/helpers/channel.h"

namespace rpd::io {

/// A helper program at work. Libraries that crash on some damaged files run in one, so that the user gets a message and
/// loses nothing. It is ended when this is destroyed.
class HelperProcess {
public:
    /// `program` is in the folder libexec beside the running program's own. Throws InvalidInput if it cannot start.
    HelperProcess(std::string_view program, const Progress& progress);
    ~HelperProcess();
    HelperProcess(const HelperProcess&) = delete;
    HelperProcess& operator=(const HelperProcess&) = delete;

    [[nodiscard]] const Channel& channel() const { return *channel_; }

private:
    std::unique_ptr<Channel> channel_;
    int id_ = -1;
};

} // namespace rpd::io
