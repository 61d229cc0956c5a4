#pragma once

#include "rulesets/gridless/view/orders.hpp"
#include "view/battle/inspector.hpp"

namespace sortie::gridless {

InspectorCard about_piece(const Scenario& scenario, const State& scene, const Piece& piece);
InspectorCard about_weapon(const Scenario& scenario, const Piece& piece, Weapon weapon);
InspectorCard about_tile(const Content& content, TileId id);
InspectorCard about_objective(const Scenario& scenario, const State& scene,
                              const Objective& objective);

}  // namespace sortie::gridless
