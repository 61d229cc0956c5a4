#pragma once

#include <vector>

#include "editor/plan_preview.hpp"
#include "rulesets/gridless/editor/model/inspection.hpp"
#include "rulesets/gridless/view/projection.hpp"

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
gridless::ArenaProjection arena_view(gridless::Point arena, const Rect& viewport);

void paint_arena(ui::Canvas& canvas, const Rect& viewport, const gridless::ArenaProjection& view,
                 const model::BoardLayout<gridless::Rules>& layout, const ArenaNotes& notes,
                 float clock);
void paint_plan(ui::Canvas& canvas, const Rect& viewport,
                const model::BoardPlan<gridless::Rules>& plan, const std::vector<ScoreMark>& marks,
                float clock);

}  // namespace sortie::editor
