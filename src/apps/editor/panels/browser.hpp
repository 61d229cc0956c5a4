#pragma once

#include <set>
#include <string>

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// Everything that the pack holds or could hold, by kind.
class Browser {
public:
    explicit Browser(const EditorContext& context);
    void draw(EditorContext& context);

private:
    void draw_catalogue(EditorContext& context, const Form& catalogue);
    void draw_files(EditorContext& context);
    /// The row that opens and closes a section. Returns whether that is open.
    bool draw_section(EditorContext& context, Row row, std::size_t count);

    std::string search_;
    std::set<std::string> open_;
    KeyPath followed_;  ///< The selection that it last opened and scrolled to.
};

}  // namespace sortie::editor
