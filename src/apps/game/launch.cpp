#include "apps/game/launch.hpp"

#include "apps/game/app.hpp"
#include "engine/language.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

/// Returns when the window is closed, or when the game of another pack is to take it over.
std::optional<PackSwitch> play_in(platform::Window& window, Start start,
                                  const LaunchOptions& options, std::optional<OwnGame>& own,
                                  ui::Vec2 pressed_at = platform::nowhere) {
    const ControlNames names{platform::is_key_name, platform::is_button_name};
    Storage storage{{data_folder(), names}, saves_of(own), options.battle_file};
    storage.system_languages = platform::preferred_languages();
    storage.language = options.language;
    if (own) {
        storage.progress.emplace(storage.saves.folder(), names);
        storage.watcher = &own->watcher;
    }
    App app(window, own ? std::vector{own->pack} : shipped_packs(), std::move(storage),
            std::move(start), pressed_at);
    std::string title = "Sortie";
    app.frame(0);
    while (app.is_open()) {
        if (std::exchange(title, game_title()) != game_title()) window.set_title(title);
        app.frame(window.wait(app.is_at_rest()));
    }
    return app.take_pack_switch();
}

}  // namespace

std::optional<Error> launch(Start start, const LaunchOptions& options,
                            std::optional<OwnGame>& own) {
    const auto* open = std::get_if<OpenGame>(&start);
    const auto battle = open != nullptr ? battle_in(open->game) : std::nullopt;
    const std::string_view ruleset =
        battle ? (*battle)->ruleset() : (own ? own->pack : Pack())->ruleset;
    if (RulesetView::find(ruleset) == nullptr) return Error{"no-display", no_view_text(ruleset)};
    const auto window = platform::Window::open("Sortie", "title/icon");
    if (!window) return window.error();
    if (auto next = play_in(**window, std::move(start), options, own)) {
        own = std::move(next->own);
        play_in(**window, std::move(next->game), {"", options.language}, own, next->pressed_at);
    }
    return std::nullopt;
}

}  // namespace sortie
