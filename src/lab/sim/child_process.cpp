#include "lab/sim/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <mutex>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sortie::lab {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t max_line_bytes = std::size_t{1} << 20U;
constexpr auto grace = 1s;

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

}  // namespace

ChildProcess::ChildProcess(const std::string& command, const std::atomic<bool>& stop)
    : stop_(stop) {
    // Another thread's child must not inherit these pipes before they are marked to close.
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    std::signal(SIGPIPE, SIG_IGN);  // A child that has gone then shows as a failed write.

    std::array<int, 4> ends{-1, -1, -1, -1};
    if (pipe(ends.data()) != 0 || pipe(&ends[2]) != 0) start_error_ = errno;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    input_ = ends[1];
    output_ = ends[2];
    fcntl(input_, F_SETFL, O_NONBLOCK);
    if (start_error_ == 0) start_error_ = spawn(id_, command, ends[0], ends[3]);
    close(ends[0]);
    close(ends[3]);
}

ChildProcess::~ChildProcess() {
    close(input_);
    close(output_);
    if (start_error_ != 0) return;
    await_exit();
    // The child is not reaped yet, so no other group can have taken its number.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

Result<std::string> ChildProcess::ask(const std::string& line, Deadline deadline) {
    if (start_error_ != 0) {
        return Error{"bot-crashed",
                     "could not be started: " + std::generic_category().message(start_error_)};
    }
    const std::string whole = line + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        if (auto error = wait_for(input_, POLLOUT, deadline)) return *error;
        const ssize_t sent = write(input_, rest.data(), rest.size());
        if (sent < 0 && !should_retry()) return crash();
        if (sent > 0) rest.remove_prefix(static_cast<std::size_t>(sent));
    }
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > max_line_bytes)
            return Error{"bot-illegal", "sent a line of over 1 MB"};
        if (auto error = wait_for(output_, POLLIN, deadline)) return *error;
        std::array<char, 16'384> bytes{};
        const ssize_t got = read(output_, bytes.data(), bytes.size());
        if (got == 0 || (got < 0 && !should_retry())) return crash();
        if (got > 0) unread_.append(bytes.data(), static_cast<std::size_t>(got));
    }
    std::string reply = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, reply.size() + 1);
    return reply;
}

std::optional<Error> ChildProcess::wait_for(int pipe, short readiness, Deadline deadline) const {
    constexpr int poll_ms = 20;
    for (pollfd watched{pipe, readiness, 0}; !stop_;) {
        if (Clock::now() > deadline) return Error{"bot-stalled", "stalled"};
        if (poll(&watched, 1, poll_ms) > 0) return std::nullopt;
    }
    return Error{"stopped", "was stopped"};
}

std::optional<std::string> ChildProcess::await_exit() const {
    for (const auto deadline = Clock::now() + grace; Clock::now() < deadline;) {
        siginfo_t ending{};
        if (waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT) != 0) break;
        if (ending.si_pid != 0) {
            return fmt::format(
                "{} {}",
                ending.si_code == CLD_EXITED ? "exited with status" : "was ended by signal",
                ending.si_status);
        }
        std::this_thread::sleep_for(2ms);
    }
    return std::nullopt;
}

Error ChildProcess::crash() const {
    return {"bot-crashed", await_exit().value_or("closed its input or output")};
}

}  // namespace sortie::lab
