#include "apps/game/hidden_game.hpp"
#include "support/runs.hpp"

// What a hurried hand does, and what it meant.

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class Slips : public HiddenGame {
protected:
    void double_click(ui::Vec2 at, ui::Vec2 slip = {2, 1}) const {
        for (const ui::Vec2 each : {at, at + slip}) {
            player().point_at(each);
            app().handle(platform::Clicked{each});
            app().handle(platform::ClickEnded{});
            player().wait(0.2F);
        }
        player().settle();
    }
    void double_click(const std::string& name) const {
        double_click(player().area_of(name).centre());
    }

    void start(run::Run run, const std::vector<std::string>& actions) const {
        play(run, actions);
        app().start_run(std::move(run));
        player().settle();
    }

    std::size_t arena_steps() const { return kept<gridless::Rules>().steps().size(); }
};

TEST_F(Slips, ADoubleClickOnAMenuMovesNoPiece) {
    const ui::Rect card = player().area_of("Quarry Beacon");
    double_click(card.at(card.width / 2, 30));
    EXPECT_EQ(arena_steps(), 0U);
    click({"Menu"});
    double_click("Resume");
    EXPECT_EQ(arena_steps(), 0U);

    player().click(player().area_of("scout").centre() + ui::Vec2{60, 0});
    click({"Menu", "Title screen"});
    double_click("Back to");
    EXPECT_EQ(arena_steps(), 1U);

    click({"Menu", "Title screen", "Campaign", "Crossfire"});
    double_click("Begin");
    EXPECT_EQ(arena_steps(), 0U);
}

TEST_F(Slips, ADoubleClickPressOrTapDoesNotPassTheWarning) {
    open(crate_in_danger("a3", 2));
    double_click("End Turn");
    EXPECT_TRUE(player().sees("End Anyway"));

    open(crate_in_danger("a3", 2));
    for (const Command second : {Command::end_turn, Command::end_turn, Command::confirm}) {
        player().press(second);
        player().wait(0.1F);
    }
    EXPECT_TRUE(kept().steps().empty());

    open(crate_in_danger("a3", 2));
    for (int i = 0; i < 3; ++i) app().handle(platform::Tapped{player().area_of("End").centre()});
    EXPECT_TRUE(player().sees("End Anyway"));
    player().wait(1);
    app().handle(platform::Tapped{player().area_of("End").centre()});
    EXPECT_EQ(kept().state().turn, 2);
}

TEST_F(Slips, AClickOnTheBoardUnderTheWarningOnlyGoesBack) {
    open(crate_in_danger("a3", 2));
    click({"a3"});
    player().press(Command::end_turn);
    EXPECT_THAT(words(), HasSubstr("Click End Anyway"));
    player().wait(1);
    click({"a2"});
    EXPECT_TRUE(kept().steps().empty());
    EXPECT_TRUE(player().sees("End Turn"));
}

TEST_F(Slips, RestartAsksFirst) {
    open(crate_in_danger("a3", 2));
    click({"a3", "a2", "Menu", "Restart", "Go back"});
    EXPECT_EQ(kept().steps().size(), 1U);
    click({"Menu", "Restart", "Restart"});
    EXPECT_TRUE(kept().steps().empty());
}

TEST_F(Slips, AnAttackThatEndsTheRunAsksFirst) {
    const ScratchFolder folder;
    run::Run run = std::move(*run::open_run(folder.write("doomed.toml", doomed_run_pack()), {}, 0));
    play(run, {"go 1a", "end"});
    const grid::Piece* mate = run.battle().state().pieces.find(
        [](const grid::Piece& piece) { return piece.side == grid::Side::squad; });
    const std::string cell = place_text(mate->at);
    start(run, {});
    click({cell, "Attack 2", cell});
    EXPECT_THAT(words(), HasSubstr("ends the run"));
    click({"Go back"});
    EXPECT_TRUE(player().sees("End Turn"));
    click({cell, "Attack anyway", "Continue"});
    EXPECT_THAT(words(), HasSubstr("The convoy is lost"));
}

TEST_F(Slips, LeavingSalvageAsksFirst) {
    run::Run run = short_run();
    run::Journey journey = run.journey();
    journey.maps[0][0].visited = true;
    journey.stage = run::Stage::salvage;
    journey.stock = {run::WareId(2)};
    start({run.shared_world(), journey}, {});
    click({"Leave it"});
    EXPECT_THAT(words(), HasSubstr("plate is not yours yet"));
    click({"Go back"});
    EXPECT_TRUE(player().sees("Fit it"));
    click({"Leave it", "Throw it away"});
    EXPECT_TRUE(player().sees("Stop 2a"));
}

TEST_F(Slips, AClickOnTheTopOfAVehicleSelectsIt) {
    open(convoy("dry-gulch"));
    click({"d4", "c4", "b2"});
    // The Bruiser's exhaust now rises in front of b3, where the Mortar could move.
    const ui::Vec2 top =
        lerp(player().area_of("c4").centre(), player().area_of("b3").centre(), 0.58F) +
        ui::Vec2{7, 0};
    player().click(top);
    EXPECT_EQ(kept().steps().size(), 1U);
    click({"b2", "b3"});
    EXPECT_EQ(kept().steps().size(), 2U);
}

TEST_F(Slips, TappingWhatALessonNamesIsNotScolded) {
    for (const auto& [lesson, piece] : std::vector<std::pair<std::string, std::string>>{
             {"Hold the Beacon", "guard"}, {"Push at Any Angle", "cannon"}}) {
        launch();
        click({"Learn to play", lesson});
        app().handle(platform::Tapped{player().area_of(piece).centre()});
        EXPECT_THAT(words(), HasSubstr("marked point"));
        EXPECT_THAT(words(), ::testing::Not(HasSubstr("Not yet")));
    }
}

TEST_F(Slips, ANewNoticeShowsAtOnce) {
    app().notify("the first of two");
    app().notify("the second of two");
    EXPECT_THAT(words(), HasSubstr("The second of two"));
}

}  // namespace
}  // namespace sortie::testing
