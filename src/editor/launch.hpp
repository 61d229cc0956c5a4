#pragma once

#include <optional>

#include "formats/edit/draft.hpp"

namespace sortie::editor {

/// Opens the window, and returns once it is closed. An error means that there never was a window.
std::optional<Error> launch(formats::Draft draft);

}  // namespace sortie::editor
