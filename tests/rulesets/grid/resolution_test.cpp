#include <gmock/gmock.h>

#include "engine/play.hpp"
#include "support/battles.hpp"
#include "support/random_scenarios.hpp"

// The order of things, which a check cannot see as it looks only at states.

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;

constexpr const char* open_ground = ".....\n.....\n.....\n.....\n.....";
constexpr const char* as_written = "opening_plan = false";

TEST(GridResolution, HitThenPushThenSettleThenOutcome) {
    auto match = grid_battle(open_ground,
                             {"me hero squad a1", "keg barrel enemy b1", "wall dummy neutral c1"},
                             as_written);
    EXPECT_THAT(play(match, {"attack me punch east"}),
                ElementsAre("attack me", "damage keg", "bump keg", "damage wall", "die keg",
                            "explode keg", "damage wall", "damage me", "die wall", "outcome"));
}

TEST(GridResolution, ThePushedPieceIsHurtBeforeTheBlocker) {
    auto match = grid_battle(
        open_ground, {"me hero squad a1", "blocker dummy enemy c1", "pushed dummy enemy b1"},
        as_written);
    EXPECT_THAT(play(match, {"attack me shove east"}),
                ElementsAre("attack me", "bump pushed", "damage pushed", "damage blocker"));
}

TEST(GridResolution, OutwardPushesGoNorthEastSouthWest) {
    auto match =
        grid_battle(open_ground,
                    {"w hero squad b3", "s dummy enemy c4", "e dummy enemy d3", "n dummy enemy c2"},
                    as_written);
    EXPECT_THAT(play(match, {"attack w stomp east"}),
                ElementsAre("attack w", "push n", "push e", "push s", "push w"));
}

TEST(GridResolution, PiecesAreRemovedInTheOrderTheyReachedZero) {
    auto match =
        grid_battle(open_ground,
                    {"me hero squad a3", "far barrel neutral c1", "south barrel neutral c4",
                     "north barrel neutral c2", "first barrel neutral c3", "foe dummy enemy e5"},
                    as_written);
    auto events = play(match, {"attack me bolt east"});
    std::erase_if(events, [](const std::string& event) { return !event.starts_with("die"); });
    EXPECT_THAT(events, ElementsAre("die first", "die north", "die south", "die far"));
}

TEST(GridResolution, AFallIsNotAlsoADeath) {
    auto match =
        grid_battle("..O\n...", {"me hero squad a1", "keg barrel neutral b1", "foe dummy enemy c2"},
                    as_written);
    EXPECT_THAT(play(match, {"attack me punch east"}),
                ElementsAre("attack me", "damage keg", "push keg", "fall keg"));
}

TEST(GridTurn, AttackNumbersStayTheSameAllTurn) {
    auto match = grid_battle(open_ground,
                             {"me hero squad b2", "one gunner enemy b1", "two gunner enemy b3"});
    ASSERT_EQ(match.state().get(PieceId(1)).order, 1);
    play(match, {"attack me smash north"});
    EXPECT_EQ(match.state().get(PieceId(2)).order, 2);
}

TEST(GridTurn, APreviewOfEndRevealsNothingOfTheNextTurn) {
    const GridMatch match = convoy("dry-gulch");
    const auto preview = match.preview(grid::End{});
    EXPECT_EQ(preview->state.turn, 1);
    for (const grid::Event& event : preview->events) {
        EXPECT_FALSE(std::holds_alternative<grid::Moved>(event) ||
                     std::holds_alternative<grid::Announced>(event) ||
                     std::holds_alternative<grid::Arrived>(event));
    }
}

TEST(GridTurn, ReinforcementsWaitWhileTheBoardHoldsItsMostPieces) {
    std::vector<std::string> pieces{"me hero squad a1"};
    for (int i = 1; i < 48; ++i) {
        pieces.push_back("p" + std::to_string(i) + " dummy neutral " +
                         place_text(grid::Cell{i % 16, i / 16}));
    }
    const std::string row = "................\n";
    auto match =
        grid_battle(row + row + row + row, pieces,
                    "reinforcements = [{ id = 'late', unit = 'dummy', at = 'p4', turn = 2 }]");
    EXPECT_THAT(play(match, {"end"}), ::testing::Not(::testing::Contains("arrive late")));
    EXPECT_THAT(play(match, {"attack me smash east", "end"}), ::testing::Contains("arrive late"));
}

