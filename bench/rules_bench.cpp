#include <array>

#include <benchmark/benchmark.h>

#include "boards.hpp"
#include "rulesets/grid/ai/planner.hpp"

namespace sortie::bench {
namespace {

template <class T>
void time_assignment(benchmark::State& timer, T source) {
    T copy = source;
    for ([[maybe_unused]] auto lap : timer) {
        benchmark::DoNotOptimize(&source);
        copy = source;
        benchmark::DoNotOptimize(&copy);
    }
}

void assign_1kb(benchmark::State& timer) {
    time_assignment(timer, std::array<std::uint64_t, 128>{});
}

void copy_state(benchmark::State& timer) { time_assignment(timer, boards(Family::usual)[0].state); }

/// Over every legal action of every board, `end` included. It copies as the searches do.
void copy_and_apply(benchmark::State& timer, Family family) {
    std::vector<std::pair<const Board*, grid::Action>> cases;
    for (const Board& board : boards(family)) {
        for (const grid::Action& action : legal_actions(board.scenario, board.state))
            cases.emplace_back(&board, action);
    }
    grid::State copy;
    while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(cases.size()))) {
        for (const auto& [board, action] : cases) {
            copy.copy_from(board->state);
            apply(board->scenario, copy, action);
            benchmark::DoNotOptimize(&copy);
        }
    }
}

void plan_enemies(benchmark::State& timer, Family family) {
    const std::vector<Board>& all = boards(family);
    while (timer.KeepRunningBatch(board_count)) {
        for (const Board& board : all)
            benchmark::DoNotOptimize(grid::Planner().respond(board.scenario, board.before_plan));
    }
}

BENCHMARK(assign_1kb)->Repetitions(5);
BENCHMARK(copy_state)->Repetitions(5);
BENCHMARK_CAPTURE(copy_and_apply, usual, Family::usual)->Repetitions(5);
BENCHMARK_CAPTURE(copy_and_apply, large, Family::large)->Repetitions(5);
BENCHMARK_CAPTURE(copy_and_apply, crowded, Family::crowded)->Repetitions(5);
BENCHMARK_CAPTURE(plan_enemies, usual, Family::usual)->Repetitions(5);
BENCHMARK_CAPTURE(plan_enemies, large, Family::large)->Repetitions(5);
BENCHMARK_CAPTURE(plan_enemies, crowded, Family::crowded)->Repetitions(5);

}  // namespace
}  // namespace sortie::bench
