#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "apps/cli/site/site.hpp"
#include "engine/solution.hpp"
#include "rulesets/grid/puzzles.hpp"
#include "run/format/game.hpp"

namespace sortie::cli {

enum class Exit : std::uint8_t {
    success = 0,
    fault = 1,
    wrong_command_line = 2,
    interrupted = 130,  // As a shell reports SIGINT and SIGTERM.
    terminated = 143,
};

/// Writes the error to standard error. Under each fault of a pack goes its line, with a caret.
Exit report(const Error& error);

/// A battle as a command line names it: an encounter of a pack, or a save.
struct BattleChoice {
    std::optional<std::string> pack;
    std::optional<std::string> encounter;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> load;

    bool is_made() const { return pack || load; }
};

/// A save may hold a run.
Result<Game> open_chosen_game(const BattleChoice& choice);

struct PlayOptions {
    BattleChoice battle;  ///< If it is not made, the player chooses.
    std::optional<std::string> save;
    bool text = false;
    std::string language;  ///< Empty for the window's setting, and for the terminal's English.
    std::optional<RunChoice> run;  ///< Starts a run of the pack, in place of a battle.
    bool resume = false;           ///< Continues the last saved game, or with `run` the last run.
    std::optional<std::string> slot;    ///< Continues the saved game of this name.
    std::optional<std::string> lesson;  ///< Of the pack, in place of a battle.
    bool title = false;                 ///< Opens the pack's title screen, in place of a battle.
};

struct SolveOptions {
    BattleChoice battle;
    Query query;
    bool json = false;
};

struct PuzzleOptions {
    std::string pack = "convoy";
    grid::PuzzleChoice choice;
    std::optional<std::string> save;
    bool shows_solution = false;
    bool json = false;
    bool plays = false;
};

struct ScreenshotOptions {
    std::string folder;
    std::optional<std::string> only;  ///< The name of one screen.
    int width = 1280;
    int height = 720;
    bool large_text = false;
    bool colour_blind = false;
    bool film = false;
    std::string language = "en";
};

Exit play(const PlayOptions& options);
Exit saves(const std::optional<std::string>& pack, const std::vector<std::string>& deleted);
Exit solve(const SolveOptions& options);
Exit puzzle(const PuzzleOptions& options);
Exit screenshots(const ScreenshotOptions& options);
Exit check(const std::string& pack, bool trace, bool plays_targets);
Exit messages(const std::string& pack, bool has_all);
Exit replay(const std::string& path, bool as_check);
Exit edit(const std::string& pack);
Exit schema(const std::optional<std::string>& ruleset, bool as_markdown);
Exit export_site(const std::string& pack, const std::string& path,
                 const std::optional<std::string>& id, site::Target target);
Exit new_pack(const std::string& folder, const std::string& original);

}  // namespace sortie::cli
