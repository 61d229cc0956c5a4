#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "api/game.hpp"
#include "formats/run/store.hpp"
#include "formats/typed_lines.hpp"

namespace sortie::cli {

struct Terminal {
    std::istream& input;
    std::ostream& output;
    std::ostream& errors;
    bool is_interactive = false;  ///< Whether someone is there to see a prompt.
    mutable formats::TypedLines lines = {};

    /// The next line that says something, or nothing when the player quits or the input ends.
    std::optional<std::string> ask() const;
    void complain(const Error& refusal) const;
    /// Tells of a save that failed. True if it did not.
    bool is_saved(const std::optional<Error>& failure) const;
};

/// Offers the shipped battles and runs by number, and the run in the store.
std::optional<api::Game> choose_game(const Terminal& terminal, formats::RunStore& store);

/// Plays until the player quits. False if the battle could not be kept saved at `autosave`.
bool play_in_terminal(const Terminal& terminal, api::Battle& battle,
                      const std::optional<std::string>& autosave);

/// The same for a run, which goes on even if it cannot be saved.
bool play_in_terminal(const Terminal& terminal, run::Run& run, formats::RunStore& store);

}  // namespace sortie::cli
