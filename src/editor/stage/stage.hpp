#pragma once

#include "editor/stage/arena_stage.hpp"
#include "editor/stage/grid_stage.hpp"

namespace sortie::editor {

/// The middle of the window: the board that is being edited, or an exhibit in its place.
class Stage {
public:
    struct Reply {
        bool leaves_exhibit = false;
        std::optional<std::size_t> alternative = {};  ///< Of the mark that was clicked.
    };

    /// The exhibit must last until the frame is drawn.
    Reply draw(EditorContext& context, const AnyExhibit& exhibit);
    void put_tool_down();

private:
    GridStage grid_;
    ArenaStage arena_;
};

}  // namespace sortie::editor
