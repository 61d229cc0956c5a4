#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "formats/typed_lines.hpp"
#include "storage/saved_games.hpp"

namespace sortie::cli {

struct Terminal {
    std::istream& input;
    std::ostream& output;
    std::ostream& errors;
    bool is_interactive = false;  ///< Whether someone is there to see a prompt.

    /// The next line that says something, or nothing when the player quits or the input ends.
    /// `before_waiting` is called whenever no input is there yet.
    std::optional<std::string> ask(const std::function<void()>& before_waiting = {}) const;
    /// Asks a person whether to go on. A script means what it says.
    bool confirms(std::string_view warning) const;
    void complain(const Error& refusal) const;
};

/// Offers the shipped battles and runs by number, and the saved games.
std::optional<storage::OpenGame> choose_game(const Terminal& terminal,
                                             const storage::SavedGames& saves);

/// A line for each, with its name first.
std::string saved_games_table(const std::vector<storage::SavedGame>& games);

/// Plays until the player quits. False if the game's last state could not be saved.
bool play_in_terminal(const Terminal& terminal, storage::OpenGame& open);

/// Shows a game, and returns what obeys each of the player's lines in it.
using Obey = std::function<std::optional<Error>(std::string_view line)>;
Obey start_text_game(const Terminal& terminal, api::Battle& battle);
Obey start_text_game(const Terminal& terminal, run::Run& run);

}  // namespace sortie::cli
