#pragma once

#include "apps/cli/commands.hpp"
#include "apps/game/start.hpp"

// All that the commands ask of the window, which a headless build does not have.

namespace sortie::cli {

/// Returns when the player closes the window, or at once with the reason why there is none.
/// Battles that the player opens are kept in `battle_file`, if that is not empty.
std::optional<Error> play_in_window(Start start, std::optional<OwnGame>& own,
                                    const std::string& battle_file = "");

/// The same, for what cannot be played in the terminal.
Exit open_window(Start start, std::optional<OwnGame> own);

/// None in a headless build, which has no fonts.
Faults window_warnings(const PackReading& reading);

}  // namespace sortie::cli
