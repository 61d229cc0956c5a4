#pragma once

#include <memory>

#include "game/host.hpp"

namespace sortie::game {

/// Whether a battle that is over has a logged turn. Its deployment is turn 0.
template <Ruleset R>
bool can_review(const Match<R>& match) {
    return !match.steps().empty() && match.state().turn > 0;
}

/// Scrubs through a battle, compares each turn with the best, and offers it again as practice.
template <Ruleset R>
std::unique_ptr<Screen> review_screen(Host& host, const Match<R>& match);

}  // namespace sortie::game
