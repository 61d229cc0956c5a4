#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include "base/columns.hpp"

// Runs the benchmarks, and then works out the ratios that docs/performance.md reports.

namespace {

/// Prints as usual, and keeps the seconds that one piece of work took: for each benchmark and
/// board, in the fastest repetition, as other work on the machine can only slow one down.
class Timings final : public benchmark::ConsoleReporter {
public:
    Timings() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) return;
            const double taken = run.real_accumulated_time / static_cast<double>(run.iterations);
            double& fastest = seconds_[run.run_name.function_name]
                                  .emplace(run.run_name.args, taken)
                                  .first->second;
            fastest = std::min(fastest, taken);
            if (run.counters.contains("speedup")) speedup = run.counters.at("speedup");
        }
        ConsoleReporter::ReportRuns(runs);
    }

    // These range over boards, and are not a number if the benchmark was filtered out.

    double median(const std::string& name) {
        const std::vector<double> all = sorted(name);
        return all.empty() ? NAN : (all[all.size() / 2] + all[(all.size() - 1) / 2]) / 2;
    }

    double slowest(const std::string& name) {
        const std::vector<double> all = sorted(name);
        return all.empty() ? NAN : all.back();
    }

    double least_ratio(const std::string& slow, const std::string& fast) {
        double least = NAN;
        for (const auto& [board, taken] : seconds_[slow]) {
            if (seconds_[fast].contains(board))
                least = std::fmin(least, taken / seconds_[fast][board]);
        }
        return least;
    }

    double speedup = NAN;

private:
    std::vector<double> sorted(const std::string& name) {
        std::vector<double> all;
        for (const auto& [board, taken] : seconds_[name]) all.push_back(taken);
        std::sort(all.begin(), all.end());
        return all;
    }

    std::map<std::string, std::map<std::string, double>> seconds_;
};

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void print_summary(Timings& timings) {
    std::vector<sortie::Row> rows{{"Figure", "Measured"}};
    const auto add = [&](const std::string& what, double value, const char* unit) {
        if (!std::isnan(value)) rows.push_back({what, fmt::format("{:.2f}{}", value, unit)});
    };
    const auto ratio = [&](const std::string& name, const std::string& baseline) {
        add(name + " over " + baseline, timings.median(name) / timings.median(baseline), "x");
    };
    ratio("copy_state", "assign_1kb");
    ratio("copy_and_apply/usual", "assign_1kb");
    ratio("plan_enemies/usual", "copy_and_apply/usual");
    ratio("enumerate", "prove/usual");
    add("the same, on the worst board", timings.least_ratio("enumerate", "prove/usual"), "x");
    add("prove/usual, median", 1e3 * timings.median("prove/usual"), " ms");
    add("prove/usual, slowest", 1e3 * timings.slowest("prove/usual"), " ms");
    add("peak memory of the whole run", peak_megabytes(), " MB");
    add("find_lossless, median", 1e3 * timings.median("find_lossless"), " ms");
    add("find_lossless, slowest", 1e3 * timings.slowest("find_lossless"), " ms");
    add("greedy_battles/usual", 1 / timings.median("greedy_battles/usual"), " a second");
    add("greedy_runs, 1,000 on two threads", timings.median("greedy_runs"), " s");
    add("two_threads", timings.speedup, "x");
    ratio("greedy_battles/ten_times", "greedy_battles/usual");
    for (const std::string work : {"copy_and_apply", "plan_enemies", "prove", "greedy_battles"}) {
        for (const char* size : {"/large", "/crowded"}) ratio(work + size, work + "/usual");
    }
    for (const std::string work :
         {"region/4m", "region/8m", "region/whole", "sight_region", "find_path"}) {
        add(work + ", median", 1e3 * timings.median(work), " ms");
        add(work + ", slowest", 1e3 * timings.slowest(work), " ms");
        if (work != "find_path") ratio(work, "find_path");
    }
    add("red_turn", 1e3 * timings.median("red_turn"), " ms");
    ratio("red_turn", "find_path");
    for (const std::string work : {"maze_turn_slice", "maze_region_slice"})
        add(work + ", slowest", 1e3 * timings.slowest(work), " ms");
    add("load_pack/convoy", 1e3 * timings.median("load_pack/convoy"), " ms");
    ratio("load_pack/ten_times", "load_pack/convoy");
    std::cout << '\n' << sortie::align_columns(rows, 2);
}

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    Timings timings;
    benchmark::RunSpecifiedBenchmarks(&timings);
    print_summary(timings);
}
