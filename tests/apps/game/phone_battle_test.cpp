#include "apps/game/hidden_game.hpp"
#include "support/arenas.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class PhoneBattle : public HiddenGame, public ::testing::WithParamInterface<bool> {
protected:
    PhoneBattle() : HiddenGame(GetParam() ? ui::Vec2{360, 640} : ui::Vec2{640, 360}) {}

    void tap(const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            app().handle(platform::Tapped{player().area_of(name).centre()});
            player().wait(3);
        }
    }
};

TEST_P(PhoneBattle, AGridIsFlatAndIsPlayedByTaps) {
    open(crate_in_danger("d3", 3));
    EXPECT_EQ(player().area_of("a1").y, player().area_of("h1").y);
    EXPECT_GE(player().area_of("a1").width, 40);
    tap({"d3", "c2", "c2"});
    EXPECT_EQ(kept().state().pieces[0].at, (grid::Cell{2, 1}));
    tap({"Undo"});
    EXPECT_TRUE(kept().steps().empty());
    tap({"isometric"});
    EXPECT_NE(player().area_of("a1").y, player().area_of("h1").y);
}

TEST_P(PhoneBattle, TheDetailsDescribeWhatWasLastTapped) {
    open(crate_in_danger("d3", 3));
    tap({"b2", "Details"});
    EXPECT_THAT(words(), HasSubstr("On b2"));
    EXPECT_THAT(words(), HasSubstr("2 damage"));
    tap({"Back"});
    EXPECT_TRUE(player().sees("End Turn"));
}

TEST_P(PhoneBattle, APadOpensTheDetailsFromTheMenuAndScrollsThem) {
    open(convoy("dry-gulch"));
    player().press(Command::next_unit, Device::gamepad);
    player().press(Command::menu, Device::gamepad);
    player().wait(0.6F);
    const ui::Vec2 way = player().area_of("Details").centre() - app().top().pointer();
    for (int i = 0; i < 2; ++i)
        player().press(way.y > 0 ? Command::down : Command::right, Device::gamepad);
    player().press(Command::confirm, Device::gamepad);
    player().wait(0.6F);
    EXPECT_THAT(words(), HasSubstr("On d4"));
    for (int i = 0; i < 20; ++i) player().press(Command::down, Device::gamepad);
    EXPECT_THAT(words(), ::testing::AllOf(HasSubstr("Mortar"), ::testing::Not(HasSubstr("On d4"))));
}

TEST_P(PhoneBattle, AnArenaIsZoomedAndPlayedByTaps) {
    open(quarry_beacon());
    const ui::Rect arena = player().area_of("Arena");
    for (int i = 0; i < 2; ++i)
        app().handle(platform::Tapped{arena.at(arena.width * 4 / 20, arena.height / 2)});
    player().wait(3);
    EXPECT_EQ(kept<gridless::Rules>().steps().size(), 1U);
    tap({"Zoom in"});
    EXPECT_GT(player().area_of("Arena").width, arena.width);
}

TEST_P(PhoneBattle, TheBannerWaitsWhileAPieceSpeaks) {
    app().open_battle(grid_battle("....\n....", {"me talker squad a1", "foe talker enemy d1"}, R"(
[traits.chatty]
triggers = [{ on = "turn-start", effects = [{ do = "say", text = "Onward" }] }]
[units.talker]
hp = 3
traits = ["chatty"])"));
    bool has_spoken = false;
    bool has_had_banner = false;
    for (int frame = 0; frame < 200; ++frame) {
        player().wait(0.05F);
        const bool speaks = words().find("Onward") != std::string::npos;
        const bool has_banner = words().find("Your turn") != std::string::npos;
        EXPECT_FALSE(speaks && has_banner);
        has_spoken = has_spoken || speaks;
        has_had_banner = has_had_banner || has_banner;
    }
    EXPECT_TRUE(has_spoken && has_had_banner);
}

INSTANTIATE_TEST_SUITE_P(Held, PhoneBattle, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "Upright" : "Sideways"; });

}  // namespace
}  // namespace sortie::testing
