#pragma once

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// The selection's fields, as its table has them, and help for the one under the pointer.
class Inspector {
public:
    void draw(EditorContext& context);

private:
    void draw_uses(EditorContext& context, const KeyPath& entry);

    std::string filter_;
    KeyPath filtered_;  ///< The page that the filter was typed on.
    std::pair<std::shared_ptr<const PackReading>, KeyPath> uses_for_;
    std::vector<KeyPath> uses_;  ///< The first in each thing that has any.
};

}  // namespace sortie::editor
