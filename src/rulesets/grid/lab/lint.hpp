#pragma once

#include "engine/pack.hpp"

namespace sortie::lab {

/// What no battle can hold, enemies that can never attack, cargo that is out of reach, and art that
/// is not drawn.
void lint_grid(const Pack& pack, const Node& root, Faults& warnings);

}  // namespace sortie::lab
