#pragma once

#include "editor/desk.hpp"

namespace sortie::editor {

/// The selection's fields, as its table has them, and help for the one under the pointer.
class Inspector {
public:
    void draw(Desk& desk);

private:
    void draw_uses(Desk& desk, const KeyPath& entry);

    std::pair<std::shared_ptr<const formats::Reading>, KeyPath> uses_for_;
    std::vector<KeyPath> uses_;  ///< The first in each thing that has any.
};

}  // namespace sortie::editor
