#pragma once

#include "editor/editor_context.hpp"
#include "editor/model/balance.hpp"

// The parts of a simulation's report, as the Balance tab draws them.

namespace sortie::editor {

/// Returns the example that the user asks to watch, or null.
const lab::Example* draw_sim_findings(EditorContext& context,
                                      const std::vector<lab::Finding>& findings);

/// The start of its title, for a menu.
std::string short_title(const lab::FigureTable& table);
void draw_figures(const lab::FigureTable& table);

}  // namespace sortie::editor
