#pragma once

#include "apps/editor/panels/async_query.hpp"
#include "editor/plan_preview.hpp"

namespace sortie::editor {

/// The solver's plan for the first turn of the open board.
class SolverPanel {
public:
    PlanPreview draw(EditorContext& context);
    bool is_busy() const { return query_.is_busy(); }

private:
    AsyncQuery<std::pair<SolvedTurn, PlanPreview>> query_;
};

}  // namespace sortie::editor
