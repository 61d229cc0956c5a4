#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/screen.hpp"
#include "platform/window.hpp"

namespace sortie::game {

/// The window's screens, and the way from one to the next.
class App final : public Host {
public:
    App(platform::Window& window, const std::optional<api::Battle>& battle,
        std::optional<std::string> autosave);

    /// Takes input, and draws once. False when the player has closed the game.
    bool frame();

    void open_title() override;
    void open_battle(const api::Battle& battle) override;
    void close() override { is_open_ = false; }
    std::optional<Error> keep(const api::Battle& battle) override;

private:
    void settle_screen();

    platform::Window& window_;
    std::optional<std::string> autosave_;
    std::optional<api::Battle> unfinished_;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> next_screen_;
    ui::Vec2 pointer_ = platform::nowhere;
    float screen_age_ = 0;
    bool is_open_ = true;
};

}  // namespace sortie::game
