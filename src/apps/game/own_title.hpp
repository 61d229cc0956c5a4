#pragma once

#include <memory>

#include "view/menus/dialog.hpp"

namespace sortie {

/// The title screen of a host that has an `own_pack`.
std::unique_ptr<Screen> own_title_screen(Host& host, std::vector<DialogButton> saved);

}  // namespace sortie
