#pragma once

#include <memory>

#include "game/host.hpp"

namespace sortie::game {

/// The title screen of a host that has an `own_pack`. `battle` and `run` can be continued.
std::unique_ptr<Screen> own_title_screen(Host& host, const api::Battle* battle,
                                         const run::Run* run);

}  // namespace sortie::game
