#include "apps/cli/progress.hpp"

#include <cmath>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include <fmt/core.h>

#include "lab/report/statistics.hpp"
#include "lab/report/tables.hpp"
#include "system/system.hpp"

namespace sortie::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

std::atomic<bool> stop_requested;
std::atomic<int> caught_signal;
std::atomic<steady_clock::time_point> caught_at;

/// A second Ctrl-C ends the program at once. An echo within a second, as `timeout` sends, does not.
void request_stop(int signal) {
    const auto now = steady_clock::now();
    if (caught_signal == 0) caught_at = now;
    caught_signal = signal;
    stop_requested = true;
    if (now - caught_at.load() > 1s) std::_Exit(128 + signal);
}

std::string rough_time(double seconds) {
    const long long whole = std::llround(std::ceil(seconds));
    if (whole < 60) return fmt::format("{} s", whole);
    if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
    return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

}  // namespace

std::atomic<bool>& stop_on_signals() {
    stop_requested = false;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, request_stop);
    return stop_requested;
}

Exit exit_after_signal() { return caught_signal == SIGINT ? Exit::interrupted : Exit::terminated; }

Progress::Progress(std::string_view noun)
    : noun_(noun),
      is_terminal_(os::is_terminal(stderr)),
      next_due_(start_ + (is_terminal_ ? 0s : 1s)) {}

void Progress::show(const std::string& line) {
    const steady_clock::time_point now = steady_clock::now();
    if (now < next_due_) return;
    next_due_ = now + (is_terminal_ ? 200ms : 10s);
    write(line, false);
}

void Progress::show(lab::Count done, lab::Count all) {
    std::string line = fmt::format("{} of {} {}s ({:.0f}%)", lab::grouped(done), lab::grouped(all),
                                   noun_, std::floor(100 * lab::share(done, all)));
    if (done > resumed_)
        line += ", " + rough_time(elapsed() * lab::share(all - done, done - resumed_)) + " left";
    show(line);
}

void Progress::finish(lab::Count games) const {
    const double seconds = elapsed();
    write(fmt::format("{} played in {:.2f} s, {:.0f} a second", lab::grouped(games), seconds,
                      static_cast<double>(games) / seconds),
          true);
}

double Progress::elapsed() const {
    return std::chrono::duration<double>(steady_clock::now() - start_).count();
}

void Progress::write(const std::string& line, bool is_last) const {
    constexpr const char* clear_line = "\r\x1b[K";
    std::cerr << (is_terminal_ ? clear_line : "") << "sortie: " << line
              << (is_last || !is_terminal_ ? "\n" : "") << std::flush;
}

}  // namespace sortie::cli
