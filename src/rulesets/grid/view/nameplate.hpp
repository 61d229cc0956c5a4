#pragma once

#include <string>
#include <vector>

#include "rulesets/grid/view/forecast.hpp"
#include "rulesets/grid/view/projection.hpp"
#include "rulesets/grid/view/sprite.hpp"

// All that is written about a piece is on one plate at its feet, inside its own `label_room`.

namespace sortie::grid {

/// What is about to happen to the pieces.
struct Prospects {
    std::vector<PieceForecast> previewed = {};  ///< By the action that is pointed at.
    std::vector<PieceForecast> announced = {};  ///< After that, when the turn ends.
};

/// Draws the plate of each piece that is in view, and returns the areas that they take.
std::vector<ui::Rect> draw_nameplates(ui::Canvas& canvas, const BoardProjection& view,
                                      const Scenario& scenario,
                                      const std::vector<PieceSprite>& sprites,
                                      const Prospects& prospects, float clock);

}  // namespace sortie::grid
