#pragma once

#include <string>
#include <string_view>

#include "engine/pack.hpp"

// A pack's `[text]`, applied to the game's own wording.

namespace sortie {

/// Null goes back to the game's words. It keeps nothing of the pack's by reference.
void set_vocabulary(const Pack* pack);

/// For text that is all the game's. A word keeps the capitals of the one that it replaces.
std::string own_words(std::string_view text);
/// The pack's line for that key, where the game's own depends on the run.
std::string own_line(std::string_view key, std::string_view otherwise);
/// For text with the pack's names in it, which stay as they are.
std::string own_words_among_names(std::string_view text);

/// The pack's title, or Sortie.
const std::string& game_title();

}  // namespace sortie
