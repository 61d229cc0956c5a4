#include "game/launch.hpp"

#include "game/app.hpp"
#include "game/own/vocabulary.hpp"

namespace sortie::game {

std::optional<Error> launch(Start start, const storage::SavedGames& saves,
                            const std::string& battle_file, OwnGame* own) {
    const auto opened = platform::Window::open("Sortie", "title/icon");
    if (!opened) return opened.error();
    platform::Window& window = **opened;
    const formats::ControlNames names{platform::is_key_name, platform::is_button_name};
    Storage storage{{formats::data_folder(), names}, saves, battle_file};
    if (own != nullptr) {
        storage.progress.emplace(saves.folder(), names);
        storage.watcher = &own->watcher;
    }
    App app(window, own != nullptr ? std::vector{own->pack} : shipped_packs(), std::move(storage),
            std::move(start));
    std::string title = "Sortie";
    app.frame(0);
    while (app.is_open()) {
        if (std::exchange(title, game_title()) != game_title()) window.set_title(title);
        app.frame(window.wait(app.is_at_rest()));
    }
    return std::nullopt;
}

}  // namespace sortie::game