TEST(GridState, TheHashIgnoresHistory) {
    auto first = grid_battle(
        open_ground, {"a hero squad a1", "b hero squad a5", "foe dummy enemy e3"}, as_written);
    auto second = first;
    play(first, {"move a b1", "move b b5"});
    play(second, {"move b c5", "attack a bolt east"});
    second.restart();
    play(second, {"move b b5", "move a b1"});
    EXPECT_EQ(state_hash(first), state_hash(second));
}

TEST(GridActions, EveryLegalActionIsListed) {
    Random random(1);
    int legal = 0;
    for (int board = 0; board < 100; ++board) {
        grid::Scenario scenario = random_scenario(grid::Rules{}, random);
        scenario.setup.opening_plan = false;
        const grid::State state = start(scenario);
        const auto listed = legal_actions(scenario, state);
        for (int i = 0; i < 300; ++i) {
            const grid::Action action = wild_action(scenario, random);
            const bool is_legal = !check(scenario, state, action);
            legal += is_legal ? 1 : 0;
            ASSERT_EQ(std::count(listed.begin(), listed.end(), action), is_legal ? 1 : 0);
        }
    }
    EXPECT_GT(legal, 100);
}

TEST(GridInvariants, NoticeImpossibleStates) {
    const GridMatch match =
        grid_battle("..O\n...", {"me hero squad a1", "foe dummy enemy b1"}, as_written);
    const auto breach_after = [&](auto spoil) {
        grid::State state = match.state();
        spoil(state.pieces[1]);
        return std::string(broken_invariant(match.scenario(), state).value_or(""));
    };
    using ::testing::HasSubstr;
    EXPECT_THAT(breach_after([](grid::Piece& piece) {
                    piece.at = {0, 0};
                }),
                HasSubstr("share a cell"));
    EXPECT_THAT(breach_after([](grid::Piece& piece) { piece.at = {2, 0}; }), HasSubstr("chasm"));
    EXPECT_THAT(breach_after([](grid::Piece& piece) { piece.hp = 0; }), HasSubstr("HP"));
    EXPECT_THAT(breach_after([](grid::Piece& piece) { piece.hp = 4; }), HasSubstr("HP"));
}

constexpr const char* caller = R"(
[abilities.call]
kind = "melee"
effects = [{ do = "summon", unit = "dummy" }]
[units.caller]
hp = 1
abilities = ["call"]
)";

TEST(Summon, DoesNothingOnAFullBoardOrOnceTheIdsHaveRunOut) {
    std::vector<std::string> pieces{"me caller squad a4"};
    for (int i = 0; i < 47; ++i)
        pieces.push_back("p" + std::to_string(i) + " dummy enemy " +
                         place_text(grid::Cell{i % 16, i / 16}));
    const std::string row = std::string(16, '.') + "\n";
    GridMatch full = grid_battle(row + row + row + row, pieces, caller);
    EXPECT_EQ(play(full, {"attack me call east"}), std::vector<std::string>{"attack me"});

    GridMatch roomy = grid_battle(row + row + row + row, {pieces[0], pieces[1]}, caller);
    grid::State state = roomy.state();
    state.summoned = max_summons - 1;
    roomy.resume(state);
    EXPECT_EQ(play(roomy, {"attack me call east"}).back(), "summon dummy-s200");
    EXPECT_EQ(play(roomy, {"end", "attack me call north"}), std::vector<std::string>{"attack me"});
}

TEST(Options, SetTheDamageOfABumpAndWhetherTheEdgeBumps) {
    const auto hp_after_shove = [](const std::string& map, const std::string& options) {
        GridMatch match =
            grid_battle(map, {"me hero squad a1", "foe dummy enemy b1"}, "[rules]\n" + options);
        play(match, {"attack me shove east"});
        return match.state().get(PieceId(1)).hp;
    };
    EXPECT_EQ(hp_after_shove("..\n..", "bump_damage = 2"), 1);
    EXPECT_EQ(hp_after_shove("..\n..", "edge_bumps = false"), 3);
    EXPECT_EQ(hp_after_shove("..#\n...", "edge_bumps = false"), 2);
    EXPECT_EQ(hp_after_shove("..#\n...", "bump_damage = 0"), 3);
}

}  // namespace
}  // namespace sortie::testing
