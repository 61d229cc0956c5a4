#include "engine/bots.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/battles.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

template <Ruleset R>
typename R::Outcome play_out(Match<R> match, Bot bot, std::uint64_t seed) {
    while (!match.is_over()) {
        for (const auto& action :
             plan_turn<R>(bot, match.scenario(), match.state(), Random(++seed)))
            EXPECT_TRUE(match.act(action));
        if (!match.is_over()) play(match, {"end"});
    }
    return match.state().outcome;
}

TEST(Bots, GreedyAndSolverWinQuarryBeacon) {
    for (std::uint64_t seed = 0; seed < 20; seed += 4) {
        EXPECT_EQ(play_out(quarry_beacon(), Bot::greedy, seed), gridless::Outcome::blue);
        EXPECT_EQ(play_out(quarry_beacon(), Bot::solver, seed), gridless::Outcome::blue);
    }
}

TEST(Bots, TheGridlessSolverSeesPastTheRoundThatGreedySees) {
    // Holding the near objective scores at once, but red scores two a round unless it is met.
    const auto pack = pack_from(R"(
        format = 1
        ruleset = "gridless"
        [units]
        scout = { hp = 2, ap = 1, move = 4, range = 1, damage = 2 }
        camper = { hp = 2, ap = 0, move = 0, range = 0, damage = 0 }
        [encounters.race]
        arena = [20, 4]
        turns = 5
        points_to_win = 100
        objectives = [{ id = "home", at = [0, 2], radius = 0.5 }, { id = "one", at = [8, 2], radius = 1 },
                      { id = "two", at = [8, 2], radius = 1.5 }]
        pieces = [{ id = "me", unit = "scout", side = "blue", at = [0, 2] },
                  { id = "foe", unit = "camper", side = "red", at = [8, 2] }])");
    const auto match = *open_battle(pack, std::nullopt, 0)->as<gridless::Rules>();
    EXPECT_EQ(play_out(match, Bot::greedy, 0), gridless::Outcome::red);
    EXPECT_EQ(play_out(match, Bot::solver, 0), gridless::Outcome::blue);
}

TEST(Bots, GreedyWalksRoundToPushAnAttackerIntoAChasm) {
    const GridMatch match = grid_battle(
        "#.#\n...\n#O#",
        {"me pusher squad c2", "foe gunner enemy b2 smash west", "load crate neutral a2"},
        "opening_plan = false\n[units.pusher]\nhp = 1\nmove = 2\nflying = true\nabilities = "
        "['shove']");
    EXPECT_THAT(texts_of(match.scenario(), greedy_plan(match.scenario(), match.state(), Random(0))),
                ::testing::ElementsAre("move me b1", "attack me shove south"));
}

TEST(Bots, TheExpertLeavesAPieceWhereItCanAnswerTheNextAttack) {
    // Nothing is announced, and `me` can attack nothing now. Next turn the biter steps to a2 and
    // aims at the crate. Only from d2 or nearer can `me` then get to b2, and destroy it first.
    const GridMatch match = grid_battle(
        ".####\n.....\n.####", {"me guard squad e2", "foe biter enemy a1", "load crate neutral a3"},
        "opening_plan = false\n[units.guard]\nhp = 3\nmove = 2\nabilities = ['smash']\n"
        "[units.biter]\nhp = 1\nmove = 1\nabilities = ['smash']");
    const auto plan_of = [&](Bot bot) {
        return texts_of(match.scenario(),
                        plan_turn<grid::Rules>(bot, match.scenario(), match.state(), Random(0)));
    };
    EXPECT_THAT(plan_of(Bot::solver), ::testing::IsEmpty());
    EXPECT_THAT(plan_of(Bot::expert),
                ::testing::ElementsAre(::testing::AnyOf("move me c2", "move me d2")));
}

TEST(Bots, TheirOwnSeedBreaksTiesAndTheBattlesSeedIsNeverRead) {
    const GridMatch match =
        grid_battle(".....\n.....\n.....", {"me hero squad a2", "foe gunner enemy b2 smash west"},
                    "opening_plan = false");
    const GridMatch real = convoy("broken-span", 1);
    grid::Scenario reseeded = real.scenario();
    reseeded.setup.seed = 2;
    for (const Bot bot : {Bot::random, Bot::greedy, Bot::solver, Bot::expert}) {
        EXPECT_EQ(plan_turn<grid::Rules>(bot, real.scenario(), real.state(), Random(5)),
                  plan_turn<grid::Rules>(bot, reseeded, real.state(), Random(5)));
    }
    std::set<std::vector<std::string>> plans;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        plans.insert(
            texts_of(match.scenario(), greedy_plan(match.scenario(), match.state(), Random(seed))));
    EXPECT_GT(plans.size(), 1U);
}

TEST(Bots, GridlessPlansAreLegalInRandomArenasAndKeepToTheirBudget) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const gridless::Scenario scenario = random_scenario(gridless::Rules{}, random);
        GridlessMatch match(scenario, opponent_for(scenario));
        const std::uint64_t budget = seed % 4 == 0 ? 1 : 500;
        const auto solution = solve(scenario, match.state(), {Goal::best, budget});
        EXPECT_FALSE(solution.proven);
        EXPECT_LE(solution.nodes, budget);
        for (const auto& action : solution.plan) EXPECT_TRUE(match.act(action)) << "seed " << seed;
    }
}

}  // namespace
}  // namespace sortie::testing
