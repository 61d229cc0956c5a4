#pragma once

#include "editor/drawer/async_query.hpp"
#include "editor/stage/exhibit.hpp"

namespace sortie::editor {

/// The solver's plan for the first turn of the open board.
class SolverPanel {
public:
    AnyExhibit draw(EditorContext& context);
    bool is_busy() const { return query_.is_busy(); }

private:
    AsyncQuery<model::Answer> query_;
};

}  // namespace sortie::editor
