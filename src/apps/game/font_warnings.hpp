#pragma once

#include "engine/pack_files.hpp"

namespace sortie {

/// Text of the pack's that players see, with letters that no font has. It needs no display.
Faults font_warnings(const PackReading& reading);

}  // namespace sortie
