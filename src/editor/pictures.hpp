#pragma once

#include "editor/editor_context.hpp"

// The names of the small pictures that stand for things in lists. Each is empty if there is none.

namespace sortie::editor {

/// Of any file on disk: the picture that it holds, or else an icon for its kind.
std::string file_picture(const std::string& path);

/// Of an entry such as `units.ram`, as the game would show it.
std::string entry_picture(const EditorContext& context, const KeyPath& entry);

/// Of a value that this field could have.
std::string value_picture(const EditorContext& context, const Form& field, const std::string& word);

/// Shows each choice with that picture. The context and the field must outlive it.
ChoiceLook look_of_choices(const EditorContext& context, const Form& field);

}  // namespace sortie::editor
