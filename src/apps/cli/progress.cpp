#include "apps/cli/progress.hpp"

#include <cmath>
#include <iostream>

#include <fmt/core.h>
#include <unistd.h>

#include "lab/report/statistics.hpp"
#include "lab/report/tables.hpp"

namespace sortie::cli {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

std::string rough_time(double seconds) {
    const long long whole = std::llround(std::ceil(seconds));
    if (whole < 60) return fmt::format("{} s", whole);
    if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
    return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

}  // namespace

Progress::Progress(std::string_view noun) : noun_(noun), is_terminal_(isatty(STDERR_FILENO) == 1) {
    if (!is_terminal_) next_due_ += 1s;
}

void Progress::show(std::uint64_t done, std::uint64_t all) {
    const Clock::time_point now = Clock::now();
    if (now < next_due_) return;
    next_due_ = now + (is_terminal_ ? 200ms : 10s);
    std::string line = fmt::format("{} of {} {}s ({:.0f}%)", lab::grouped(done), lab::grouped(all),
                                   noun_, std::floor(100 * lab::share(done, all)));
    if (done > 0)
        line += ", " + rough_time(Seconds(now - start_).count() * lab::share(all - done, done)) +
                " left";
    write(line, false);
}

void Progress::finish(std::uint64_t games) {
    const double seconds = Seconds(Clock::now() - start_).count();
    write(fmt::format("{} played in {:.2f} s, {:.0f} a second", lab::grouped(games), seconds,
                      static_cast<double>(games) / seconds),
          true);
}

void Progress::write(const std::string& line, bool is_last) const {
    constexpr const char* clear_line = "\r\x1b[K";
    std::cerr << (is_terminal_ ? clear_line : "") << "sortie: " << line
              << (is_last || !is_terminal_ ? "\n" : "") << std::flush;
}

}  // namespace sortie::cli
