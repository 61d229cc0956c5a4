#include "game/launch.hpp"

#include "game/app.hpp"

namespace sortie::game {

std::optional<Error> launch(const std::optional<api::Game>& game,
                            const std::optional<std::string>& autosave, formats::RunStore& store) {
    const auto window = platform::Window::open("Sortie", "title/icon");
    if (!window) return window.error();
    App app(**window, game, autosave, store);
    bool is_open = true;
    while (is_open) is_open = app.frame();
    return std::nullopt;
}

}  // namespace sortie::game
