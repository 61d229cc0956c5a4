#pragma once

#include <memory>

#include "view/menus/dialog.hpp"

namespace sortie {

using SavedButtons = std::function<std::vector<DialogButton>()>;

/// Offers a run, lessons, puzzles and every single battle, after the buttons for the `saved` games.
/// A host that has an `own_pack` gets that pack's title screen. `list_own_packs` may be null.
std::unique_ptr<Screen> title_screen(Host& host, SavedButtons saved,
                                     std::function<void()> list_own_packs);

}  // namespace sortie
