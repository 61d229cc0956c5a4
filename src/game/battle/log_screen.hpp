#pragma once

#include <memory>

#include "game/host.hpp"

namespace sortie::game {

/// All that has happened in the battle, in words, over its screen.
template <Ruleset R>
std::unique_ptr<Screen> log_screen(Host& host, const Match<R>& match);

}  // namespace sortie::game
