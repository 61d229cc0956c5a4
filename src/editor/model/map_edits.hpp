#pragma once

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"

// Edits of a map, which keep its text as it was laid out.

namespace sortie::editor::model {

/// Gives each cell the symbol that `symbol_at` returns for it, unless that is empty.
std::optional<Error> paint_map(Draft& draft, const KeyPath& map,
                               const std::function<std::string(int x, int y)>& symbol_at);
/// Empty if the map has no such cell.
std::string symbol_in(const Node& map, int x, int y);
/// Adds ground, or cuts cells off, to the east and the south.
std::optional<Error> resize_map(Draft& draft, const KeyPath& map, int width, int height);

struct MapSize {
    int x = 0;
    int y = 0;
};
/// Going by its first row.
MapSize map_size(const Node& map);

}  // namespace sortie::editor::model
