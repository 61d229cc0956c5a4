#pragma once

#include <vector>

#include "game/battle/demo.hpp"
#include "game/battle/inspector.hpp"

namespace sortie::game {

Subject about_piece(const gridless::Scenario& scenario, const gridless::Piece& piece);
Subject about_objective(const gridless::State& scene, const gridless::Objective& objective);

/// A piece of this unit makes one full move, and then one shot at its full range.
std::vector<Reel<gridless::Rules>> reels_of(const gridless::Content& content, UnitId unit,
                                            gridless::Side side);

}  // namespace sortie::game
