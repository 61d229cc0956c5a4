#pragma once

#include "engine/pack.hpp"

namespace sortie::lab {

/// What no battle can hold, pieces that can do nothing, and art that is not drawn.
void lint_gridless(const Pack& pack, const Node& root, Faults& warnings);

}  // namespace sortie::lab
