#include "engine/judgement.hpp"

#include <gmock/gmock.h>

#include "engine/advisor.hpp"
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
