#include <algorithm>

#include <benchmark/benchmark.h>

#include "boards.hpp"
#include "lab/ruleset_lab.hpp"
#include "lab/sim/simulation.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "stopwatch.hpp"

namespace sortie::bench {
namespace {

lab::Experiment experiment_on(Family family, lab::Count battles) {
    lab::Experiment experiment;
    lab::Study& study = experiment.study;
    study.battles = battles;
    lab::Variant& variant = study.variants.emplace_back();
    auto& games = experiment.games.emplace_back();
    for (const Board& board : boards(family)) {
        grid::GridPack pack;
        pack.content = board.scenario.content;
        pack.encounters = {board.scenario.setup};
        games.push_back(lab::RulesetLab::named("grid").add_encounter(pack, 0, variant));
    }
    return experiment;
}

/// All that `sortie sim` does for its battles, invariants and counting included.
void play(benchmark::State& timer, const lab::Experiment& experiment, unsigned threads) {
    std::atomic<bool> stop = false;
    if (lab::simulate(experiment, {{}, threads, stop}).invariant_failures() > 0)
        timer.SkipWithError("an invariant broke");
}

void greedy_battles(benchmark::State& timer, Family family, lab::Count battles) {
    const lab::Experiment experiment = experiment_on(family, battles);
    while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(battles)))
        play(timer, experiment, 1);
}

/// The median over back-to-back pairs. Best times would mislead, as one core is more often
/// undisturbed than two are at once.
void two_threads(benchmark::State& timer) {
    const lab::Experiment experiment = experiment_on(Family::usual, 1'000);
    std::vector<double> speedups;
    for ([[maybe_unused]] auto lap : timer) {
        const Seconds alone = time_of([&] { play(timer, experiment, 1); });
        speedups.push_back(alone / time_of([&] { play(timer, experiment, 2); }));
    }
    std::sort(speedups.begin(), speedups.end());
    timer.counters["speedup"] = speedups[speedups.size() / 2];
}

/// Whole runs of the shipped game, shopping included.
void greedy_runs(benchmark::State& timer) {
    lab::ExperimentRequest request;
    request.pack = "convoy";
    request.battles = 1'000;
    request.runs.emplace();
    const auto experiment = lab::prepare(request);
    for ([[maybe_unused]] auto lap : timer) play(timer, *experiment, 2);
}

void by_the_clock(benchmark::internal::Benchmark* runs) {
    runs->UseRealTime()->Unit(benchmark::kMicrosecond)->MinTime(0.001)->Repetitions(10);
}

BENCHMARK_CAPTURE(greedy_battles, usual, Family::usual, 1'000)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, ten_times, Family::usual, 10'000)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, large, Family::large, 500)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, crowded, Family::crowded, 200)->Apply(by_the_clock);
BENCHMARK(greedy_runs)->Iterations(1)->Repetitions(3)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(two_threads)->Iterations(41)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sortie::bench
