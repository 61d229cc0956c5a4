#pragma once

#include <memory>
#include <optional>
#include <string>

#include "api/game.hpp"
#include "formats/run/store.hpp"
#include "game/screen.hpp"
#include "platform/window.hpp"

namespace sortie::game {

/// The window's screens, and the way from one to the next.
class App final : public Host {
public:
    App(platform::Window& window, const std::optional<api::Game>& game,
        std::optional<std::string> autosave, formats::RunStore& store);

    /// Takes input, and draws once. False when the player has closed the game.
    bool frame();

    void open_title() override;
    void open_battle(const api::Battle& battle) override;
    void open_muster(std::shared_ptr<const run::World> world, std::uint64_t seed) override;
    void start_run(run::Run run) override;
    void show_run() override;
    void keep_run() override;
    void close() override { is_open_ = false; }
    std::optional<Error> keep(const api::Battle& battle) override;

private:
    void settle_screen();
    void notify(const std::string& text);
    void draw_notice(ui::Canvas& canvas) const;

    platform::Window& window_;
    std::optional<std::string> autosave_;
    formats::RunStore& store_;
    std::optional<api::Battle> unfinished_;
    std::optional<run::Run> run_;
    std::string notice_;
    float notice_left_ = 0;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> next_screen_;
    ui::Vec2 pointer_ = platform::nowhere;
    float screen_age_ = 0;
    bool is_unsaved_ = false;
    bool is_open_ = true;
};

}  // namespace sortie::game
