#pragma once

#include "editor/editor_context.hpp"

namespace sortie::editor {

struct Dialog {
    std::string title;
    std::vector<std::string> answers;  ///< The last is the one that Escape gives.
    bool is_escaped = false;
};

/// Draws it over the window for one frame, and returns the answer once there is one.
std::optional<std::size_t> draw_dialog(EditorContext& context, const Dialog& dialog,
                                       const std::function<void()>& draw_body);

}  // namespace sortie::editor
