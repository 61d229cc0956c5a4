#include "rulesets/grid/ai/evaluation.hpp"

#include <gtest/gtest.h>

#include "rulesets/grid/ai/planner.hpp"
#include "support/battles.hpp"
#include "support/effort.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

/// Returns how many options it compared.
int expect_shortcuts_to_change_nothing(const grid::Scenario& scenario, const grid::State& state) {
    if (state.outcome != grid::Outcome::ongoing) return 0;
    std::vector<grid::Option> options;
    list_options(scenario, state, options);
    grid::OptionJudge judge(scenario);
    judge.begin(state);
    for (const grid::Option& option : options) {
        grid::State ended = state;
        option.play(scenario, ended);
        play_out_turn(scenario, ended);
        const std::int64_t worth = judge.worth_of(option);
        EXPECT_EQ(worth, worth_of_ended(scenario, ended));
        if (::testing::Test::HasFailure()) break;
    }
    return static_cast<int>(options.size());
}

TEST(OptionJudge, GivesEachOptionTheWorthOfATurnThatIsPlayedOutInFull) {
    int options = 0;
    for (std::uint64_t seed = 0; seed < effort(450, 30'000) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        constexpr std::array makers{plain_scenario, rich_scenario, scenario_with_mechanics};
        grid::Scenario scenario = makers[seed % makers.size()](random);
        scenario.setup.deploy = {};
        scenario.setup.opening_plan = true;
        options += expect_shortcuts_to_change_nothing(
            scenario, grid::plan_enemies(scenario, start(scenario)).result);
    }
    EXPECT_GT(options, 10'000);
}

TEST(OptionJudge, SeesThatABigPieceWhichIsSavedStillBlocksAllItsCells) {
    // Unless `me` destroys `one`, that destroys the giant, and the shot of `two` reaches the crate.
    const GridMatch match = grid_battle(
        ".....\n.....\n.....",
        {"me brawler squad a1", "one sniper enemy a2 bolt east", "two sniper enemy a3 bolt east",
         "giant hulk neutral c2", "load crate neutral e3"},
        R"(opening_plan = false
[units.brawler]
hp = 3
abilities = ["smash"]
[units.sniper]
hp = 1
abilities = ["bolt"]
[units.hulk]
hp = 1
size = 2
pushable = false)");
    EXPECT_GT(expect_shortcuts_to_change_nothing(match.scenario(), match.state()), 0);
}

}  // namespace
}  // namespace sortie::testing
