#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "sortie/parts/result.hpp"

namespace sortie::lab {

/// A program that is spoken to in lines, and never waited for past a deadline. It has a process
/// group of its own, which ends with this object.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// `command` is the path of a file, or else a line for `sh`. Waits end when `stop` is set.
    ChildProcess(const std::string& command, const std::atomic<bool>& stop);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Sends one line and reads one. An error's code is `bot-crashed`, `bot-stalled`,
    /// `bot-illegal` for an endless line, or `stopped`.
    Result<std::string> ask(const std::string& line, Deadline deadline);

private:
    std::optional<Error> wait_for(int pipe, short readiness, Deadline deadline) const;
    /// How it ended, if it does so within a moment.
    std::optional<std::string> await_exit() const;
    Error crash() const;

    const std::atomic<bool>& stop_;
    pid_t id_ = 0;
    int input_ = -1;
    int output_ = -1;
    int start_error_ = 0;
    std::string unread_;
};

}  // namespace sortie::lab
