#pragma once

#include <memory>
#include <string>
#include <vector>

#include <SDL.h>

#include "apps/game/gallery/scripted_player.hpp"
#include "apps/game/x_server.hpp"
#include "support/battles.hpp"

namespace sortie::testing {

/// The direction presses that lead from one of a menu's spots to another. Nothing if none do.
std::optional<std::vector<Command>> way_between(const std::vector<Spot>& spots, std::size_t from,
                                                std::size_t to);

/// Plays the game with one device alone. The mouse and the keyboard send real X events, and the
/// gamepad is SDL's virtual one, so every input comes through the window as a player's does.
class Hand {
public:
    Hand(Device device, const XServer& server, platform::Window& window, App& app);
    ~Hand();
    Hand(const Hand&) = delete;
    Hand& operator=(const Hand&) = delete;

    void plug_in_pad();
    void unplug_pad();

    /// Works the bound control, or with a mouse, the button that stands for it.
    void press(Command command);
    /// Keeps a control down, or lets it go. Not for a mouse.
    void hold(Command command, bool is_down);
    void tilt_stick(ui::Vec2 tilt);
    void drag_with_right_button(ui::Vec2 from, ui::Vec2 to);

    /// Goes to a menu's spot, and presses it.
    void choose(const std::string& name);
    void choose(std::size_t index);

    void give(const GridMatch& match, const grid::Action& action);
    /// Puts the cursor on a point of the arena, in metres, and clicks or presses this.
    void pick(const GridlessMatch& match, ui::Vec2 metres, Command command = Command::confirm);
    void end_turn();

private:
    std::string control_for(Command command) const;
    void hold(const std::string& name, bool is_down);
    void take_input_until(const std::function<bool(const platform::Input&)>& is_awaited);
    void click(ui::Vec2 at, const char* button = "1");
    void pick(const GridMatch& match, grid::Cell cell);
    void let_time_pass() const;

    Device device_;
    const XServer& server_;
    platform::Window& window_;
    App& app_;
    ScriptedPlayer puppet_;
    SDL_Joystick* pad_ = nullptr;
};

}  // namespace sortie::testing
