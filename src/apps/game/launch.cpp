#include "apps/game/launch.hpp"

#include "apps/game/app.hpp"
#include "engine/language.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

const ControlNames key_names{platform::is_key_name, platform::is_button_name};

void run_until_closed(platform::Window& window, App& app) {
    std::string title = "Sortie";
    app.frame(0);
    while (app.is_open()) {
        if (std::exchange(title, game_title()) != game_title()) window.set_title(title);
        app.frame(window.wait(app.is_at_rest()));
    }
}

/// Returns when the window is closed, or when the game of another pack is to take it over.
std::optional<PackSwitch> play_in(platform::Window& window, Start start,
                                  const LaunchOptions& options, std::optional<OwnGame>& own,
                                  ui::Vec2 pressed_at = platform::nowhere) {
    Storage storage{{data_folder(), key_names}, saves_of(own), options.battle_file};
    storage.system_languages = platform::preferred_languages();
    storage.language = options.language;
    if (own) {
        storage.progress.emplace(storage.saves.folder(), key_names);
        storage.watcher = &own->watcher;
    }
    App app(window, own ? std::vector{own->pack} : shipped_packs(), std::move(storage),
            std::move(start), pressed_at);
    run_until_closed(window, app);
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
        play_in(**window, std::move(next->start), {"", options.language}, own, next->pressed_at);
    }
    return std::nullopt;
}

std::optional<Error> launch_alone(Pack pack, const std::string& folder) {
    const auto window = platform::Window::open(pack->name.c_str(), "title/icon");
    if (!window) return window.error();
    Storage storage{{folder, key_names}, SavedGames(folder)};
    storage.system_languages = platform::preferred_languages();
    App app(**window, {std::move(pack)}, std::move(storage), TitleStart{});
    run_until_closed(**window, app);
    return std::nullopt;
}

}  // namespace sortie
