#pragma once

#include <optional>
#include <string>

#include "apps/game/start.hpp"

namespace sortie {

/// Opens the window, and returns once it is closed. An error means that there never was a window.
/// Without `own`, it is the shipped game.
std::optional<Error> launch(Start start, const LaunchOptions& options, std::optional<OwnGame>& own);

/// The same for an exported game, which keeps all that it stores in `folder`.
std::optional<Error> launch_alone(Pack pack, const std::string& folder);

}  // namespace sortie
