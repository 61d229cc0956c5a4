#include <fmt/core.h>

#include "apps/game/hidden_game.hpp"
#include "rulesets/grid/view/forecast.hpp"
#include "support/arenas.hpp"
#include "support/process.hpp"
#include "view/battle/layout.hpp"

// Every announced attack is on show, whatever comes before it and whatever is pointed at.

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* rifles = R"(opening_plan = false
[abilities.round]
kind = "projectile"
damage = 2
[units.rifle]
name = "Rifle"
hp = 3
move = 2
abilities = ["round"]
[units.egg]
hp = 1
cargo = true
)";

/// Attack 1 would destroy the only cargo, and attack 2 is aimed at the squad on a3.
GridMatch cargo_then_squad(const std::string& more = "") {
    return grid_battle("....\n....\n....",
                       {"me rifle squad a3", "load egg neutral a1", "one rifle enemy c1 round west",
                        "two rifle enemy d3 round west"},
                       more + rifles);
}

class Announced : public HiddenGame {
protected:
    /// How often a number stands alone in the area, as it does on a badge.
    int badges(int number, const ui::Rect& area) const {
        const std::vector<platform::Mark> all = marks();
        return static_cast<int>(
            std::count_if(all.begin(), all.end(), [&](const platform::Mark& mark) {
                return mark.text == std::to_string(number) && area.contains(mark.area.centre());
            }));
    }
    int in_arena(int number) const { return badges(number, player().area_of("Arena")); }

    /// Red's attack 1 would destroy `me`, and so end the battle.
    void open_ambush() const {
        open(arena_battle(R"(arena = [20, 12]
objectives = []
elimination = true
pieces = [
  { id = 'me', unit = 'body', side = 'blue', at = [4, 6] },
  { id = 'one', unit = 'gun', side = 'red', at = [9, 6], brain = 'idle', intent = { ability = 'slug', at = [4, 6] } },
  { id = 'two', unit = 'gun', side = 'red', at = [12, 9], brain = 'idle', intent = { ability = 'slug', at = [12, 2] } },
]
[abilities.slug]
kind = 'shot'
announced = true
range = 14
damage = 3
[units.gun]
hp = 3
ap = 2
move = 2
range = 0
damage = 0
radius = 0.5
abilities = ['slug'])"));
    }
};

TEST_F(Announced, AnAttackAfterTheOneThatWouldLoseIsShownWithWhatItWouldDo) {
    const GridMatch match = cargo_then_squad();
    const grid::Threat second = grid::threats_on_ending(match.scenario(), match.state()).at(1);
    EXPECT_TRUE(second.target == grid::Cell(0, 2));
    EXPECT_TRUE(second.cells.contains({0, 2}));
    open(match);
    EXPECT_THAT(words(), AllOf(HasSubstr("Rifle A −2"), Not(HasSubstr("Never gets to fire"))));
}

TEST_F(Announced, SoIsAnAttackAfterAHazardThatWouldLose) {
    const GridMatch match = cargo_then_squad(
        "hazards = [{ kind = 'collapse', turn = 1, at = ['a1'] },\n"
        "{ kind = 'rockfall', turn = 1, damage = 1, at = ['d3'] }]\n");
    const auto threats = grid::threats_on_ending(match.scenario(), match.state());
    ASSERT_EQ(threats.size(), 4U);
    for (const grid::Threat& threat : threats)
        EXPECT_FALSE(threat.forecasts.empty()) << threat.order;
}

TEST_F(Announced, APreviewThatLosesTheBattleStillListsThem) {
    open(cargo_then_squad());
    click({"a3", "Attack 1"});
    player().point_at("a1");
    EXPECT_THAT(words(), AllOf(HasSubstr("This loses the battle"), HasSubstr("Rifle A −2"),
                               Not(HasSubstr("None announced"))));
}

TEST_F(Announced, SoDoesThatPreviewInTheTerminal) {
    const ScratchFolder folder;
    const std::string save = folder.write("save", *save_text(cargo_then_squad()));
    for (const std::string action : {"attack me round north", "end"}) {
        const std::string shown =
            run_sortie({"play", "--text", "--load", save}, "preview " + action).output;
        EXPECT_THAT(shown.substr(shown.find("Preview of")),
                    HasSubstr("attack 2: round west, lands on a3"));
    }
}

TEST_F(Announced, TheListHasEveryOneHoweverLongItIs) {
    Settings settings;
    for (const bool is_large : {false, true}) {
        settings.large_text = is_large;
        app().change(settings);
        for (const int count : {5, 8, 14, 47}) {
            std::string map;
            for (int row = 0; row < 12; ++row) map += "............\n";
            std::vector<std::string> pieces{"me rifle squad a12"};
            for (int i = 0; i < count; ++i)
                pieces.push_back(fmt::format("e{} rifle enemy {}{} round south", i,
                                             static_cast<char>('a' + i % 12), 1 + i / 12));
            open(grid_battle(map, pieces, rifles));
            player().point_at("a1");
            EXPECT_THAT(words(), HasSubstr("On a1"));
            for (int order = 1; order <= count; ++order)
                EXPECT_EQ(badges(order, BattleLayout{{1280, 720}}.right()), 1)
                    << order << " of " << count;
        }
    }
}

TEST_F(Announced, AnArenaShowsAnAttackAfterTheOneThatWouldLose) {
    open_ambush();
    EXPECT_EQ(in_arena(2), 1);
    player().point_at("End Turn");
    EXPECT_EQ(in_arena(2), 1);
}

TEST_F(Announced, ASecondPlayersShotStaysWhileTheyPointAtEndTurn) {
    open(arena_battle(R"(arena = [20, 12]
objectives = []
pieces = [
  { id = 'me', unit = 'body', side = 'blue', at = [4, 6] },
  { id = 'you', unit = 'gun', side = 'red', at = [9, 6], brain = 'human' },
]
[abilities.slug]
kind = 'shot'
announced = true
range = 14
damage = 1
[units.gun]
hp = 3
ap = 2
move = 2
range = 0
damage = 0
abilities = ['slug'])"));
    click({"End Turn", "End Anyway", "me"});
    ASSERT_TRUE(kept<gridless::Rules>().state().pieces[1].has_intent());
    player().point_at("End Turn");
    EXPECT_EQ(in_arena(1), 1);
}

}  // namespace
}  // namespace sortie::testing
