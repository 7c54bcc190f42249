#include "core/io/readers/helper_process.h"

#include "core/io/readers/refuse.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace rpd::io {
namespace {

[[noreturn]] void refuseStart(const std::string& path, int error) {
    refuse("its reader {} cannot be started ({}). {}", path, std::generic_category().message(error),
           error == ENOENT || error == EACCES ? "Install RPD Explorer again." : "Close other programs, and try again.");
}

} // namespace

HelperProcess::HelperProcess(std::string_view program, const Progress& progress) {
    std::string path = (boost::dll::program_location().parent_path().parent_path() / "libexec" / program).string();
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        refuseStart(path, errno);
    }
    // Closed here once the helper has it, or the helper's death would go unnoticed.
    const Channel helperEnd(ends[1]);
    channel_ = std::make_unique<Channel>(ends[0], progress);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const std::array<char*, 2> arguments{path.data(), nullptr};
    const int error = posix_spawn(&id_, path.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        refuseStart(path, error);
    }
}

HelperProcess::~HelperProcess() {
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace rpd::io
