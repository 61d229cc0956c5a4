#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// The part of the stage that a board is drawn on, and what the mouse does there in this frame.
struct Viewport {
    Rect area;
    Vec2 pointer = platform::nowhere;  ///< While it is over the viewport, or drags from it.
    bool is_pressed = false;
    bool is_held = false;
    bool is_released = false;
    bool is_right_pressed = false;
    bool is_right_held = false;
    Vec2 panned = {};
    int zoomed = 0;
    std::optional<std::string> dropped_unit = {};

    /// Takes the rest of the stage, but for the line of `draw_hint`.
    static Viewport set_up();
};

void draw_hint(std::string_view hint, std::string_view place = {});

/// One of a stage's tools. It becomes the `current` one when it is pressed.
template <class Tool>
void tool_button(EditorContext& context, Tool& current, Tool tool, std::string_view icon,
                 const std::string& name) {
    const auto look = current == tool ? Button::Look::chosen : Button::Look::quiet;
    if (context.widgets.press({"", icon, name, look}, "tool " + name)) current = tool;
    ImGui::SameLine(0, 2);
}

/// Between a stage's tools and the options of the one in hand.
void options_gap();
/// Ends the line of tools.
void draw_board_name(EditorContext& context);

}  // namespace sortie::editor
