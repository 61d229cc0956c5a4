#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>

#include "apps/cli/commands.hpp"
#include "lab/sim/tally.hpp"

// What the commands that play many games share: showing how far they are, and stopping early.

namespace sortie::cli {

/// A flag that Ctrl-C and SIGTERM set from now on.
std::atomic<bool>& stop_on_signals();
Exit exit_after_signal();

/// Writes to standard error: on one line that is redrawn in a terminal, and on a new line now and
/// then in a log.
class Progress {
public:
    /// `noun` is `battle` or `run`.
    explicit Progress(std::string_view noun);

    /// So many were done before it began, and say nothing of the pace.
    void resume_at(lab::Count done) { resumed_ = done; }
    void show(const std::string& line);
    void show(lab::Count done, lab::Count all);
    /// Replaces the line with how long it all took.
    void finish(lab::Count games) const;

private:
    /// In seconds.
    double elapsed() const;
    void write(const std::string& line, bool is_last) const;

    std::string_view noun_;
    bool is_terminal_;
    lab::Count resumed_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point next_due_;
};

}  // namespace sortie::cli
