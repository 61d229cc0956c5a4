#pragma once

#include "apps/cli/commands.hpp"
#include "apps/game/start.hpp"

// All that the commands ask of the window, which a headless build does not have.

namespace sortie::cli {

/// Returns when the player closes the window, or at once with the reason why there is none.
std::optional<Error> play_in_window(Start start, std::optional<OwnGame>& own,
                                    const LaunchOptions& options = {});

/// The same, for what cannot be played in the terminal.
Exit open_window(Start start, std::optional<OwnGame> own, const std::string& language = "");

/// RGBA from the top row down. Empty in a headless build.
std::string icon_pixels(const MediaFile& picture, int side);
/// The file, or for an SVG that this build can draw better than Windows would, that drawing.
std::string bytes_for_windows(const MediaFile& file);

/// None in a headless build, which has no fonts.
Faults window_warnings(const PackReading& reading);

}  // namespace sortie::cli
