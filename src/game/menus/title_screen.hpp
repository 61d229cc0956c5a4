#pragma once

#include <memory>

#include "game/menus/dialog.hpp"

namespace sortie::game {

/// Offers a run, lessons, puzzles and every single battle, after the ways to the `saved` games.
std::unique_ptr<Screen> title_screen(Host& host, std::vector<DialogButton> saved);

}  // namespace sortie::game
