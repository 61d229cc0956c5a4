#pragma once

#include "editor/desk.hpp"

// What the validator and the pack's own checks have found.

namespace sortie::editor {

void draw_faults(Desk& desk);
void draw_checks(Desk& desk);

std::size_t count_failures(const std::vector<lab::CheckResult>& results);

/// Says so, and returns false, if the pack has faults.
bool is_ready_for(const Desk& desk, std::string_view what);

}  // namespace sortie::editor
