#include <chrono>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "engine/pack_files.hpp"
#include "rulesets/gridless/ai/red_side.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::gridless {
namespace {

constexpr int arena_count = 20;

Point point_in(Point arena, Random& random) {
    const auto below = [&](Length most) {
        return static_cast<Length>(random.below(static_cast<std::uint64_t>(most)));
    };
    return {below(arena.x), below(arena.y)};
}

/// A circle, or a polygon of four to six corners, 1 to 2.4 m across.
Shape shape_at(Point centre, bool is_round, Random& random) {
    const auto radius = [&] {
        return metre / 2 + static_cast<Length>(random.below(7 * metre / 10));
    };
    if (is_round) return {{centre, radius()}, {}};
    Shape polygon;
    const auto corners = static_cast<Angle>(4 + random.below(3));
    const auto first = static_cast<Angle>(random.below(quarter_turn));
    for (Angle i = 0; i < corners; ++i)
        polygon.corners.push_back(centre +
                                  Direction::at(first + full_turn / corners * i).times(radius()));
    return polygon;
}

/// 30 m by 20, with 30 obstacles, half of them round, three patches of slow ground and 12 bodies.
Scenario crowded_arena(std::int64_t seed) {
    Random random(static_cast<std::uint64_t>(seed));
    Scenario scenario;
    scenario.content.units.push_back(
        {{"unit", "", ""}, "", 3, 2, 4 * metre, 6 * metre, 1, metre / 2});
    Setup& setup = scenario.setup;
    setup.arena = {30 * metre, 20 * metre};
    const Point margin{5 * metre / 4, 5 * metre / 4};
    for (int i = 0; i < 33; ++i) {
        const Point centre = margin + point_in(setup.arena - margin * 2, random);
        setup.terrain.push_back(
            {i < 30 ? Terrain::wall : Terrain::slow, shape_at(centre, i % 2 == 0, random)});
    }
    while (setup.pieces.size() < 12) {
        // The mover is near the middle, where it has the most to go round.
        const Point at = setup.pieces.empty() ? Point{12 * metre, 7 * metre} +
                                                    point_in({6 * metre, 6 * metre}, random)
                                              : point_in(setup.arena, random);
        if (fits(scenario, start(scenario), {at, PieceId(max_pieces), UnitId(0)}, at))
            setup.pieces.push_back({"piece", UnitId(0), Side::blue, at, {}});
    }
    return scenario;
}

void region(benchmark::State& timer, Length budget) {
    const Scenario scenario = crowded_arena(timer.range(0));
    const State state = start(scenario);
    const Piece& mover = state.pieces[0];
    Allowance unlimited;
    for ([[maybe_unused]] auto lap : timer)
        benchmark::DoNotOptimize(
            reach_search(scenario, state, mover, mover.at, budget)->advance(unlimited));
}

void sight_region(benchmark::State& timer) {
    const Setup setup = crowded_arena(timer.range(0)).setup;
    for ([[maybe_unused]] auto lap : timer)
        benchmark::DoNotOptimize(
            visible_region(setup, setup.pieces[0].at, distance({}, setup.arena)));
}

/// To free points that are within 8 m as the crow flies.
void find_path(benchmark::State& timer) {
    const Scenario scenario = crowded_arena(timer.range(0));
    const State state = start(scenario);
    const Piece& mover = state.pieces[0];
    std::vector<Move> moves;
    for (Random random(0); moves.size() < 50;) {
        const Point to = point_in(scenario.setup.arena, random);
        if (within(mover.at, to, 8 * metre) && fits(scenario, state, mover, to))
            moves.push_back({mover.id, to});
    }
    while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(moves.size()))) {
        for (const Move& move : moves)
            benchmark::DoNotOptimize(walk(scenario, state, move, 8 * metre));
    }
}

/// Red's first turn in Frontier's last encounter.
void red_turn(benchmark::State& timer) {
    const auto pack = *shipped_pack("frontier").as<PackOf<Rules>>();
    const Scenario scenario{pack.content, pack.encounters.back()};
    State state = start(scenario);
    apply(scenario, state, End{});
    for ([[maybe_unused]] auto lap : timer)
        benchmark::DoNotOptimize(gridless::RedSide().respond(scenario, state));
}

