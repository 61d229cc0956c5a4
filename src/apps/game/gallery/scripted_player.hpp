#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "apps/game/app.hpp"

namespace sortie {

/// What a frame would draw, at the window's own number of pixels to a unit or at `scale`.
std::vector<platform::Mark> marks_of(platform::Window& window, const App& app,
                                     std::optional<float> scale = {});

/// Works the game's controls from code, with a clock of its own, and draws nothing.
class ScriptedPlayer {
public:
    /// Which spot each name stood for, in turn. A script is written in English, so in another
    /// language it follows the cues that it took there.
    struct Cues {
        std::deque<std::optional<std::size_t>> spots;
        bool are_followed = false;
    };

    explicit ScriptedPlayer(App& app, Cues* cues = nullptr) : app_(app), cues_(cues) {}

    App& app() const { return app_; }

    /// The first spot on the top screen whose name starts so. There must be one. It scrolls to it.
    ui::Rect area_of(std::string_view name) const;
    bool sees(std::string_view name) const;

    void point_at(ui::Vec2 at) const;
    void point_at(std::string_view name) const { point_at(area_of(name).centre()); }
    /// Clicks it, and lets what that sets off finish.
    void click(ui::Vec2 at) const;
    void click(std::string_view name) const { click(area_of(name).centre()); }
    /// Presses and releases the key or button that the command is bound to.
    void press(Command command, Device device = Device::keyboard) const;

    void wait(float seconds) const;
    /// Waits until no animation or search is under way, with the mouse out of the window.
    void settle() const;

private:
    std::optional<ui::Rect> find_spot(std::string_view name) const;

    App& app_;
    Cues* cues_;
};

}  // namespace sortie
