#pragma once

#include "editor/editor_context.hpp"

// What the validator and the pack's own checks have found.

namespace sortie::editor {

void draw_faults(EditorContext& context);
void draw_checks(EditorContext& context);

/// `pack.toml:12`, or empty if it has no file.
std::string short_place(const Place& place);
std::size_t count_failures(const std::vector<lab::CheckResult>& results);

/// Says so, and returns false, if the pack has faults.
bool is_ready_for(const EditorContext& context, std::string_view what);

}  // namespace sortie::editor
