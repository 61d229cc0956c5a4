#include "system/child.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sortie::os {
namespace {

/// The number of the error, or 0.
int spawn(pid_t& id, const std::string& command, int input, int output) {
    std::error_code ignored;
    const bool is_file = std::filesystem::is_regular_file(command, ignored);
    std::array<std::string, 4> words{"sh", "-c", is_file ? "exec \"$0\"" : command,
                                     is_file ? std::filesystem::absolute(command).string() : "sh"};
    const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                         words[3].data(), nullptr};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    const int error = posix_spawn(&id, "/bin/sh", &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

bool should_retry() { return errno == EAGAIN || errno == EINTR; }

bool becomes_ready(int pipe, short readiness) {
    pollfd watched{pipe, readiness, 0};
    return poll(&watched, 1, 20) > 0;
}

}  // namespace

struct Child::Handles {
    pid_t id = 0;  ///< Of its process group too.
    int input = -1;
    int output = -1;
};

Child::Child(const std::string& command) : handles_(std::make_unique<Handles>()) {
    // Another thread's child must not inherit these pipes before they are marked to close.
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    std::signal(SIGPIPE, SIG_IGN);  // A child that has gone then shows as a failed write.

    std::array<int, 4> ends{-1, -1, -1, -1};
    int error = pipe(ends.data()) != 0 || pipe(&ends[2]) != 0 ? errno : 0;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    *handles_ = {0, ends[1], ends[2]};
    fcntl(handles_->input, F_SETFL, O_NONBLOCK);
    if (error == 0) error = spawn(handles_->id, command, ends[0], ends[3]);
    start_error_ = {error, std::generic_category()};
    close(ends[0]);
    close(ends[3]);
}

Child::~Child() {
    close(handles_->input);
    close(handles_->output);
    if (start_error_) return;
    await_exit();
    // The child is not reaped yet, so no other group can have taken its number.
    kill(-handles_->id, SIGKILL);
    kill(handles_->id, SIGKILL);
    waitpid(handles_->id, nullptr, 0);
}

bool Child::send(std::string_view& bytes) {
    if (!becomes_ready(handles_->input, POLLOUT)) return true;
    const ssize_t sent = write(handles_->input, bytes.data(), bytes.size());
    if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
    return sent >= 0 || should_retry();
}

bool Child::receive(std::string& bytes) {
    if (!becomes_ready(handles_->output, POLLIN)) return true;
    std::array<char, 16'384> block{};
    const ssize_t got = read(handles_->output, block.data(), block.size());
    if (got > 0) bytes.append(block.data(), static_cast<std::size_t>(got));
    return got > 0 || (got < 0 && should_retry());
}

std::optional<std::string> Child::await_exit() const {
    using Clock = std::chrono::steady_clock;
    const auto id = static_cast<id_t>(handles_->id);
    for (const auto deadline = Clock::now() + std::chrono::seconds(1); Clock::now() < deadline;) {
        siginfo_t ending{};
        if (waitid(P_PID, id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0) break;
        if (ending.si_pid != 0) {
            return fmt::format(
                "{} {}",
                ending.si_code == CLD_EXITED ? "exited with status" : "was ended by signal",
                ending.si_status);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return std::nullopt;
}

}  // namespace sortie::os
