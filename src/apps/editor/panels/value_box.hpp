#pragma once

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// A value of the pack, which need not be written yet.
struct Slot {
    const Form& form;
    KeyPath path;
    const Node* node = nullptr;
    std::string usual = {};  ///< Its default, as TOML.
};

/// Whether the form's value is edited on one line.
bool fits_a_line(const Form& form);

/// The control for such a value. It writes what was typed as it is, and leaves the judging to the
/// validator. Its spot is the value's path.
void value_box(EditorContext& context, const Slot& slot, float width);

/// A value as a short text, for a list's row.
std::string summary_of(const Node& node);

}  // namespace sortie::editor
