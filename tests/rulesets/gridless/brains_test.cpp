#include <gmock/gmock.h>

#include "engine/bots.hpp"
#include "engine/pack_files.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "support/arenas.hpp"

namespace sortie::testing {
namespace {

using namespace gridless;

constexpr PieceId blue(0);
constexpr PieceId red(1);

/// A blue piece and a red one that has this brain, in an arena of 20 m by 12.
GridlessMatch duel(const std::string& blue_at, const std::string& red_at, const std::string& brain,
                   const std::string& more) {
    return arena_battle(
        "arena = [20, 12]\npieces = [{ id = 'b', unit = 'body', side = 'blue', at = " + blue_at +
        " }, { id = 'r', unit = 'body', side = 'red', at = " + red_at + ", brain = '" + brain +
        "' }]\n" + more);
}

void pass(GridlessMatch& match, int rounds) {
    for (; rounds > 0 && !match.is_over(); --rounds) play(match, {"end"});
}

bool is_hurt(const GridlessMatch& match, PieceId id) {
    const Piece* piece = match.state().find(id);
    return piece == nullptr || piece->hp < 3;
}

Length gap(const GridlessMatch& match) {
    return distance(match.state().get(blue).at, match.state().get(red).at);
}

TEST(Brains, AHunterGoesRoundAWallForItsPrey) {
    GridlessMatch match =
        duel("[7, 10]", "[13, 10]", "hunter",
             "objectives = []\nterrain = [{ kind = 'wall', box = [[9, 2], [11, 12]] }]");
    pass(match, 3);
    EXPECT_TRUE(is_hurt(match, blue));
}

TEST(Brains, ASkirmisherBacksAwayAndStillShoots) {
    GridlessMatch match = duel("[9, 6]", "[10.5, 6]", "skirmisher", "objectives = []");
    pass(match, 1);
    EXPECT_GT(gap(match), 5 * metre);
    EXPECT_EQ(match.state().get(blue).hp, 2);
}

TEST(Brains, ASkirmisherGoesRoundCoverThatStopsItsShot) {
    GridlessMatch match = duel(
        "[8, 6]", "[13, 6]", "skirmisher",
        "objectives = []\nterrain = [{ kind = 'barrier', cover = 1, box = [[9, 4], [9.5, 8]] }]");
    pass(match, 4);
    EXPECT_TRUE(is_hurt(match, blue));
}

TEST(Brains, WeightsAloneDecideBetweenTheObjectiveAndTheFight) {
    const std::string ground =
        "points_to_win = 9\nobjectives = [{ id = 'o', at = [19, 6], radius = 1 "
        "}]\n[brains.own]\nkind = 'tactician'\n";
    GridlessMatch holder = duel("[4, 6]", "[11, 6]", "own", ground + "damage = 0\npursue = 0");
    GridlessMatch fighter = duel("[4, 6]", "[11, 6]", "own", ground + "hold = 0\napproach = 0");
    pass(holder, 1);
    pass(fighter, 1);
    EXPECT_TRUE(holder.state().score.red == 1 && !is_hurt(holder, blue));
    EXPECT_TRUE(fighter.state().score.red == 0 && is_hurt(fighter, blue));
}

TEST(Brains, ThoseThatScorePositionsGoRoundDearMud) {
    for (const std::string brain : {"hunter", "skirmisher", "tactician"}) {
        GridlessMatch match = arena_battle(
            "arena = [20, 12]\nobjectives = [{ id = 'o', at = [2, 6], radius = 1 }]\nturns = 5\n"
            "terrain = [{ kind = 'slow', cost = 100, box = [[8, 2], [12, 10]] }]\n"
            "pieces = [{ id = 'r', unit = 'body', side = 'red', at = [18, 6], brain = '" +
            brain + "' }]");
        pass(match, 1);
        EXPECT_EQ(match.state().outcome, Outcome::red) << brain;
    }
}

TEST(Brains, AGuardPassesOverAnObjectiveThatItCannotReach) {
    GridlessMatch match = duel("[1, 1]", "[13, 6]", "guard",
                               "objectives = [{ id = 'near', at = [7, 6], radius = 1 }, { id = "
                               "'far', at = [19, 11], radius = 1 }]\n"
                               "terrain = [{ kind = 'wall', box = [[9, 0], [11, 12]] }]");
    pass(match, 1);
    EXPECT_EQ(match.state().outcome, Outcome::red);
}

TEST(Brains, ABotPlaysRedForASecondPlayer) {
    GridlessMatch match = duel("[1, 1]", "[19, 11]", "human",
                               "objectives = [{ id = 'o', at = [14, 11], radius = 1 }]");
    play(match, {"end"});
    ASSERT_TRUE(match.state().hot_seat);
    for (const Action& action : greedy_plan(match.scenario(), match.state(), Random(0)))
        ASSERT_TRUE(match.act(action));
    play(match, {"end"});
    EXPECT_EQ(match.state().outcome, Outcome::red);
}

Outcome played_by(std::optional<Bot> bot, GridlessMatch match) {
    Random ties(match.scenario().setup.seed);
    while (!match.is_over()) {
        const auto plan =
            bot ? plan_turn<Rules>(*bot, match.scenario(), match.state(), Random(ties.next()))
                : std::vector<Action>();
        for (const Action& action : plan) EXPECT_TRUE(match.act(action));
        pass(match, 1);
    }
    return match.state().outcome;
}

TEST(Brains, PlayTheSameTurnHoweverItIsPaused) {
    for (const GridlessMatch& match : {frontier("last-claim"), maze_battle(40)}) {
        const auto answer = match.deliberate(End{});
        int slices = 0;
        for (; !answer->is_finished(); ++slices) answer->advance(3);
        EXPECT_GT(slices, 100);
        EXPECT_EQ(match.preview(End{}, answer.get())->events, match.preview(End{})->events);
    }
}

class Frontier : public ::testing::TestWithParam<std::size_t> {};

TEST_P(Frontier, IsWonWithCareAndNotByChanceOrByDoingNothing) {
    const auto pack = *shipped_pack("frontier").as<PackOf<Rules>>();
    ASSERT_EQ(pack.encounters.size(), 8U);
    const std::string& id = pack.encounters[GetParam()].id;
    std::uint64_t seed = 0;
    while (seed < 4 && played_by(Bot::greedy, frontier(id, seed)) != Outcome::blue) ++seed;
    EXPECT_LT(seed, 4U) << id;
    EXPECT_NE(played_by(Bot::random, frontier(id)), Outcome::blue) << id;
    EXPECT_NE(played_by(std::nullopt, frontier(id)), Outcome::blue) << id;
}

INSTANTIATE_TEST_SUITE_P(Encounter, Frontier, ::testing::Range<std::size_t>(0, 8));

}  // namespace
}  // namespace sortie::testing
