#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/settings.hpp"

namespace sortie {

/// Pictures of the game, taken in a hidden window. No save or setting is read or written.
struct ScreenshotRequest {
    std::string folder;
    std::optional<std::string> only;  ///< The name of one screen.
    int width = 0;
    int height = 0;
    Settings settings;
};

// Both return the paths that they wrote.

/// `NAME.png` for each screen.
Result<std::vector<std::string>> shoot_screens(const ScreenshotRequest& request);
/// `film-001.png` and on: a push chain, at 20 frames a second.
Result<std::vector<std::string>> shoot_film(const ScreenshotRequest& request);

}  // namespace sortie
