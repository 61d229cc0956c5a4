#pragma once

#include <any>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editor/style.hpp"

namespace sortie::editor {

/// The best that a piece could do from one place.
struct ScoreMark {
    Vec2 at;  ///< In cells or in metres.
    std::string text;
    float heat = 0;  ///< From 0 for the worst place to 1 for the best.
    std::size_t alternative = 0;
};

/// What the stage shows in place of the board that is being edited.
struct PlanPreview {
    std::string_view ruleset;
    std::any plan = {};  ///< A `BoardPlan`. Without one, the stage shows the board.
    std::string caption = {};
    std::vector<ScoreMark> marks = {};  ///< The best first.
    bool is_flat = false;
};

inline Colour heat_colour(float heat) { return palette::muted.toward(palette::amber, heat); }

}  // namespace sortie::editor
