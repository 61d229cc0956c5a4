#include "lab/sim/child_process.hpp"

namespace sortie::lab {

Result<std::string> ChildProcess::ask(const std::string& line, Deadline deadline) {
    constexpr std::size_t max_line_bytes = std::size_t{1} << 20U;
    if (const std::error_code error = child_.start_error())
        return Error{"bot-crashed", "could not be started: " + error.message()};
    const std::string whole = line + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        if (auto error = reason_to_give_up(deadline)) return *error;
        if (!child_.send(rest)) return crash();
    }
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > max_line_bytes)
            return Error{"bot-illegal", "sent a line of over 1 MB"};
        if (auto error = reason_to_give_up(deadline)) return *error;
        if (!child_.receive(unread_)) return crash();
    }
    std::string reply = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, reply.size() + 1);
    return reply;
}

std::optional<Error> ChildProcess::reason_to_give_up(Deadline deadline) const {
    if (stop_) return Error{"stopped", "was stopped"};
    if (std::chrono::steady_clock::now() > deadline) return Error{"bot-stalled", "stalled"};
    return std::nullopt;
}

Error ChildProcess::crash() const {
    return {"bot-crashed", child_.await_exit().value_or("closed its input or output")};
}

}  // namespace sortie::lab
