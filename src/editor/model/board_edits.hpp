#pragma once

#include "editor/model/values.hpp"
#include "formats/edit/draft.hpp"
#include "rules/grid/scenario.hpp"

// Edits of a grid board, which keep its text as it was laid out.

namespace sortie::editor::model {

std::optional<Error> paint_terrain(formats::Draft& draft, const KeyPath& map, grid::Cell cell,
                                   grid::Terrain terrain);

/// Adds ground, or cuts cells off, to the east and the south.
std::optional<Error> resize_map(formats::Draft& draft, const KeyPath& map, int width, int height);
/// Its width and height, going by its first row.
grid::Cell map_size(const Node& map);

/// The cells of a value such as an encounter's `zone`, as far as they can be read.
grid::CellSet cells_in(const Node* cells);
std::optional<Error> mark_cell(formats::Draft& draft, const KeyPath& cells, grid::Cell cell,
                               bool is_in);

/// Has one of the board's `pieces` announce an attack toward the cell, with the ability of its
/// intent if that can aim there, or else with the first that can. It turns `opening_plan` off.
std::optional<Error> aim_intent(formats::Draft& draft, const KeyPath& board,
                                const grid::Scenario& scenario, std::size_t piece,
                                grid::Cell target);

}  // namespace sortie::editor::model
