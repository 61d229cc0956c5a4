#pragma once

#include <memory>

#include "view/menus/dialog.hpp"

namespace sortie {

/// Offers a run, lessons, puzzles and every single battle, after the ways to the `saved` games.
std::unique_ptr<Screen> title_screen(Host& host, std::vector<DialogButton> saved);

}  // namespace sortie
