#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <gmock/gmock.h>

#include "apps/game/gallery/scripted_player.hpp"
#include "support/battles.hpp"

namespace sortie::testing {

/// A Hero with one punch on `start`, a Biter on b2 that is about to destroy the crate on b1, and a
/// spare crate on h1.
inline GridMatch crate_in_danger(const std::string& start, int turns) {
    return grid_battle("........\n........\n........",
                       {"me puncher squad " + start, "foe biter enemy b2 bite north",
                        "load crate neutral b1", "spare crate neutral h1"},
                       "opening_plan = false\nturns = " + std::to_string(turns) + R"(
[abilities.bite]
kind = "melee"
damage = 2
[units.biter]
hp = 3
abilities = ["bite"]
[units.puncher]
name = "Hero"
hp = 3
move = 2
abilities = ["punch"])");
}

/// The whole game in a window that nobody sees, with a clock that the test turns.
class HiddenGame : public ::testing::Test {
protected:
    explicit HiddenGame(ui::Vec2 pixels = platform::least_logical_size) {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        window_ = std::move(
            *platform::Window::open_hidden(static_cast<int>(pixels.x), static_cast<int>(pixels.y)));
        launch();
    }

    void launch(Storage storage = {}, std::vector<Pack> packs = shipped_packs()) {
        app_.reset();
        app_ = std::make_unique<App>(*window_, std::move(packs), std::move(storage), TitleStart{});
        player().settle();
    }

    platform::Window& window() const { return *window_; }
    App& app() const { return *app_; }
    ScriptedPlayer player() const { return ScriptedPlayer(*app_); }

    void open(const AnyBattle& battle) const {
        app().open_battle(battle);
        player().settle();
    }
    void click(const std::vector<std::string>& names) const {
        for (const std::string& name : names) player().click(name);
    }

    /// What a frame would draw at this many pixels to a unit.
    std::vector<platform::Mark> marks(float scale = 1) const {
        return marks_of(*window_, app(), scale);
    }

    /// All that can be read on the screen, as one text.
    std::string words() const {
        std::string text;
        for (const platform::Mark& mark : marks()) {
            if (mark.kind == platform::Mark::Kind::text) text += mark.text + " ";
        }
        return text;
    }

    template <class R = grid::Rules>
    const Match<R>& kept() const {
        return *app().battle()->template as<R>();
    }

private:
    std::unique_ptr<platform::Window> window_;
    std::unique_ptr<App> app_;
};

}  // namespace sortie::testing
