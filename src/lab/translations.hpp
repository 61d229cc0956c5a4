#pragma once

#include "engine/pack_files.hpp"

namespace sortie::lab {

/// The text of a gettext template for the pack: its own names and texts, and the game's messages
/// that its `[text]` rewords. With `has_all`, it has all the game's messages.
std::string message_template(const PackReading& reading, bool has_all);

/// What each of the pack's translations lacks, or has wrong.
Faults translation_warnings(const PackReading& reading);

}  // namespace sortie::lab
