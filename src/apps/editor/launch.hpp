#pragma once

#include <optional>

#include "editor/draft/draft.hpp"

namespace sortie::editor {

/// Opens the window, and returns once it is closed. An error means that there never was a window.
std::optional<Error> launch(Draft draft);

}  // namespace sortie::editor
