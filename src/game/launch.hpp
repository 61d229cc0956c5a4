#pragma once

#include <optional>
#include <string>

#include "api/battle.hpp"

namespace sortie::game {

/// Opens the window at a battle, or else at the title screen, and returns once it is closed.
/// An error means that there never was a window.
std::optional<Error> launch(const std::optional<api::Battle>& battle,
                            const std::optional<std::string>& autosave);

}  // namespace sortie::game