/// Four a side at the two ends of five long walls of posts, with loose posts up to the limit.
Scenario maze(std::int64_t move) {
    std::string text = fmt::format(R"(format = 1
        ruleset = "gridless"
        units.soldier = {{ hp = 5, ap = 2, move = {}, range = 8, damage = 1, radius = 0.4 }}
        [encounters.maze]
        arena = [60, 60]
        objectives = [{{ id = "far", at = [2, 30], radius = 1 }}]
        pieces = [)",
                                   move);
    for (int i = 0; i < 8; ++i) {
        text += fmt::format(R"({{ id = "p{}", unit = "soldier", at = [{}, {}], side = {} }},)", i,
                            i < 4 ? 1 : 59, 2 + 3 * i,
                            i < 4   ? R"("blue")"
                            : i < 7 ? R"("red", brain = "tactician")"
                                    : R"("red")");
    }
    text += "]\nterrain = [";
    const auto add_post = [&](double x, double y, double radius) {
        text += fmt::format(R"({{ kind = "wall", at = [{}, {}], radius = {} }},)", x, y, radius);
    };
    for (int wall = 1; wall <= 5; ++wall) {
        for (int post = 0; post < 40; ++post)
            add_post(10 * wall, wall % 2 == 0 ? 59.5 - 1.375 * post : 0.5 + 1.375 * post, 0.6);
    }
    Random random(5);
    for (int post = 0; post < 190; ++post) {
        const Point at = point_in({54, 54}, random) + Point{3, 3};
        add_post(static_cast<double>(at.x), static_cast<double>(at.y), 0.25);
    }
    const auto pack = *parse_pack({{"maze.toml", text + "]"}})->as<PackOf<Rules>>();
    return {pack.content, pack.encounters.front()};
}

/// Times the longest slice of a search, which is how long it keeps the window from its clock.
/// `slice()` returns whether it has ended.
template <class Slice>
void time_slices(benchmark::State& timer, Slice slice) {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double> longest{};
    const auto first = Clock::now();
    for (bool has_ended = false; !has_ended;) {
        const auto before = Clock::now();
        has_ended = slice();
        longest = std::max<std::chrono::duration<double>>(longest, Clock::now() - before);
    }
    timer.SetIterationTime(longest.count());
    timer.counters["seconds"] = std::chrono::duration<double>(Clock::now() - first).count();
}

void maze_turn_slice(benchmark::State& timer) {
    const Scenario scenario = maze(timer.range(0));
    State state = start(scenario);
    apply(scenario, state, End{});
    for ([[maybe_unused]] auto lap : timer) {
        const auto turn = gridless::RedSide().deliberate(scenario, state);
        time_slices(timer, [&] {
            turn->advance(1);
            return turn->is_finished();
        });
    }
}

void maze_region_slice(benchmark::State& timer) {
    const Scenario scenario = maze(timer.range(0));
    const State state = start(scenario);
    const Piece& mover = state.pieces[0];
    Allowance allowance;
    for ([[maybe_unused]] auto lap : timer) {
        const auto search = reach_search(scenario, state, mover, mover.at, timer.range(0) * metre);
        time_slices(timer, [&] {
            return allowance.attempt([&] { return search->advance(allowance); }).has_value();
        });
    }
}

void once_a_try(benchmark::internal::Benchmark* family) {
    family->UseManualTime()->Iterations(1)->Repetitions(3);
}

void over_arenas(benchmark::internal::Benchmark* family) {
    family->DenseRange(1, arena_count)->MinTime(0.03)->Repetitions(3);
}

BENCHMARK_CAPTURE(region, 4m, 4 * metre)->Apply(over_arenas);
BENCHMARK_CAPTURE(region, 8m, 8 * metre)->Apply(over_arenas);
BENCHMARK_CAPTURE(region, whole, 24 * metre)->Apply(over_arenas);
BENCHMARK(sight_region)->Apply(over_arenas);
BENCHMARK(find_path)->Apply(over_arenas);
BENCHMARK(red_turn)->Repetitions(5);
BENCHMARK(maze_turn_slice)->Arg(4)->Arg(30)->Apply(once_a_try);
BENCHMARK(maze_region_slice)->Arg(100)->Apply(once_a_try);

}  // namespace
}  // namespace sortie::gridless
