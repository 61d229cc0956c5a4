#pragma once

#include "cli/commands.hpp"
#include "formats/run/store.hpp"
#include "game/start.hpp"

// All that the commands ask of the window, which a headless build does not have.

namespace sortie::cli {

/// Returns when the player closes the window, or at once with the reason why there is none.
std::optional<Error> play_in_window(const game::Start& start,
                                    const std::optional<std::string>& battle_save,
                                    formats::RunStore& store, game::OwnGame* own = nullptr);

/// The same, for what cannot be played in the terminal.
Exit open_window(const game::Start& start, game::OwnGame* own = nullptr);

}  // namespace sortie::cli
