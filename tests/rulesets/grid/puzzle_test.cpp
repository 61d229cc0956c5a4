#include <gmock/gmock.h>

#include "engine/advisor.hpp"
#include "engine/pack_files.hpp"
#include "reference/enumeration.hpp"
#include "rulesets/grid/ai/advisor.hpp"
#include "rulesets/grid/puzzles.hpp"
#include "support/battles.hpp"

namespace sortie::testing {
namespace {

grid::Puzzle convoy_puzzle(grid::Grade grade, std::uint64_t seed) {
    return *grid::find_puzzle(shipped_pack("convoy"), {grade, seed});
}

/// Worked out from the pieces, and not by the solver's own measure.
bool loses_nothing(GridMatch match, const std::vector<grid::Action>& plan) {
    const grid::State before = match.state();
    for (const grid::Action& action : plan) EXPECT_TRUE(match.act(action));
    if (!match.is_over()) play(match, {"end"});
    return std::all_of(before.pieces.begin(), before.pieces.end(), [&](const grid::Piece& piece) {
        const grid::Piece* after = match.state().find(piece.id);
        if (piece.cargo) return after != nullptr && after->hp == piece.hp;
        return after != nullptr || piece.side != grid::Side::squad;
    });
}

TEST(Puzzle, ItsSolutionLosesNothingAndGreedyAndIdlenessDo) {
    for (const auto& [grade, seed] : {std::pair{grid::Grade::easy, 1U},
                                      {grid::Grade::easy, 2U},
                                      {grid::Grade::medium, 3U},
                                      {grid::Grade::hard, 3U}}) {
        const grid::Puzzle puzzle = convoy_puzzle(grade, seed);
        const GridMatch match = grid::match_of(puzzle);
        EXPECT_FALSE(broken_invariant(match.scenario(), match.state()));
        EXPECT_TRUE(loses_nothing(match, puzzle.solution));
        EXPECT_FALSE(loses_nothing(match, {}));
        EXPECT_FALSE(loses_nothing(match, greedy_plan(match.scenario(), match.state(), Random(0))));
        EXPECT_LE(puzzle.lossless_samples * 100, 3 * grid::sampled_plans);
    }
}

TEST(Puzzle, FewOfAllLegalPlansSolveAnEasyOne) {
    const grid::Puzzle puzzle = convoy_puzzle(grid::Grade::easy, 3);
    const auto all = oracle::enumerate(puzzle.scenario, start(puzzle.scenario));
    EXPECT_GT(all.lossless_plans, 0U);
    EXPECT_LT(all.lossless_plans * 100, 3 * all.plans);
}

TEST(Puzzle, TheSeedAloneDecidesIt) {
    const auto hash_of = [](std::uint64_t seed) {
        return state_hash(grid::match_of(convoy_puzzle(grid::Grade::easy, seed)));
    };
    EXPECT_EQ(hash_of(7), hash_of(7));
    EXPECT_NE(hash_of(7), hash_of(8));
}

TEST(Advisor, FindsWhatEnumerationDoesInSlicesOfAnySize) {
    for (const std::uint64_t slice : {7U, 100'000U}) {
        const grid::Puzzle puzzle = convoy_puzzle(grid::Grade::easy, slice);
        const grid::State state = start(puzzle.scenario);
        grid::GridAdvisor advisor(puzzle.scenario, state);
        while (!advisor.is_finished()) advisor.advance(slice);
        EXPECT_TRUE(advisor.advice().proven);
        EXPECT_EQ(advisor.advice().lossless, Answer::yes);
        EXPECT_EQ(oracle::marks_of(puzzle.scenario, state, advisor.advice().plan),
                  oracle::enumerate(puzzle.scenario, state).best);
    }
}

}  // namespace
}  // namespace sortie::testing
