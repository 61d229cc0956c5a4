#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace sortie::cli {

/// Shows on standard error how far a simulation has come: on one line that is redrawn in a
/// terminal, and on a new line now and then in a log.
class Progress {
public:
    /// `noun` is `battle` or `run`.
    explicit Progress(std::string_view noun);

    void show(std::uint64_t done, std::uint64_t all);
    /// Replaces the line with how long it all took.
    void finish(std::uint64_t games);

private:
    using Clock = std::chrono::steady_clock;

    void write(const std::string& line, bool is_last) const;

    std::string_view noun_;
    bool is_terminal_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_due_ = start_;
};

}  // namespace sortie::cli
