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

    std::string search_;
    std::set<std::string> open_;
    KeyPath followed_;  ///< The selection that it last opened and scrolled to.
};

/// The unit's picture, as it would be on the side that it is first placed on.
std::string portrait_of(const EditorContext& context, std::string_view unit);

}  // namespace sortie::editor
