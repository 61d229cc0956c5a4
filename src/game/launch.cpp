#include "game/launch.hpp"

#include "game/app.hpp"

namespace sortie::game {

std::optional<Error> launch(const std::optional<api::Battle>& battle,
                            const std::optional<std::string>& autosave) {
    const auto window = platform::Window::open("Sortie", "title/icon");
    if (!window) return window.error();
    App app(**window, battle, autosave);
    bool is_open = true;
    while (is_open) is_open = app.frame();
    return std::nullopt;
}

}  // namespace sortie::game
