#include "game/launch.hpp"

#include "game/app.hpp"
#include "game/own/vocabulary.hpp"

namespace sortie::game {
namespace {

/// Returns when the window is closed, or when the game of another pack is to take it over.
std::optional<Handover> play_in(platform::Window& window, Start start,
                                const std::string& battle_file, std::optional<OwnGame>& own,
                                ui::Vec2 pressed_at = platform::nowhere) {
    const formats::ControlNames names{platform::is_key_name, platform::is_button_name};
    Storage storage{{formats::data_folder(), names}, saves_of(own), battle_file};
    if (own) {
        storage.progress.emplace(storage.saves.folder(), names);
        storage.watcher = &own->watcher;
    }
    App app(window, own ? std::vector{own->pack} : shipped_packs(), std::move(storage),
            std::move(start));
    app.ignore_second_click(pressed_at);
    std::string title = "Sortie";
    app.frame(0);
    while (app.is_open()) {
        if (std::exchange(title, game_title()) != game_title()) window.set_title(title);
        app.frame(window.wait(app.is_at_rest()));
    }
    return app.take_handover();
}

}  // namespace

std::optional<Error> launch(Start start, const std::string& battle_file,
                            std::optional<OwnGame>& own) {
    const auto window = platform::Window::open("Sortie", "title/icon");
    if (!window) return window.error();
    if (auto next = play_in(**window, std::move(start), battle_file, own)) {
        own = std::move(next->own);
        play_in(**window, std::move(next->game), "", own, next->pressed_at);
    }
    return std::nullopt;
}

}  // namespace sortie::game
