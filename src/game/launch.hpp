#pragma once

#include <optional>
#include <string>

#include "api/game.hpp"
#include "formats/run/store.hpp"

namespace sortie::game {

/// Opens the window at a battle or a run, or else at the title screen, and returns once it is
/// closed. An error means that there never was a window.
std::optional<Error> launch(const std::optional<api::Game>& game,
                            const std::optional<std::string>& autosave, formats::RunStore& store);

}  // namespace sortie::game
