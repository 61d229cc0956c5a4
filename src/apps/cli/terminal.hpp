#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "base/columns.hpp"
#include "base/typed_lines.hpp"
#include "storage/saves/saved_games.hpp"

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
std::optional<OpenGame> choose_game(const Terminal& terminal, const SavedGames& saves);

/// A line for each, with its name first.
std::string saved_games_table(const std::vector<SavedGame>& games);

/// Plays until the player quits. False if the game's last state could not be saved.
bool play_in_terminal(const Terminal& terminal, OpenGame& open);

/// Shows a game, and returns what obeys each of the player's lines in it.
using Obey = std::function<std::optional<Error>(std::string_view line)>;
Obey start_text_game(const Terminal& terminal, AnyBattle& battle);
Obey start_text_game(const Terminal& terminal, run::Run& run);

/// Prints the battle's name, and the board with the enemy's opening.
void introduce_battle(const Terminal& terminal, const AnyBattle& battle);
std::optional<Error> print_preview(const Terminal& terminal, const AnyBattle& battle,
                                   std::string_view action);

/// Help on the commands: `own` goes among those that every game has.
std::string commands_help(const std::string& preview, const std::vector<Row>& own);

/// A refusal, unless its first word looks like a misspelt command.
Error with_spelling_hint(const Error& refusal, std::string_view verb, Words commands);

}  // namespace sortie::cli
