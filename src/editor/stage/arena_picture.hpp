#pragma once

#include <vector>

#include "editor/model/sketch.hpp"
#include "editor/stage/exhibit.hpp"
#include "game/gridless/projection.hpp"

// How an arena looks on the stage.

namespace sortie::editor {

/// What the editor adds to an arena's picture, on the screen.
struct ArenaNotes {
    struct Outline {
        ui::Path path;
        Colour colour;
    };

    std::vector<Outline> outlines = {};
    std::vector<Vec2> handles = {};
    std::optional<PieceId> selected = {};  ///< Its move and its range are shown.
};

/// With room for the rulers.
game::ArenaProjection arena_view(gridless::Point arena, const Rect& viewport);

void paint_arena(ui::Canvas& canvas, const Rect& viewport, const game::ArenaProjection& view,
                 const model::Sketch<gridless::Rules>& sketch, const ArenaNotes& notes,
                 float clock);
void paint_exhibit(ui::Canvas& canvas, const Rect& viewport,
                   const Exhibit<gridless::Rules>& exhibit, float clock);

}  // namespace sortie::editor
