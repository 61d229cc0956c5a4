#pragma once

#include <optional>

#include "apps/editor/playtest.hpp"

namespace sortie::editor {

/// What the toolbar and the keys can ask for.
enum class EditorCommand : std::uint8_t {
    save,
    undo,
    redo,
    duplicate,
    remove,
    copy,
    cut,
    paste,
    select_all,
    text,
    view,
    zoom_in,
    zoom_out,
    zoom_reset,
    play,
    play_all,
    resume,
    why,
    solve,
    record,
    step_back,
    step_on,
    escape
};

/// What a key that went down asks for. Most keys belong to a text box or a game, if there is one.
std::optional<EditorCommand> command_of_key(std::string_view key, bool is_taken);

std::optional<EditorCommand> draw_toolbar(EditorContext& context, const Playtest& playtest);
/// The latest notice, or else where the pack is.
void draw_status(const EditorContext& context, const Rect& area);

}  // namespace sortie::editor
