#include <algorithm>
#include <ctime>
#include <iostream>

#include <SDL.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "apps/game/gallery/scenes.hpp"
#include "base/columns.hpp"

// The figures for the window in docs/performance.md. All times are in milliseconds.

namespace {

using namespace sortie;
using platform::Window;

double milliseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

template <class Work>
double time_of(clockid_t clock, Work work) {
    const double start = milliseconds(clock);
    work();
    return milliseconds(clock) - start;
}

/// The value that this share of them are at or under.
double quantile(std::vector<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

class Figures {
public:
    void add(const std::string& what, double value, const char* unit) {
        rows_.push_back({what, fmt::format("{:.2f}{}", value, unit)});
    }
    void print() const { std::cout << align_columns(rows_, 2); }

private:
    std::vector<Row> rows_{{"Figure", "Measured"}};
};

/// As a child process: shows the title screen, or only an empty window, and stops dead.
[[noreturn]] void show_first_frame(bool is_bare) {
    const auto window = Window::open("Sortie", "title/icon");
    if (is_bare) {
        (*window)->begin_frame();
    } else {
        const App app(**window, shipped_packs(), {}, TitleStart{});
        app.draw((*window)->begin_frame());
    }
    (*window)->show_frame();
    _exit(0);
}

void measure_launch(Figures& report, char* program) {
    const auto launch = [&](std::string mode) {
        std::array<char*, 3> arguments{program, mode.data(), nullptr};
        return time_of(CLOCK_MONOTONIC, [&] {
            pid_t child = 0;
            posix_spawn(&child, program, nullptr, nullptr, arguments.data(), environ);
            waitpid(child, nullptr, 0);
        });
    };
    std::vector<double> whole;
    std::vector<double> bare;
    for (int i = 0; i < 7; ++i) {
        whole.push_back(launch("title"));
        bare.push_back(launch("bare"));
    }
    report.add("launch to the title screen", quantile(whole, 0.5), " ms");
    report.add("  over an empty window", quantile(whole, 0.5) / quantile(bare, 0.5), "x");
}

/// Our own part ends when every draw call is queued. The rest is the renderer's.
class FrameTimer {
public:
    explicit FrameTimer(Window& window) : window_(window) {}

    void time(App& app, const std::function<void()>& input = {}) {
        own.push_back(time_of(CLOCK_THREAD_CPUTIME_ID, [&] {
            app.advance(1.0F / 60);
            if (input) input();
            app.draw(window_.begin_frame());
        }));
        rest.push_back(time_of(CLOCK_PROCESS_CPUTIME_ID, [&] { window_.show_frame(); }));
    }

    std::vector<double> own;
    std::vector<double> rest;

private:
    Window& window_;
};

void measure_screens(Figures& report, Window& window) {
    std::vector<double> medians;
    std::vector<double> firsts;
    std::vector<double> shares;
    std::string_view slowest;
    for (const Scene& scene : all_scenes()) {
        App app(window, shipped_packs(), {}, TitleStart{});
        ScriptedPlayer(app).settle();
        scene.reach(ScriptedPlayer(app));
        FrameTimer timer(window);
        for (int i = 0; i < 15; ++i) timer.time(app);
        firsts.push_back(timer.own.front());
        medians.push_back(quantile(timer.own, 0.5));
        shares.push_back(medians.back() / quantile(timer.rest, 0.5));
        if (medians.back() == quantile(medians, 1)) slowest = scene.name;
    }
    report.add("a frame, on the median screen", quantile(medians, 0.5), " ms");
    report.add("  over the renderer's part", quantile(shares, 0.5), "x");
    report.add(fmt::format("a frame, on the slowest ({})", slowest), quantile(medians, 1), " ms");
    report.add("a screen's first frame, median", quantile(firsts, 0.5), " ms");
    report.add("a screen's first frame, slowest", quantile(firsts, 1), " ms");
}

void measure_battle(Figures& report, Window& window) {
    App app(window, shipped_packs(), {}, TitleStart{});
    const ScriptedPlayer player(app);
    player.settle();
    const auto add = [&](const std::string& what, const FrameTimer& timer) {
        report.add(what + ", median", quantile(timer.own, 0.5), " ms");
        report.add(what + ", 95th percentile", quantile(timer.own, 0.95), " ms");
    };
    for (const char* name : {"Broken Span", "d2"}) player.click(name);
    FrameTimer pointing(window);
    for (const Spot& spot : app.top().spots())
        pointing.time(app, [&] { player.point_at(spot.area.centre()); });
    add("a frame with a new preview", pointing);

    player.settle();
    player.press(Command::hint);
    FrameTimer thinking(window);
    while (app.top().is_busy()) thinking.time(app);
    add("a frame while a hint searches", thinking);

    for (int i = 0; i < 2; ++i) player.press(Command::end_turn);
    FrameTimer playing(window);
    while (app.top().is_busy()) playing.time(app);
    add("a frame of the enemy's turn", playing);
}

/// The share of one core that the real main loop takes, with its music playing.
double load_of(Window& window, App& app) {
    window.wait(false);
    const double start = milliseconds(CLOCK_MONOTONIC);
    const double used = time_of(CLOCK_PROCESS_CPUTIME_ID, [&] {
        while (milliseconds(CLOCK_MONOTONIC) < start + 4'000)
            app.frame(window.wait(app.is_at_rest()));
    });
    return 100 * used / (milliseconds(CLOCK_MONOTONIC) - start);
}

void measure_rest(Figures& report, Window& window) {
    App app(window, shipped_packs(), {}, TitleStart{});
    const ScriptedPlayer player(app);
    player.settle();
    player.click("Dry Gulch");
    const double awake = load_of(window, app);
    player.wait(15);
    const double at_rest = load_of(window, app);
    report.add("at rest, of one core", at_rest, "%");
    report.add("  awake over that", awake / at_rest, "x");
    SDL_HideWindow(SDL_GetWindowFromID(1));
    player.settle();
    report.add("hidden, of one core", load_of(window, app), "%");
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) show_first_frame(std::string_view(argv[1]) == "bare");
    Figures report;
    measure_launch(report, argv[0]);

    const auto opened = Window::open("Sortie", "title/icon");
    if (!opened) {
        std::cerr << opened.error().message << '\n';
        return 1;
    }
    Window& window = **opened;
    SDL_SetWindowSize(SDL_GetWindowFromID(1), 1920, 1080);
    while (window.poll()) window.wait(false);
    window.begin_frame();
    window.show_frame();
    const double bare = peak_megabytes();
    measure_screens(report, window);
    measure_battle(report, window);
    measure_rest(report, window);
    report.add("peak memory, through every screen", peak_megabytes(), " MB");
    report.add("  of an empty window", bare, " MB");
    report.print();
}
