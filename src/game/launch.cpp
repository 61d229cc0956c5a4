#include "game/launch.hpp"

#include "game/app.hpp"

namespace sortie::game {

std::optional<Error> launch(const Start& start, const std::optional<std::string>& battle_save,
                            formats::RunStore& store) {
    const auto opened = platform::Window::open("Sortie", "title/icon");
    if (!opened) return opened.error();
    platform::Window& window = **opened;
    formats::Profile profile(formats::data_folder(),
                             {platform::is_key_name, platform::is_button_name});
    App app(window, shipped_packs(), {std::move(profile), &store, battle_save}, start);
    app.frame(0);
    while (app.is_open()) app.frame(window.wait(app.is_at_rest()));
    return std::nullopt;
}

}  // namespace sortie::game
