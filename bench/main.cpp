#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "formats/columns.hpp"

// Runs the benchmarks, and then works out the ratios that docs/performance.md reports.

namespace {

/// Prints as usual, and keeps the seconds that each run took for one piece of work.
class Timings final : public benchmark::ConsoleReporter {
public:
    Timings() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) return;
            seconds_[run.run_name.function_name].push_back(run.real_accumulated_time /
                                                           static_cast<double>(run.iterations));
            if (run.run_name.function_name == "prove/usual" && run.counters.contains("peak_mb"))
                solver_megabytes = run.counters.at("peak_mb");
        }
        ConsoleReporter::ReportRuns(runs);
    }

    // Each of these is not a number if the benchmark was filtered out.

    /// Of its repetitions, as other work on the machine can only slow one down.
    double fastest(const std::string& name) {
        const std::vector<double>& all = seconds_[name];
        return all.empty() ? NAN : *std::min_element(all.begin(), all.end());
    }

    /// Of its boards.
    double median(const std::string& name) {
        std::vector<double> all = seconds_[name];
        std::sort(all.begin(), all.end());
        return all.empty() ? NAN : (all[all.size() / 2] + all[(all.size() - 1) / 2]) / 2;
    }

    double slowest(const std::string& name) {
        const std::vector<double>& all = seconds_[name];
        return all.empty() ? NAN : *std::max_element(all.begin(), all.end());
    }

    /// Board for board.
    double least_ratio(const std::string& slow, const std::string& fast) {
        double least = NAN;
        for (std::size_t i = 0; i < std::min(seconds_[slow].size(), seconds_[fast].size()); ++i)
            least = std::fmin(least, seconds_[slow][i] / seconds_[fast][i]);
        return least;
    }

    double solver_megabytes = NAN;

private:
    std::map<std::string, std::vector<double>> seconds_;
};

void print_summary(Timings& timings) {
    std::vector<sortie::formats::Row> rows{{"Figure", "Target", "Measured"}};
    const auto add = [&](const std::string& what, const char* target, double value,
                         const char* unit) {
        if (!std::isnan(value))
            rows.push_back({what, target, fmt::format("{:.2f}{}", value, unit)});
    };
    const auto ratio = [&](const std::string& name, const std::string& baseline,
                           const char* target) {
        const auto time = baseline.starts_with("prove") ? &Timings::median : &Timings::fastest;
        add(name + " over " + baseline, target, (timings.*time)(name) / (timings.*time)(baseline),
            "x");
    };
    ratio("copy_state", "assign_1kb", "at most 1.5x");
    ratio("copy_and_apply/usual", "assign_1kb", "at most 8x");
    ratio("plan_enemies/usual", "copy_and_apply/usual", "at most 400x");
    ratio("enumerate", "prove/usual", "at least 30x");
    add("the same, on the worst board", "at least 30x",
        timings.least_ratio("enumerate", "prove/usual"), "x");
    add("prove/usual, median", "16 ms", 1e3 * timings.median("prove/usual"), " ms");
    add("prove/usual, slowest", "3,000 ms", 1e3 * timings.slowest("prove/usual"), " ms");
    add("prove/usual, the process's peak", "128 MB", timings.solver_megabytes, " MB");
    add("find_lossless, median", "", 1e3 * timings.median("find_lossless"), " ms");
    add("find_lossless, slowest", "", 1e3 * timings.slowest("find_lossless"), " ms");
    add("greedy_battles/usual", "500 a second", 1 / timings.fastest("greedy_battles/usual"),
        " a second");
    ratio("greedy_battles/usual", "greedy_battles/two_threads", "at least 1.8x");
    ratio("greedy_battles/ten_times", "greedy_battles/usual", "");
    for (const std::string work : {"copy_and_apply", "plan_enemies", "prove", "greedy_battles"}) {
        for (const char* size : {"/large", "/crowded"}) ratio(work + size, work + "/usual", "");
    }
    std::cout << '\n' << sortie::formats::align_columns(rows, 2);
}

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    Timings timings;
    benchmark::RunSpecifiedBenchmarks(&timings);
    print_summary(timings);
}
