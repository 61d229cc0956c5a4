#pragma once

#include "editor/draft/draft.hpp"
#include "editor/model/map_edits.hpp"
#include "editor/model/values.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/scenario.hpp"

// Edits of a grid board, which keep its text as it was laid out.

namespace sortie::editor::model {

/// The terrains, and then the pack's own tiles.
std::vector<std::string> ground_names(const Node& root);
/// Paints one of those. Any other name paints plain ground.
std::optional<Error> paint_ground(Draft& draft, const KeyPath& map, grid::Cell cell,
                                  const std::string& name);

/// The cells of a value such as an encounter's `zone`, as far as they can be read.
grid::CellSet cells_in(const Node* cells);
std::optional<Error> mark_cell(Draft& draft, const KeyPath& cells, grid::Cell cell, bool is_in);

/// Has one of the board's `pieces` announce an attack toward the cell, with the ability of its
/// intent if that can aim there, or else with the first that can. It turns `opening_plan` off.
std::optional<Error> aim_intent(Draft& draft, const KeyPath& board, const grid::Scenario& scenario,
                                std::size_t piece, grid::Cell target);

}  // namespace sortie::editor::model
