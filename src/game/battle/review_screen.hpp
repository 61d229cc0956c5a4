#pragma once

#include <memory>

#include "game/host.hpp"

namespace sortie::game {

/// Whether the player has done anything since the deployment.
template <Ruleset R>
bool can_review(const Match<R>& match);

/// Scrubs through a battle, compares each turn with the best, and offers it again as practice.
template <Ruleset R>
std::unique_ptr<Screen> review_screen(Host& host, const Match<R>& match);

}  // namespace sortie::game
