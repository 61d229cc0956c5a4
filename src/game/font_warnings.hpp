#pragma once

#include "formats/pack_files.hpp"

namespace sortie::game {

/// Text of the pack's that players see, with letters that no font has. It needs no display.
formats::Faults font_warnings(const formats::Reading& reading);

}  // namespace sortie::game
