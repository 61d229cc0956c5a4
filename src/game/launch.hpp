#pragma once

#include <optional>
#include <string>

#include "game/start.hpp"

namespace sortie::game {

/// Opens the window, and returns once it is closed. An error means that there never was a window.
/// Without `own`, it is the shipped game.
std::optional<Error> launch(Start start, const std::string& battle_file,
                            std::optional<OwnGame>& own);

}  // namespace sortie::game
