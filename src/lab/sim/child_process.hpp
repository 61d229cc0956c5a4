#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "sortie/parts/result.hpp"
#include "system/child.hpp"

namespace sortie::lab {

/// A program that is spoken to in lines, and never waited for past a deadline.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Waits end when `stop` is set.
    ChildProcess(const std::string& command, const std::atomic<bool>& stop)
        : stop_(stop), child_(command) {}

    /// Sends one line and reads one. An error's code is `bot-crashed`, `bot-stalled`,
    /// `bot-illegal` for an endless line, or `stopped`.
    Result<std::string> ask(const std::string& line, Deadline deadline);

private:
    std::optional<Error> reason_to_give_up(Deadline deadline) const;
    Error crash() const;

    const std::atomic<bool>& stop_;
    os::Child child_;
    std::string unread_;
};

}  // namespace sortie::lab
