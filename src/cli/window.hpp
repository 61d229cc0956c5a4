#pragma once

#include "cli/commands.hpp"
#include "game/start.hpp"

// All that the commands ask of the window, which a headless build does not have.

namespace sortie::cli {

/// The game of a pack on disk. Nothing for a shipped pack, or for one that cannot be read.
std::optional<game::OwnGame> own_game(const std::optional<std::string>& pack);

/// Returns when the player closes the window, or at once with the reason why there is none.
/// Battles that the player opens are kept in `battle_file`, if that is not empty.
std::optional<Error> play_in_window(game::Start start, std::optional<game::OwnGame>& own,
                                    const std::string& battle_file = "");

/// The same, for what cannot be played in the terminal.
Exit open_window(game::Start start, std::optional<game::OwnGame> own = std::nullopt);

/// None in a headless build, which has no fonts.
formats::Faults font_warnings(const formats::Reading& reading);

}  // namespace sortie::cli
