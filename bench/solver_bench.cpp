#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "ai/grid/solver.hpp"
#include "boards.hpp"
#include "reference/enumeration.hpp"

namespace sortie::bench {
namespace {

const Board& board_of(const benchmark::State& timer, Size size) {
    return boards(size)[static_cast<std::size_t>(timer.range(0))];
}

void prove(benchmark::State& timer, Size size) {
    const Board& board = board_of(timer, size);
    ai::Solution<grid::Action> solution;
    for ([[maybe_unused]] auto lap : timer) solution = ai::solve(board.scenario, board.state);
    if (!solution.proven) timer.SkipWithError("the default budget ran out");
    timer.counters["nodes"] = static_cast<double>(solution.nodes);
    timer.counters["peak_mb"] = peak_megabytes();
}

void find_lossless(benchmark::State& timer) {
    const Board& board = board_of(timer, Size::usual);
    for ([[maybe_unused]] auto lap : timer)
        benchmark::DoNotOptimize(ai::solve(board.scenario, board.state, {ai::Goal::lossless}));
}

/// How long a frame would wait, at worst, if it let a solver search 5,000 nodes.
void longest_slice(benchmark::State& timer) {
    for ([[maybe_unused]] auto lap : timer) {
        std::chrono::duration<double> longest{};
        for (const Board& board : boards(Size::usual)) {
            for (ai::GridSolver solver(board.scenario, board.state, {}); !solver.is_finished();) {
                const auto start = std::chrono::steady_clock::now();
                solver.advance(5'000);
                longest =
                    std::max<decltype(longest)>(longest, std::chrono::steady_clock::now() - start);
            }
        }
        timer.SetIterationTime(longest.count());
    }
}

void enumerate(benchmark::State& timer) {
    const Board& board = board_of(timer, Size::usual);
    reference::Enumeration all;
    for ([[maybe_unused]] auto lap : timer) all = reference::enumerate(board.scenario, board.state);
    const auto plan = ai::solve(board.scenario, board.state).plan;
    if (reference::marks_of(board.scenario, board.state, plan) != all.best)
        timer.SkipWithError("the solver's plan is not the best");
    timer.counters["plans"] = static_cast<double>(all.plans);
}

void on_each_board(benchmark::internal::Benchmark* family) {
    family->DenseRange(0, board_count - 1)->Unit(benchmark::kMillisecond)->MinTime(0.1);
}

BENCHMARK_CAPTURE(prove, usual, Size::usual)->Apply(on_each_board);
BENCHMARK_CAPTURE(prove, large, Size::large)->Apply(on_each_board);
BENCHMARK_CAPTURE(prove, crowded, Size::crowded)->Apply(on_each_board);
BENCHMARK(find_lossless)->Apply(on_each_board);
BENCHMARK(longest_slice)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(enumerate)->Apply(on_each_board);

}  // namespace
}  // namespace sortie::bench
