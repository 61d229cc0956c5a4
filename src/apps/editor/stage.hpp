#pragma once

#include "editor/ruleset_editor.hpp"

namespace sortie::editor {

/// The middle of the window: the board that is being edited, or a preview in its place.
class Stage {
public:
    struct Reply {
        bool leaves_preview = false;
        std::optional<std::size_t> alternative = {};  ///< Of the mark that was clicked.
    };

    /// The preview must last until the frame is drawn.
    Reply draw(EditorContext& context, const PlanPreview& preview);
    /// Null if the pack's ruleset has none.
    BoardTools* tools() const { return tools_.get(); }

private:
    const RulesetEditor* ruleset_ = nullptr;
    std::unique_ptr<BoardTools> tools_;  ///< Of that ruleset.
};

}  // namespace sortie::editor
