#include <benchmark/benchmark.h>

#include "boards.hpp"
#include "lab/sim/simulation.hpp"

namespace sortie::bench {
namespace {

/// All that `sortie sim` does for a battle, invariants and counting included.
void greedy_battles(benchmark::State& timer, Family family, unsigned threads, lab::Count battles) {
    lab::Experiment experiment;
    lab::Study& study = experiment.study;
    study.battles = battles;
    auto& grounds = study.variants.emplace_back().encounters;
    auto& encounters =
        std::get<lab::Scenarios<grid::Rules>>(experiment.scenarios).all.emplace_back();
    for (const Board& board : boards(family)) {
        encounters.push_back(board.scenario);
        grounds.push_back(lab::ground_of(board.scenario.setup));
    }
    std::atomic<bool> stop = false;
    while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(battles))) {
        if (lab::simulate(experiment, {{}, threads, stop}).invariant_failures() > 0)
            timer.SkipWithError("an invariant broke");
    }
}

void by_the_clock(benchmark::internal::Benchmark* runs) {
    runs->UseRealTime()->Unit(benchmark::kMicrosecond)->MinTime(0.001)->Repetitions(5);
}

BENCHMARK_CAPTURE(greedy_battles, usual, Family::usual, 1, 3'000)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, two_threads, Family::usual, 2, 3'000)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, ten_times, Family::usual, 1, 30'000)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, large, Family::large, 1, 1'000)->Apply(by_the_clock);
BENCHMARK_CAPTURE(greedy_battles, crowded, Family::crowded, 1, 200)->Apply(by_the_clock);

}  // namespace
}  // namespace sortie::bench
