#pragma once

#include <memory>
#include <vector>

#include "storage/saves/saved_games.hpp"
#include "view/menus/dialog.hpp"

namespace sortie {

struct ListedGame {
    SavedGame saved;
    /// Read when its page is first shown, as there may be many.
    std::optional<Result<OpenGame>> content = {};
};

/// Lists the games to continue or delete. `extras` go under the list.
std::unique_ptr<Screen> saves_screen(Host& host, std::vector<ListedGame> games,
                                     std::vector<DialogButton> extras);

/// In a browser, as `NAME.json`.
void download(Host& host, const std::string& name, const Game& game);

}  // namespace sortie
