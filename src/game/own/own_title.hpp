#pragma once

#include <memory>

#include "game/menus/dialog.hpp"

namespace sortie::game {

/// The title screen of a host that has an `own_pack`.
std::unique_ptr<Screen> own_title_screen(Host& host, std::vector<DialogButton> saved);

}  // namespace sortie::game
