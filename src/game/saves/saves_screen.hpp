#pragma once

#include <memory>
#include <vector>

#include "game/menus/dialog.hpp"

namespace sortie::game {

struct ListedGame {
    storage::SavedGame saved;
    /// Read when its page is first shown, as there may be many.
    std::optional<Result<storage::OpenGame>> content = {};
};

/// Lists the games to continue or delete. `extras` go under the list.
std::unique_ptr<Screen> saves_screen(Host& host, std::vector<ListedGame> games,
                                     std::vector<DialogButton> extras);

/// In a browser, as `NAME.json`.
void download(Host& host, const std::string& name, const api::Game& game);

}  // namespace sortie::game
