#include "rulesets/grid/ai/fair_turns.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reference/enumeration.hpp"
#include "support/battles.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;

grid::Scenario scenario_of(const std::string& map, const std::vector<std::string>& pieces) {
    grid::Scenario scenario =
        grid_battle(map, pieces,
                    "[units.biter]\nhp = 3\nabilities = ['punch']\n[ai]\ncargo_damage = 50")
            .scenario();
    scenario.content.fair_turns = true;
    return scenario;
}

std::vector<std::string> opening(const std::string& map, const std::vector<std::string>& pieces,
                                 bool is_fair) {
    grid::Scenario scenario = scenario_of(map, pieces);
    scenario.content.fair_turns = is_fair;
    return texts_of(scenario, GridMatch(scenario, opponent_for(scenario)).opening());
}

TEST(FairTurns, AnEnemyTurnsFromCargoThatNobodyCanSave) {
    const std::vector<std::string> pieces{"me post squad a1", "foe biter enemy b1",
                                          "load crate neutral c1"};
    EXPECT_THAT(opening("....\n....", pieces, false),
                ElementsAre("announce foe punch east", "ready"));
    EXPECT_THAT(opening("....\n....", pieces, true),
                ElementsAre("announce foe punch west", "ready"));
}

TEST(FairTurns, ATurnThatCanBeAnsweredIsLeftAlone) {
    EXPECT_THAT(opening("....\n....",
                        {"me hero squad a1", "foe biter enemy b1", "load crate neutral c1"}, true),
                ElementsAre("announce foe punch east", "ready"));
}

TEST(FairTurns, OnlyAsManyHoldBackAsMust) {
    // Each punch takes 2 of the 3 HP, with the bump: one is survived, and two are not.
    EXPECT_EQ(
        opening("...\n###", {"one biter enemy a1", "me dummy squad b1", "two biter enemy c1"}, true)
            .size(),
        2U);
}

TEST(FairTurns, ACrowdIsMendedWithinTheBoundOnAttempts) {
    std::vector<std::string> pieces{"me post squad a3"};
    for (char column = 'a'; column <= 'p'; ++column) {
        pieces.push_back(fmt::format("e{0} gunner enemy {0}1", column));
        pieces.push_back(fmt::format("c{0} crate neutral {0}2", column));
    }
    const std::string row = std::string(16, '.') + "\n";
    const GridMatch match =
        GridMatch(scenario_of(row + row + row, pieces), std::make_shared<grid::FairTurns>());
    grid::FairPlanning planning(match.scenario(), start(match.scenario()));
    planning.finish();
    EXPECT_EQ(planning.replans(), grid::FairPlanning::max_attempts - 1);
    EXPECT_GT(oracle::enumerate(match.scenario(), match.state()).lossless_plans, 0U);
}

TEST(FairTurns, EveryTurnHasALosslessPlanHoweverThePlanningIsPaused) {
    int mended = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        grid::Scenario scenario = plain_scenario(random);
        scenario.content.fair_turns = true;
        scenario.setup.opening_plan = true;
        for (std::size_t i = 1; i < scenario.setup.pieces.size(); ++i) {
            grid::Side& side = scenario.setup.pieces[i].side;
            if (side == grid::Side::squad) side = grid::Side::enemy;
        }
        const GridMatch match(scenario, std::make_shared<grid::FairTurns>());
        EXPECT_GT(oracle::enumerate(scenario, match.state()).lossless_plans, 0U);

        grid::FairPlanning paused(scenario, start(scenario));
        while (!paused.is_finished()) paused.advance(3);
        EXPECT_EQ(paused.actions(), match.opening());
        const grid::EnemyPlan unfair = grid::plan_enemies(scenario, start(scenario));
        EXPECT_EQ(paused.replans() == 0,
                  oracle::enumerate(scenario, unfair.result).lossless_plans > 0);
        mended += paused.replans() > 0 ? 1 : 0;
    }
    EXPECT_GE(mended, 30);
}

}  // namespace
}  // namespace sortie::testing
