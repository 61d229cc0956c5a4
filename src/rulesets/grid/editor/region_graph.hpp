#pragma once

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// Shows the selected region's map as the context's seed draws it, with what each event can lead
/// to. A click opens a stop's layout or event. False if no region of a sound pack is selected.
bool draw_region_graph(EditorContext& context);

}  // namespace sortie::editor
