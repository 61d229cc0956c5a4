#pragma once

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// The text of the pack's files, for comments and for what no field can mend: a syntax error.
class SourceView {
public:
    void go_to(const Place& place) { wanted_ = place; }
    void draw(EditorContext& context);

private:
    void draw_gutter(const EditorContext& context, const SourceFile& file, Vec2 corner,
                     int lines) const;

    std::size_t file_ = 0;
    std::optional<Place> wanted_;
    int marked_line_ = 0;
    int cursor_ = 0;  ///< In bytes.
};

}  // namespace sortie::editor
