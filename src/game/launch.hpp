#pragma once

#include <optional>
#include <string>

#include "formats/run/store.hpp"
#include "game/start.hpp"

namespace sortie::game {

/// Opens the window, and returns once it is closed. An error means that there never was a window.
/// Without `own`, it is the shipped game.
std::optional<Error> launch(const Start& start, const std::optional<std::string>& battle_save,
                            formats::RunStore& store, OwnGame* own = nullptr);

}  // namespace sortie::game
