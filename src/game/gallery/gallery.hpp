#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/settings.hpp"

namespace sortie::game {

/// Pictures of the game, taken in a hidden window. No save or setting is read or written.
struct Shoot {
    std::string folder;
    std::optional<std::string> only;  ///< The name of one screen.
    int width = 0;
    int height = 0;
    formats::Settings settings;
};

// Both return the paths that they wrote.

/// `NAME.png` for each screen.
Result<std::vector<std::string>> shoot_screens(const Shoot& shoot);
/// `film-001.png` and on: a push chain, at 20 frames a second.
Result<std::vector<std::string>> shoot_film(const Shoot& shoot);

}  // namespace sortie::game
