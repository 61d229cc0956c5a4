#include "apps/game/hidden_game.hpp"
#include "support/arenas.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class InBattle : public HiddenGame {
protected:
    /// Unlike the scripted player's, it does not wait for what it sets off.
    void hasty_click(ui::Vec2 at) const {
        player().point_at(at);
        app().handle(platform::Clicked{at});
        app().advance(0.02F);
    }
    void hasty_click(const std::string& name) const {
        hasty_click(player().area_of(name).centre());
    }

    void without_warnings() const {
        Settings settings = app().settings();
        settings.end_turn_warning = false;
        app().change(settings);
    }

    void open_threat() const { open(crate_in_danger("a3", 2)); }
};

TEST_F(InBattle, AnOrderGivenDuringYourOwnAnimationCounts) {
    open_threat();
    for (const char* cell : {"a3", "a2", "b2"}) hasty_click(cell);
    EXPECT_THAT(texts_of(kept().scenario(),
                         std::vector{kept().steps().at(0).action, kept().steps().at(1).action}),
                ::testing::ElementsAre("move me a2", "attack me punch east"));
}

TEST_F(InBattle, AClickOnAPieceThatIsAlreadyGoneDoesNotBecomeAMove) {
    gridless::Scenario scenario = quarry_beacon().scenario();
    scenario.setup.pieces[0].at = {10 * gridless::metre, 6 * gridless::metre};
    scenario.setup.pieces[1].hp = 1;
    open(GridlessMatch(scenario, opponent_for(scenario)));
    const ui::Vec2 guard = player().area_of("guard").centre();
    hasty_click(guard);
    hasty_click(guard);
    EXPECT_EQ(kept<gridless::Rules>().steps().size(), 1U);
    hasty_click(guard);  // Now that the ground is seen to be bare, it is a move.
    EXPECT_EQ(kept<gridless::Rules>().steps().size(), 2U);
}

TEST_F(InBattle, DuringTheEnemysTurnNothingIsCommittedButASelectionHolds) {
    without_warnings();
    open(crate_in_danger("a3", 5));
    for (int i = 0; i < 2; ++i) player().press(Command::end_turn);
    EXPECT_EQ(kept().state().turn, 2);
    player().settle();
    player().press(Command::end_turn);
    hasty_click("a3");
    EXPECT_EQ(kept().state().turn, 3);
    EXPECT_TRUE(player().sees("Attack 1"));
}

TEST_F(InBattle, TheEnemysThinkingIsSpreadOverFramesUnlessACommandComes) {
    without_warnings();
    const auto expect_to_wait = [&]<class R>(const Match<R>& match) {
        Match<R> expected = match;
        play(expected, {"end"});
        for (const bool is_patient : {true, false}) {
            open(match);
            if (player().sees("Begin")) click({"Begin"});
            player().press(Command::end_turn);
            ASSERT_EQ(kept<R>().state(), match.state());
            is_patient ? player().settle() : player().press(Command::next_unit);
            EXPECT_EQ(kept<R>().state(), expected.state());
        }
    };
    grid::Scenario scenario = convoy("broken-span").scenario();
    scenario.content.fair_turns = true;
    expect_to_wait(GridMatch(scenario, opponent_for(scenario)));
    expect_to_wait(frontier("last-claim"));
}

TEST_F(InBattle, AFasterSpeedShortensAnAnimation) {
    std::vector<int> frames;
    for (const Pace pace : {Pace::slow, Pace::normal, Pace::fast, Pace::instant}) {
        Settings settings;
        settings.animation_speed = pace;
        app().change(settings);
        app().open_battle(convoy("dry-gulch"));
        app().advance(0);
        frames.push_back(0);
        for (; words().find("to skip") != std::string::npos; ++frames.back()) app().advance(0.05F);
    }
    EXPECT_TRUE(std::is_sorted(frames.rbegin(), frames.rend(), std::less_equal()));
    EXPECT_EQ(frames.back(), 1);
}

TEST_F(InBattle, EndingATurnWarnsOfUnusedUnitsAndDoomedCargo) {
    open_threat();
    click({"End Turn"});
    EXPECT_TRUE(kept().steps().empty());
    EXPECT_THAT(words(), HasSubstr("Crate A will be destroyed. Hero can still act."));
    app().handle(platform::RightClicked{});
    EXPECT_TRUE(player().sees("End Turn"));

    click({"a3", "a2", "b2", "End Turn"});
    EXPECT_EQ(kept().state().turn, 2);
}

TEST_F(InBattle, ARefusalSaysWhy) {
    open(convoy("dry-gulch"));
    const auto after = [&](const std::vector<std::string>& clicks, const std::string& last) {
        click(clicks);
        hasty_click(last);
        return words();
    };
    EXPECT_THAT(after({}, "Undo"), HasSubstr("nothing to undo"));
    EXPECT_THAT(after({}, "d6"), HasSubstr("Ripper A is not yours"));
    EXPECT_THAT(after({"d4"}, "h8"), HasSubstr("within its move of 3"));
    EXPECT_THAT(after({}, "d5"), HasSubstr("Nothing can stand on rock"));
    EXPECT_THAT(after({"Attack 1"}, "h8"), HasSubstr("cannot be aimed there"));
    EXPECT_TRUE(kept().steps().empty());
}

TEST_F(InBattle, APreviewIsThereWithNoFrameInBetween) {
    open_threat();
    click({"a3", "a2"});
    player().point_at("b2");
    EXPECT_THAT(words(), HasSubstr("Click to attack: Biter −1 and pushed."));
}

TEST_F(InBattle, TheLogGivesCausesAndForgetsWhatIsUndone) {
    open_threat();
    click({"a3", "b3", "b2", "Log"});
    EXPECT_THAT(words(), HasSubstr("Biter bumps into Crate A Biter loses 1 HP to the bump"));
    click({"Close", "Undo", "Log"});
    EXPECT_THAT(words(), HasSubstr("Hero moves to b3"));
    EXPECT_THAT(words(), Not(HasSubstr("bumps")));
}

TEST_F(InBattle, PromptsFollowTheDeviceLastUsed) {
    open_threat();
    click({"a3"});
    player().point_at("b3");
    EXPECT_THAT(words(), HasSubstr("Click to move"));
    player().press(Command::right);
    EXPECT_THAT(words(), HasSubstr("Press Enter to move"));
    player().press(Command::left, Device::gamepad);
    EXPECT_THAT(words(), HasSubstr("Press A to move"));
    EXPECT_THAT(words(), Not(HasSubstr("Space")));

    // A change of window size reports the resting mouse somewhere new.
    for (const char* cell : {"h1", "a1"}) {
        app().handle(platform::Exposed{});
        player().point_at(cell);
        EXPECT_THAT(words(), HasSubstr("Press A to move"));
    }
    player().point_at("b3");
    EXPECT_THAT(words(), HasSubstr("Click to move"));
}

TEST_F(InBattle, TheGameComesToRestAndAnyInputWakesIt) {
    open_threat();
    player().point_at("b2");  // Its demo plays a few times first.
    EXPECT_FALSE(app().is_at_rest());
    player().wait(40);
    EXPECT_TRUE(app().is_at_rest());
    const float clock = app().clock();
    app().handle(platform::StickMoved{{0.05F, 0}});
    player().wait(1);
    EXPECT_TRUE(app().is_at_rest());
    EXPECT_EQ(app().clock(), clock);
    player().point_at("c3");
    EXPECT_FALSE(app().is_at_rest());
}

}  // namespace
}  // namespace sortie::testing
