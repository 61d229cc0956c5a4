#include <cstdlib>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "apps/game/hand.hpp"
#include "engine/pack_files.hpp"
#include "run/format/opening.hpp"
#include "run/rules/map.hpp"
#include "run/view/records.hpp"
#include "support/arenas.hpp"
#include "support/runs.hpp"
#include "support/saves.hpp"

// Each device alone, in a real window. What the game did is compared with the same actions played
// straight through the rules.

namespace sortie::testing {
namespace {

std::string name_of(const ::testing::TestParamInfo<Device>& info) {
    constexpr std::array names{"Mouse", "Keyboard", "Gamepad"};
    return names.at(static_cast<std::size_t>(info.param));
}

class OneDevice : public ::testing::TestWithParam<Device> {
protected:
    void launch(std::vector<Pack> packs = shipped_packs()) {
        setenv("DISPLAY", server_.display().c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        // Without a window manager, nothing gives the window the focus.
        setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        window_ = std::move(*platform::Window::open("Sortie", "title/icon"));
        app_ = std::make_unique<App>(*window_, std::move(packs), Storage{profile(), saves_},
                                     TitleStart{});
        app_->frame(0);
        hand_ = std::make_unique<Hand>(GetParam(), server_, *window_, *app_);
    }

    Profile profile() const {
        return {folder_.path(), {platform::is_key_name, platform::is_button_name}};
    }
    App& app() const { return *app_; }
    Hand& hand() const { return *hand_; }
    ScriptedPlayer player() const { return ScriptedPlayer(*app_); }
    void choose(const std::vector<std::string>& names) const {
        for (const std::string& name : names) hand().choose(name);
    }

    void expect_saved(const run::Run& expected) const {
        ASSERT_THAT(hashes_in(saves_), ::testing::ElementsAre(state_hash(expected)));
    }

    void fight(run::Run& run) const {
        while (run.is_in_battle() && !HasFailure()) {
            for (const grid::Action& action : sensible_turn(run.battle())) {
                hand().give(run.battle(), action);
                ASSERT_TRUE(run.fight(action));
                expect_saved(run);
            }
        }
        hand().choose("Continue");
    }

    /// Buys what it can and heads for shops. Otherwise it takes the last thing on offer.
    static run::Action next_action(const run::Run& run) {
        const std::vector<run::Action> actions = legal_actions(run.world(), run.journey());
        const auto is_keen = [&](const run::Action& action) {
            const auto* go = std::get_if<run::Go>(&action);
            if (go == nullptr) return std::holds_alternative<run::Buy>(action);
            return find_stop(run.journey().map(), go->row, go->lane)->kind == run::StopKind::shop;
        };
        const auto keen = std::find_if(actions.begin(), actions.end(), is_keen);
        return keen != actions.end() ? *keen : actions.back();
    }

    /// One step of a run. Returns whether it paid for something in a shop.
    bool go_on(run::Run& run) const {
        if (run.is_in_battle()) {
            fight(run);
            return false;
        }
        const run::Action action = next_action(run);
        const bool is_shop = run.journey().stage == run::Stage::shop;
        const auto* buy = std::get_if<run::Buy>(&action);
        if (const auto* go = std::get_if<run::Go>(&action)) {
            hand().choose(fmt::format("Stop {}{}", go->row + 1, static_cast<char>('a' + go->lane)));
        } else if (const auto* choice = std::get_if<run::Choose>(&action)) {
            while (player().sees("Go on")) hand().choose("Go on");
            hand().choose(choices_of(run.world(), run.journey())[choice->index].text);
            if (app().top().is_overlay()) hand().choose("Go on");
        } else if (buy != nullptr) {
            choose({run.world().title_of(buy->ware),
                    buy->member ? "Fit it" : (is_shop ? "Buy it" : "Take it")});
        } else {
            hand().choose(is_shop ? "Drive on" : "Leave it");
        }
        EXPECT_FALSE(run.act(action));
        expect_saved(run);
        return is_shop && buy != nullptr;
    }

private:
    ScratchFolder folder_;
    XServer server_;
    SavedGames saves_{folder_.path()};
    std::unique_ptr<platform::Window> window_;
    std::unique_ptr<App> app_;
    std::unique_ptr<Hand> hand_;
};

TEST_P(OneDevice, EntersASeedWinsABattleAndBuysInAShop) {
    launch();
    choose(
        {"New Convoy run", "Tow Gang", "Easy", "Seed", "4", "7", "Delete", "1", "Done", "Set out"});
    run::Run run = run::new_run(app(), run::world_of(shipped_pack("convoy")), run::SquadId(1),
                                run::DifficultyId(0), 41);
    while (!go_on(run)) ASSERT_FALSE(HasFailure() || run.journey().is_over());
    EXPECT_GE(run.journey().statistics.battles, 1);
    EXPECT_EQ(app().controls().device(), GetParam());

    hand().press(Command::menu);
    choose({"Title screen", "Continue", "Drive on"});
    ASSERT_FALSE(run.act(run::Leave{}));
    expect_saved(run);
}

TEST_P(OneDevice, GoesFromTheSettingsThroughAWholeRunToQuitting) {
    launch({*load_pack(short_run_pack())});
    choose({"Settings", "Large text", "Controls", "Back", "Back"});
    EXPECT_TRUE(profile().settings().large_text);

    choose({"New", "Seed", "0", "Done", "Set out"});
    run::Run run = std::move(*run::open_run(short_run_pack(), {}, 0));
    while (!run.journey().is_over() && !HasFailure()) go_on(run);
    EXPECT_EQ(run.journey().stage, run::Stage::won);
    choose({"Title screen", "Quit"});
    EXPECT_FALSE(app().is_open());
}

TEST_P(OneDevice, GoesByAWaypointRamsAndZoomsInFrontier) {
    launch();
    choose({"Campaign", "Crossfire", "Begin"});
    GridlessMatch match = frontier("crossfire");
    const auto take_up = [&](const std::string& button, Command command) {
        GetParam() == Device::mouse ? hand().choose(button) : hand().press(command);
    };
    if (GetParam() == Device::mouse) hand().choose("Waypoint");
    hand().pick(match, {10.5F, 1.9F}, Command::waypoint);
    hand().pick(match, {12, 2.4F});
    take_up("Attack 1", Command::next_ability);
    hand().pick(match, {12, 4.2F});
    play(match, {"move rammer 12 2.4 via 10.5 1.9", "attack rammer ram cannon-1"});
    EXPECT_EQ(*save_text(*app().battle()), *save_text(match));

    const float whole = player().area_of("Arena").width;
    take_up("Zoom in", Command::zoom_in);
    EXPECT_GT(player().area_of("Arena").width, 1.4F * whole);
    take_up("Zoom out", Command::zoom_out);
    EXPECT_FLOAT_EQ(player().area_of("Arena").width, whole);
    take_up("Ruler", Command::ruler);
    hand().pick(match, {5, 4});
    EXPECT_EQ(state_hash(*app().battle()), state_hash(match));
}

TEST_P(OneDevice, WinsQuarryBeaconAndPractisesFromItsReview) {
    launch();
    hand().choose("Quarry Beacon");
    GridlessMatch match = quarry_beacon();
    const auto expect = [&](const std::string& action) {
        play(match, {action});
        EXPECT_EQ(state_hash(*app().battle()), state_hash(match)) << action;
    };
    hand().pick(match, {3, 5});
    hand().press(Command::undo);
    hand().pick(match, {9, 6});  // Beyond reach, so the farthest point is taken.
    expect("move scout 6 6");
    hand().pick(match, {10, 6});
    expect("move scout 10 6");
    hand().end_turn();
    expect("end");
    for (int i = 0; i < 2; ++i) {
        hand().pick(match, {12, 6});
        expect("shoot scout guard");
    }
    hand().end_turn();
    expect("end");
    EXPECT_EQ(match.state().outcome, gridless::Outcome::blue);

    choose({"Review", "Turn 2", "Try again"});
    hand().press(Command::menu);
    choose({"To the review", "Back", "Play again"});
    EXPECT_EQ(state_hash(*app().battle()), state_hash(quarry_beacon()));
}

INSTANTIATE_TEST_SUITE_P(Alone, OneDevice,
                         ::testing::Values(Device::mouse, Device::keyboard, Device::gamepad),
                         name_of);

class Cursor : public OneDevice {};

TEST_P(Cursor, StepsByACentimetreInFineMode) {
    launch();
    hand().choose("Quarry Beacon");
    for (int i = 0; i < 6; ++i) hand().press(Command::right);
    hand().hold(Command::fine, true);
    for (int i = 0; i < 3; ++i) hand().press(Command::up);
    hand().hold(Command::fine, false);
    hand().press(Command::confirm);
    GridlessMatch match = quarry_beacon();
    play(match, {"move scout 5 5.97"});
    EXPECT_EQ(state_hash(*app().battle()), state_hash(match));
}

TEST_P(Cursor, GlidesWhileADirectionIsHeldAndSlowerInFineMode) {
    launch();
    hand().choose("Quarry Beacon");
    const auto glide = [&] {
        const float from = app().top().pointer().x;
        hand().hold(Command::right, true);
        player().wait(0.7F);
        hand().hold(Command::right, false);
        player().wait(1);
        return app().top().pointer().x - from;
    };
    const float usual = glide();
    hand().hold(Command::fine, true);
    const float fine = glide();
    EXPECT_GT(fine, 0);
    EXPECT_GT(usual, 10 * fine);
}

TEST_P(Cursor, ARebindingSwapsWithTheOldHolderAndIsSaved) {
    launch();
    const bool is_pad = GetParam() == Device::gamepad;
    choose({"Settings", "Controls"});
    const std::vector<Spot> spots = app().top().spots();
    const std::size_t hint = 2 * static_cast<std::size_t>(Command::hint) + (is_pad ? 1 : 0);
    for (const Command step : way_between(spots, 0, hint).value_or(std::vector<Command>()))
        hand().press(step);
    hand().hold(Command::confirm, true);
    hand().hold(Command::confirm, false);
    hand().press(Command::undo);
    const Settings saved = profile().settings();
    const Bindings& bindings = is_pad ? saved.gamepad : saved.keyboard;
    EXPECT_EQ(bindings[Command::hint], is_pad ? "x" : "Z");
    EXPECT_EQ(bindings[Command::undo], is_pad ? "back" : "H");

    choose({"Back", "Back", "Dry Gulch"});
    hand().press(Command::hint);
    EXPECT_TRUE(player().sees("More"));
}

TEST_P(Cursor, EscAtARebindingKeepsTheOldKey) {
    launch();
    choose({"Settings", "Controls"});
    hand().hold(Command::confirm, true);
    hand().hold(Command::confirm, false);
    ASSERT_EQ(app().top().input_mode(), InputMode::raw);
    app().handle(platform::Keyed{Device::keyboard, "Escape"});
    EXPECT_EQ(app().top().input_mode(), InputMode::steps);
    EXPECT_TRUE(app().settings() == Settings());
}

INSTANTIATE_TEST_SUITE_P(Of, Cursor, ::testing::Values(Device::keyboard, Device::gamepad), name_of);

class Mouse : public OneDevice {};

TEST_P(Mouse, ARightDragPansAndTakesNoWaypointBack) {
    launch();
    choose({"Campaign", "Crossfire", "Begin", "Waypoint"});
    GridlessMatch match = frontier("crossfire");
    hand().pick(match, {10.5F, 1.9F});
    hand().drag_with_right_button({700, 300}, {640, 340});
    hand().pick(match, {12, 2.4F});
    play(match, {"move rammer 12 2.4 via 10.5 1.9"});
    EXPECT_EQ(*save_text(*app().battle()), *save_text(match));
}

INSTANTIATE_TEST_SUITE_P(The, Mouse, ::testing::Values(Device::mouse), name_of);

class Pad : public OneDevice {};

TEST_P(Pad, IsPluggedInMidBattleAndItsStickSteers) {
    launch();
    hand().choose("Quarry Beacon");
    hand().tilt_stick({1, 0});
    hand().unplug_pad();  // With the stick still pushed.
    const ui::Vec2 left_at = app().top().pointer();
    player().wait(1);
    EXPECT_TRUE(app().top().pointer() == left_at);
    EXPECT_EQ(app().prompts().verb(Command::confirm), "press Enter");
    EXPECT_THAT(app().notices().waiting(), ::testing::Contains("A gamepad was unplugged."));

    hand().plug_in_pad();
    hand().tilt_stick({0.6F, -0.8F});
    player().wait(0.2F);
    hand().tilt_stick({});
    const ui::Vec2 way = (app().top().pointer() - left_at).unit();
    EXPECT_NEAR(way.x, 0.6, 0.01);
    EXPECT_NEAR(way.y, -0.8, 0.01);
    EXPECT_EQ(app().prompts().verb(Command::confirm), "press A");

    hand().press(Command::menu);
    hand().tilt_stick({0, 1});
    hand().tilt_stick({});
    EXPECT_TRUE(player().area_of("Restart").contains(app().top().pointer()));
}

INSTANTIATE_TEST_SUITE_P(Virtual, Pad, ::testing::Values(Device::gamepad), name_of);

}  // namespace
}  // namespace sortie::testing
