#pragma once

#include "game/battle/inspector.hpp"
#include "game/gridless/orders.hpp"

namespace sortie::game {

Subject about_piece(const gridless::Scenario& scenario, const gridless::Piece& piece);
Subject about_weapon(const gridless::Scenario& scenario, const gridless::Piece& piece,
                     Weapon weapon);
Subject about_objective(const gridless::Scenario& scenario, const gridless::State& scene,
                        const gridless::Objective& objective);

}  // namespace sortie::game
