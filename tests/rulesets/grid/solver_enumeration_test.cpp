#include <gtest/gtest.h>

#include "engine/bots.hpp"
#include "reference/enumeration.hpp"
#include "rulesets/grid/ai/planner.hpp"
#include "rulesets/grid/ai/solver.hpp"
#include "rulesets/grid/ai/solver/quiet_moves.hpp"
#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "support/effort.hpp"
#include "support/random_scenarios.hpp"

// Compares the solver with a plain enumeration of every plan, on seeded boards.

namespace sortie::testing {
namespace {

/// A random battle, cut down to what plain enumeration can finish.
grid::Scenario small_scenario(std::uint64_t seed, grid::Scenario (*make)(Random&)) {
    Random random(seed);
    grid::Scenario scenario = make(random);
    scenario.setup.deploy = {};
    const int most_squad = seed % 3 == 0 ? 2 : 3;
    int squad = 0;
    for (grid::Placement& piece : scenario.setup.pieces) {
        if (piece.side == grid::Side::squad && ++squad > most_squad) piece.side = grid::Side::enemy;
    }
    for (grid::Unit& unit : scenario.content.units) {
        if (most_squad == 2) break;
        unit.abilities.resize(1);
        unit.move = std::min(unit.move, unit.flying ? 1 : 2);
    }
    if (seed % 2 == 0) scenario.setup.reinforcements.clear();
    if (seed % 7 == 0) scenario.setup.turns = 1;
    if (seed % 5 == 0) {  // A board that is wider than 8 has a solver of its own.
        grid::Board& board = scenario.setup.board;
        const grid::CellSet narrow = board.cells();
        board.width = 9;
        board.rock |= board.cells() - narrow;
    }
    scenario.setup.opening_plan = true;
    return scenario;
}

/// Returns whether the turn has a lossless plan.
bool expect_agreement(const grid::Scenario& scenario, const grid::State& state, std::uint64_t ties,
                      const oracle::Enumeration& all) {
    const auto best = solve(scenario, state, {Goal::best, default_node_budget, ties});
    EXPECT_TRUE(best.proven);
    EXPECT_EQ(oracle::marks_of(scenario, state, best.plan), all.best);
    const Answer expected = all.lossless_plans > 0 ? Answer::yes : Answer::no;
    EXPECT_EQ(best.lossless, expected);
    EXPECT_EQ(solve(scenario, state, {Goal::lossless}).lossless, expected);
    return all.lossless_plans > 0;
}

class SolverAgainstEnumeration : public ::testing::TestWithParam<std::uint64_t> {};

TEST_P(SolverAgainstEnumeration, AgreesWithEveryOptionalRuleOn) {
    const std::uint64_t boards = effort(200, 2'000);
    int with_a_status = 0;
    int without_lossless_plan = 0;
    for (std::uint64_t seed = GetParam() * boards; seed < (GetParam() + 1) * boards; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const grid::Scenario scenario = small_scenario(seed, rich_scenario);
        const grid::State state = grid::plan_enemies(scenario, start(scenario)).result;
        without_lossless_plan +=
            expect_agreement(scenario, state, seed, oracle::enumerate(scenario, state)) ? 0 : 1;
        const auto is_afflicted = [](const grid::Piece& piece) {
            return piece.side == grid::Side::squad && !piece.counts.empty();
        };
        with_a_status += state.pieces.find(is_afflicted) != nullptr ? 1 : 0;
    }
    EXPECT_GE(with_a_status, 40);
    EXPECT_GE(without_lossless_plan, 40);
}

TEST_P(SolverAgainstEnumeration, FindsTheSameBestAndTheSameAnswer) {
    const std::uint64_t boards = effort(100, 1'000);
    int with_barrel_and_flyer = 0;
    int without_lossless_plan = 0;
    for (std::uint64_t seed = GetParam() * boards; seed < (GetParam() + 1) * boards; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const grid::Scenario scenario = small_scenario(seed, plain_scenario);
        const grid::State state = grid::plan_enemies(scenario, start(scenario)).result;
        without_lossless_plan +=
            expect_agreement(scenario, state, seed, oracle::enumerate(scenario, state)) ? 0 : 1;

        const auto has = [&](auto grid::Unit::*trait) {
            return state.pieces.find([&](const grid::Piece& piece) {
                return static_cast<bool>(scenario.unit(piece.unit).*trait);
            }) != nullptr;
        };
        with_barrel_and_flyer += has(&grid::Unit::explode) && has(&grid::Unit::flying) ? 1 : 0;
    }
    EXPECT_GE(with_barrel_and_flyer, 20);
    EXPECT_GE(without_lossless_plan, 20);
}

TEST_P(SolverAgainstEnumeration, AgreesWhereTheSquadIsInItsOwnWay) {
    const std::uint64_t boards = effort(300, 10'000);
    std::uint64_t with_long_plan = 0;
    for (std::uint64_t seed = GetParam() * boards; seed < (GetParam() + 1) * boards; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const grid::Scenario scenario = cramped_scenario(random);
        const grid::State state = grid::plan_enemies(scenario, start(scenario)).result;
        if (state.outcome != grid::Outcome::ongoing) continue;
        const auto all = oracle::enumerate(scenario, state);
        expect_agreement(scenario, state, seed, all);
        with_long_plan += all.best.back() <= -3 ? 1U : 0U;
    }
    EXPECT_GE(with_long_plan, boards / 5);
}

TEST_P(SolverAgainstEnumeration, AgreesUnderRandomMechanics) {
    const std::uint64_t boards = effort(30, 1'000);
    constexpr std::uint64_t most_plans = 12'000;
    std::uint64_t compared = 0;
    std::uint64_t with_quiet_moves = 0;
    for (std::uint64_t seed = GetParam() * boards; seed < (GetParam() + 1) * boards; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const grid::Scenario scenario = small_scenario(seed, scenario_with_mechanics);
        const grid::State state = grid::plan_enemies(scenario, start(scenario)).result;
        if (state.outcome != grid::Outcome::ongoing) continue;
        const auto all = oracle::enumerate(scenario, state, oracle::Endings::unlisted, most_plans);
        if (all.plans > most_plans) continue;
        expect_agreement(scenario, state, seed, all);
        ++compared;
        const auto moves_quietly = [&](const grid::Piece& piece) {
            return can_move(piece) &&
                   grid::search::QuietMoves(scenario, grid::InPlay(scenario))
                           .among(move_area(scenario, state, piece), state, piece)
                           .size() > 1;
        };
        with_quiet_moves += state.any_piece(moves_quietly) ? 1 : 0;
    }
    EXPECT_GE(compared, boards * 2 / 3);
    EXPECT_GE(with_quiet_moves, boards / 6);
}

/// As docs/playing.md defines it.
bool is_mistake(const oracle::Marks& played, const oracle::Marks& other) {
    const auto leads = [](const oracle::Marks& one, const oracle::Marks& two,
                          std::initializer_list<std::size_t> marks) {
        return std::any_of(marks.begin(), marks.end(), [&](auto i) { return one[i] > two[i]; });
    };
    if (played[0] != other[0]) return other[0] == 1;
    if (leads(played, other, {1, 2, 3})) return false;
    return leads(other, played, {1, 2}) ||
           (leads(other, played, {3, 4, 5, 6, 7, 8}) && !leads(played, other, {4, 5, 6, 7, 8}));
}

TEST_P(SolverAgainstEnumeration, FindsTheBestPlanThatShowsAMistakeIfThereIsOne) {
    constexpr std::uint64_t boards = 60;
    int mistakes = 0;
    for (std::uint64_t seed = GetParam() * boards; seed < (GetParam() + 1) * boards; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const grid::Scenario scenario = small_scenario(seed, rich_scenario);
        const grid::State state = grid::plan_enemies(scenario, start(scenario)).result;
        const auto endings = *oracle::enumerate(scenario, state, oracle::Endings::listed).endings;
        for (const Bot bot : {Bot::random, Bot::greedy}) {
            const auto plan = plan_turn<grid::Rules>(bot, scenario, state, Random(seed));
            const oracle::Marks played = oracle::marks_of(scenario, state, plan);
            oracle::Marks expected = played;
            for (const oracle::Marks& ending : endings) {
                if (is_mistake(played, ending)) expected = ending;
            }
            mistakes += expected != played ? 1 : 0;
            const auto solver = grid::GridSolver::of(scenario, state, {});
            solver->improve_on(plan);
            solver->advance(default_node_budget);
            EXPECT_EQ(oracle::marks_of(scenario, state, solver->solution().plan), expected);
        }
    }
    EXPECT_GE(mistakes, 20);
}

INSTANTIATE_TEST_SUITE_P(Hundred, SolverAgainstEnumeration, ::testing::Range<std::uint64_t>(0, 5));

}  // namespace
}  // namespace sortie::testing
