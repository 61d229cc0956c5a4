#include "engine/judgement.hpp"

#include <gmock/gmock.h>

#include "engine/advisor.hpp"
#include "engine/bots.hpp"
#include "rulesets/grid/ai/advisor.hpp"
#include "support/battles.hpp"

namespace sortie::testing {
namespace {

using Ending = TurnMeasures::Outcome;
using ::testing::ElementsAre;

TEST(Judgement, AMistakeLosesSomethingVitalOrGainsNothing) {
    const TurnMeasures played{Ending::ongoing, {5, 2}, {0, 4, 0, -2, -5}};
    for (const auto& [other, expected] : std::initializer_list<std::pair<TurnMeasures, Judgement>>{
             {played, Judgement::sound},
             {{Ending::ongoing, {6, 2}, {0, 1, 0, -4, -9}}, Judgement::mistake},
             {{Ending::ongoing, {5, 3}, {0, 1, 0, -4, -9}}, Judgement::mistake},
             {{Ending::ongoing, {5, 2}, {0, 4, 0, -2, -4}}, Judgement::mistake},
             {{Ending::won, {5, 2}, {0, 4, 0, -2, -5}}, Judgement::mistake},
             {{Ending::ongoing, {5, 2}, {0, 5, 0, -3, -6}}, Judgement::trade},
             {{Ending::ongoing, {6, 1}, {0, 4, 0, -2, -5}}, Judgement::trade},
             {{Ending::won, {4, 2}, {0, 4, 0, 0, 0}}, Judgement::trade},
             {{Ending::ongoing, {4, 2}, {0, 9, 0, -1, -1}}, Judgement::sound},
             {{Ending::lost, {9, 9}, {0, 9, 0, -1, -1}}, Judgement::sound}})
        EXPECT_EQ(judge_turn(played, other), expected) << ::testing::PrintToString(other.minor);
    EXPECT_EQ(judge_turn({Ending::lost, {9, 9}, {0, 9, 0, -1, -1}}, played), Judgement::mistake);
}

std::vector<std::string> hint_for(const GridMatch& match, Horizon horizon) {
    grid::GridAdvisor advisor(match.scenario(), match.state(), horizon);
    while (!advisor.is_finished()) advisor.advance(3);
    return texts_of(match.scenario(), advisor.advice().plan);
}

TEST(Advisor, InARunItGivesOneSquadHpForAKill) {
    EXPECT_THAT(hint_for(kill_or_dodge(3), Horizon::battle), ElementsAre("move me a1"));
    EXPECT_THAT(hint_for(kill_or_dodge(3), Horizon::run), ElementsAre("attack me jab east"));
}

TEST(Advisor, UnderAPacksOwnRulesItStepsOutOfTheWayOfPoison) {
    // The sting takes no HP this turn, so for the solver the shortest plan is to stand and shoot.
    const GridMatch match =
        grid_battle("...\n...", {"me archer squad a1", "foe viper enemy b1 sting west"},
                    R"(opening_plan = false
[statuses.venom]
triggers = [{ on = "turn-end", effects = [{ do = "hit", damage = 3 }] }]
[abilities.sting]
kind = "melee"
effects = [{ do = "apply", status = "venom" }]
[abilities.arrow]
kind = "ranged"
range = [1, 3]
damage = 1
[units.archer]
hp = 2
move = 1
abilities = ["arrow"]
[units.viper]
hp = 9
abilities = ["sting"]
)");
    const std::vector<std::string> wanted{"move me a2", "attack me arrow b1"};
    EXPECT_EQ(hint_for(match, Horizon::battle), wanted);
    EXPECT_EQ(texts_of(match.scenario(), plan_turn<grid::Rules>(Bot::solver, match.scenario(),
                                                                match.state(), Random(0))),
              wanted);
}

TEST(Advisor, ItHeadsForThePlaceThatWinsThoughItCouldDoDamage) {
    const GridMatch match =
        grid_battle(".....\n#####", {"foe dummy enemy a1", "me walker squad b1"},
                    R"(opening_plan = false
turns = 2
zone = "e1"
win = "count(it.squad and on(it, zone)) > 0"
[units.walker]
hp = 3
move = 2
abilities = ["smash"]
)");
    EXPECT_THAT(hint_for(match, Horizon::battle), ElementsAre(::testing::StartsWith("move me")));
}

TEST(Advisor, InARunItGivesNoCargoThatCanBeSavedEvenForKills) {
    // A blast would take three enemies, and leave the shot at the cargo to land.
    const GridMatch match = grid_battle(
        "...#.\n.....\n.....\n.....",
        {"me caster squad a2", "load crate neutral a4", "gun gunner enemy c4 bolt west",
         "keg barrel neutral d2", "one gnat enemy c2", "two gnat enemy e2", "three gnat enemy d3"},
        R"(opening_plan = false
[units.caster]
hp = 3
move = 3
abilities = ["drop"]
[abilities.drop]
kind = "artillery"
damage = 1
range = [3, 3]
[units.gnat]
hp = 1
)");
    EXPECT_THAT(hint_for(match, Horizon::run), ElementsAre("move me b4"));
}

}  // namespace
}  // namespace sortie::testing
