#include <algorithm>

#include <benchmark/benchmark.h>

#include "boards.hpp"
#include "reference/enumeration.hpp"
#include "rulesets/grid/ai/solver.hpp"
#include "stopwatch.hpp"

namespace sortie::bench {
namespace {

const Board& board_of(const benchmark::State& timer, Family family) {
    return boards(family)[static_cast<std::size_t>(timer.range(0))];
}

/// The fastest of as many tries as fill a second, as other work can only slow one down.
template <class Work>
void time_fastest(benchmark::State& timer, Work work) {
    for ([[maybe_unused]] auto lap : timer) {
        Seconds fastest = Seconds::max();
        for (Seconds spent{}; spent < Seconds(1);) {
            const Seconds taken = time_of(work);
            fastest = std::min(fastest, taken);
            spent += taken;
        }
        timer.SetIterationTime(fastest.count());
    }
}

void prove(benchmark::State& timer, Family family) {
    const Board& board = board_of(timer, family);
    Solution<grid::Action> solution;
    time_fastest(timer, [&] { solution = solve(board.scenario, board.state); });
    timer.counters["proven"] = solution.proven ? 1 : 0;
    timer.counters["nodes"] = static_cast<double>(solution.nodes);
}

void find_lossless(benchmark::State& timer) {
    const Board& board = board_of(timer, Family::usual);
    time_fastest(timer, [&] {
        benchmark::DoNotOptimize(solve(board.scenario, board.state, {Goal::lossless}));
    });
}

/// How long a frame would wait, at worst, if it let a solver search 10,000 nodes.
void longest_slice(benchmark::State& timer) {
    for ([[maybe_unused]] auto lap : timer) {
        Seconds longest{};
        for (const Board& board : boards(Family::usual)) {
            const auto solver = grid::GridSolver::of(board.scenario, board.state, {});
            while (!solver->is_finished())
                longest = std::max(longest, time_of([&] { solver->advance(10'000); }));
        }
        timer.SetIterationTime(longest.count());
    }
}

void enumerate(benchmark::State& timer) {
    const Board& board = board_of(timer, Family::usual);
    oracle::Enumeration all;
    time_fastest(timer, [&] { all = oracle::enumerate(board.scenario, board.state); });
    const auto plan = solve(board.scenario, board.state).plan;
    if (oracle::marks_of(board.scenario, board.state, plan) != all.best)
        timer.SkipWithError("the solver's plan is not the best");
    timer.counters["plans"] = static_cast<double>(all.plans);
}

void on_each_board(benchmark::internal::Benchmark* runs) {
    runs->DenseRange(0, board_count - 1)
        ->Unit(benchmark::kMillisecond)
        ->UseManualTime()
        ->Iterations(1);
}

BENCHMARK_CAPTURE(prove, usual, Family::usual)->Apply(on_each_board);
BENCHMARK_CAPTURE(prove, large, Family::large)->Apply(on_each_board);
BENCHMARK_CAPTURE(prove, crowded, Family::crowded)->Apply(on_each_board);
BENCHMARK_CAPTURE(prove, four_units, Family::four_units)->Apply(on_each_board);
BENCHMARK(find_lossless)->Apply(on_each_board);
BENCHMARK(longest_slice)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(enumerate)->Apply(on_each_board);

}  // namespace
}  // namespace sortie::bench
