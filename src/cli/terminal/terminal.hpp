#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "api/battle.hpp"

namespace sortie::cli {

struct Terminal {
    std::istream& input;
    std::ostream& output;
    std::ostream& errors;
    bool is_interactive = false;  ///< Whether someone is there to see a prompt.

    /// The next line that says something, or nothing when the player quits or the input ends.
    std::optional<std::string> ask() const;
};

/// Offers the shipped battles by number.
std::optional<api::Battle> choose_battle(const Terminal& terminal);

/// Plays until the player quits. False if the battle could not be kept saved at `autosave`.
bool play_in_terminal(const Terminal& terminal, api::Battle& battle,
                      const std::optional<std::string>& autosave);

}  // namespace sortie::cli
