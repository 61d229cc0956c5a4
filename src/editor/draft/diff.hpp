#pragma once

#include <string>

#include "editor/draft/draft.hpp"

namespace sortie {

/// What a draft's edits have changed in its files, as a unified diff with no lines of context.
std::string unsaved_diff(const Draft& draft);

}  // namespace sortie
