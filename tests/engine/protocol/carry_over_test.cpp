#include "engine/carry_over.hpp"

#include <gmock/gmock.h>

#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* walk_pack = R"(format = 1
ruleset = "gridless"
units.scout = { hp = 2, ap = 2, move = 4, range = 6, damage = 1 }
[encounters.walk]
arena = [20, 12]
objectives = []
pieces = [
  { id = "me", unit = "scout", side = "blue", at = [2, 6] },
  { id = "foe", unit = "scout", side = "red", at = [19, 1], brain = "idle" },
]
)";

/// Steps of 3 m and of 4 m on seed 7, carried over to the pack with one edit.
std::optional<CarriedBattle> carried_past(const std::string& old, const std::string& with) {
    const Pack before = pack_from(walk_pack);
    auto match = *open_battle(before, "walk", 7)->as<gridless::Rules>();
    play(match, {"move me 5 6", "move me 9 6"});
    return carry_over(match, before, pack_from(replaced(walk_pack, old, with)));
}

TEST(CarryOver, PlaysTheSameActionsOnTheNewNumbers) {
    const CarriedBattle carried = carried_past("hp = 2", "hp = 5").value();
    const auto& match = *carried.battle.as<gridless::Rules>();
    EXPECT_EQ(match.steps().size(), 2);
    EXPECT_EQ(match.scenario().setup.seed, 7);
    EXPECT_EQ(match.state().get(PieceId(0)).hp, 5);
    EXPECT_EQ(match.state().get(PieceId(0)).at.x, 9 * gridless::metre);
    EXPECT_EQ(carried.account, "all 2 actions were played again");
}

TEST(CarryOver, StopsAtTheFirstActionThatIsNoLongerLegal) {
    const CarriedBattle carried = carried_past("move = 4", "move = 3").value();
    const auto& match = *carried.battle.as<gridless::Rules>();
    EXPECT_EQ(match.state().get(PieceId(0)).at.x, 5 * gridless::metre);
    EXPECT_THAT(carried.account, HasSubstr("1 of your 2 actions"));
    EXPECT_THAT(carried.account, HasSubstr("'move me 9 6'"));
}

TEST(CarryOver, FollowsAPieceByItsIdAndNotItsPlaceInTheList) {
    const CarriedBattle carried =
        carried_past("pieces = [",
                     R"(pieces = [{ id = "new", unit = "scout", side = "blue", at = [3, 7] },)")
            .value();
    const auto& state = (*carried.battle.as<gridless::Rules>()).state();
    EXPECT_EQ(state.get(PieceId(0)).at.x, 3 * gridless::metre);
    EXPECT_EQ(state.get(PieceId(1)).at.x, 9 * gridless::metre);
}

TEST(CarryOver, LeavesABattleThatTheEditDoesNotTouch) {
    const CarriedBattle carried = carried_past("format = 1", "format = 1 # One.").value();
    EXPECT_EQ((*carried.battle.as<gridless::Rules>()).steps().size(), 2);
    EXPECT_EQ(carried.account, "the battle is as it was");
}

TEST(CarryOver, GivesNothingOnceTheEncounterIsGone) {
    EXPECT_FALSE(carried_past("encounters.walk", "encounters.run"));
}

}  // namespace
}  // namespace sortie::testing
