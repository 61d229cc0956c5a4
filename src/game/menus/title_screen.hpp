#pragma once

#include <memory>

#include "game/host.hpp"

namespace sortie::game {

/// Offers a run, lessons, puzzles and every single battle. `battle` and `run` are those that are
/// under way, or null.
std::unique_ptr<Screen> title_screen(Host& host, const api::Battle* battle, const run::Run* run);

}  // namespace sortie::game
