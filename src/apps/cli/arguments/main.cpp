#include <iostream>

#include "apps/cli/arguments/arguments.hpp"
#include "base/embedded.hpp"
#include "engine/protocol/server.hpp"
#include "system/system.hpp"

namespace sortie {

/// The notices that must go wherever the program goes. The build generates this function.
std::span<const EmbeddedFile> embedded_licences();

namespace cli {
namespace {

constexpr const char* save_help =
    "Keep the game in this file, and not among the saved games. If it is there already, go on with "
    "it";

void add_battle_choice(CLI::App& command, BattleChoice& choice) {
    auto* pack = command.add_option("PACK", choice.pack, pack_help);
    command.add_option("ENCOUNTER", choice.encounter, "Which battle (default: the pack's first)");
    auto* seed = add_number(
        command, "--seed", choice.seed, 0, UINT64_MAX,
        "Breaks the enemy planner's ties (default: 0), or draws a run (default: a new one)");
    command.add_option("--load", choice.load, "A saved battle or run, in place of PACK")
        ->type_name("FILE")
        ->excludes(pack, seed);
}

void add_play(CLI::App& app, PlayOptions& options, Exit& exit) {
    CLI::App* command =
        app.add_subcommand("play", "Open a battle or a run, in a window or in the terminal");
    add_battle_choice(*command, options.battle);
    command->add_flag("--text", options.text,
                      "Draw in the terminal, and read actions from standard input");
    command
        ->add_option("--language", options.language, "en, de, es, zh, or another that the pack has")
        ->type_name("CODE");
    command->add_option("--save", options.save, save_help)->type_name("FILE");
    auto* run = command->add_flag("--run")
                    ->description("Start a run of the pack")
                    ->excludes("ENCOUNTER", "--load");
    const auto choice = std::make_shared<RunChoice>();
    add_run_choice(*command, *choice, run);
    command
        ->add_flag("--continue", options.resume,
                   "Go on with the game that was played last: of PACK if it is named, and with "
                   "--run the last run")
        ->excludes("ENCOUNTER", "--load", "--seed", "--squad", "--difficulty");
    command
        ->add_option("--slot", options.slot,
                     "Go on with this one of the games that 'sortie saves' lists")
        ->type_name("NAME")
        ->excludes("ENCOUNTER", "--load", "--seed", "--save", "--run", "--continue");
    command->add_option("--lesson", options.lesson, "Play one of the pack's lessons, in the window")
        ->type_name("ID")
        ->excludes("ENCOUNTER", "--load", "--seed", "--text", "--save", "--run", "--continue",
                   "--slot");
    command
        ->add_flag("--title", options.title, "Open the pack as a whole game, at its title screen")
        ->excludes("ENCOUNTER", "--load", "--seed", "--text", "--save", "--run", "--continue",
                   "--slot", "--lesson");
    command->footer(R"(Examples:
  sortie play quarry-beacon
  sortie play convoy powder-keg --seed 7 --save battle.json
  sortie play --load battle.json --text
  sortie play convoy --run --squad tow-gang --difficulty hard --seed 7
  sortie play --continue
  sortie play convoy --lesson push
  sortie play my-game/ --title

Every game is saved as it is played. With --load, play goes on in that file.
A pack on disk is reloaded whenever one of its files is saved.)");
    command->callback([=, &options, &exit] {
        if (!options.battle.is_made() && !options.resume && !options.slot)
            throw CLI::RequiredError("PACK");
        if (run->count() > 0) options.run = *choice;
        exit = play(options);
    });
}

void add_saves(CLI::App& app, Exit& exit) {
    CLI::App* command =
        app.add_subcommand("saves", "List the runs and battles that are under way, or delete some");
    const auto pack = std::make_shared<std::optional<std::string>>();
    const auto deleted = std::make_shared<std::vector<std::string>>();
    command->add_option("PACK", *pack, "Only this pack's games");
    command->add_option("--delete", *deleted, "Delete the games with these names")
        ->type_name("NAME");
    command->footer(R"(Examples:
  sortie saves
  sortie play --slot dry-gulch-3fa9c1
  sortie saves --delete dry-gulch-3fa9c1)");
    command->callback([=, &exit] { exit = saves(*pack, *deleted); });
}

void add_solve(CLI::App& app, SolveOptions& options, Exit& exit) {
    CLI::App* command = app.add_subcommand("solve", "Print the best plan for a turn");
    add_battle_choice(*command, options.battle);
    command->add_flag_callback(
        "--lossless", [&] { options.query.goal = Goal::lossless; },
        "Stop at the first plan that loses no cargo HP and no squad piece");
    add_number(*command, "--nodes", options.query.node_budget, 1, max_node_budget,
               "The search's budget (default: " + std::to_string(default_node_budget) + ")");
    command->add_flag("--json", options.json, "Print the protocol's reply to 'solve'");
    command->footer(R"(Examples:
  sortie solve convoy powder-keg --seed 7
  sortie solve --load battle.json --lossless
  sortie solve convoy dry-gulch | sortie play convoy dry-gulch --text)");
    command->callback([&] {
        if (!options.battle.is_made()) throw CLI::RequiredError("PACK");
        exit = solve(options);
    });
}

void add_serve(CLI::App& app) {
    CLI::App* command = app.add_subcommand(
        "serve", "Let a program play, in JSON lines on standard input and output");
    command->footer(R"(Example:
  printf '%s\n' '{"op":"new","pack":"quarry-beacon","encounter":"quarry-beacon"}' \
                '{"op":"act","action":"move scout 6 6"}' | sortie serve

Ops: new, new-run, state, actions, act, preview, undo, restart, describe, solve, snapshot, restore, save, load)");
    command->callback([] { serve(std::cin, std::cout); });
}

std::string usage_error(const CLI::App& app, const CLI::ParseError& error) {
    const auto extras = app.remaining();
    if (!app.get_subcommands().empty() || extras.empty() || extras.front().starts_with('-')) {
        return printable(error.what());
    }
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    return "unknown command " + in_quotes(extras.front()) + spelling_hint(extras.front(), names);
}

Exit run(int argc, char** argv) {
    CLI::App app("Sortie: deterministic turn-based tactics. With no command, it opens the game.",
                 "sortie");
    app.set_version_flag("--version", "sortie " SORTIE_VERSION);
    const auto* licences =
        app.add_flag("--licences")
            ->description("Print the licences of Sortie and all that it carries");
    app.require_subcommand(0, 1);

    Exit exit = Exit::success;
    PlayOptions options;
    app.add_option("--save", options.save, save_help)->type_name("FILE");
    add_play(app, options, exit);
    add_saves(app, exit);
    add_new(app, exit);
    add_edit(app, exit);
    add_check(app, exit);
    add_export(app, exit);
    add_messages(app, exit);
    add_schema(app, exit);
    add_serve(app);
    add_replay(app, exit);
    SolveOptions solve_options;
    add_solve(app, solve_options, exit);
    add_sim(app, exit);
    add_merge(app, exit);
    add_tune(app, exit);
    add_puzzle(app, exit);
    add_screenshots(app, exit);
    add_manual(app);
    add_completion(app);
    app.footer(R"(Examples:
  sortie                              open the title screen
  sortie play convoy --text           play a push battle in the terminal
  sortie new my-game                  start a game of your own
  sortie edit my-game                 open it in the editor
  sortie export my-game site          make it a web page
  sortie check quarry-beacon --trace  watch a pack's checks run
  sortie sim convoy --battles 1000    see how often a bot wins
  sortie puzzle --daily --play        play the puzzle of the day
  sortie play --help                  more about one command

Exit status: 0 for success, 1 for a fault in a pack, check, save or game, 2 for a wrong command line.)");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::success;
    } catch (const CLI::ParseError& error) {
        std::cerr << "sortie: error: " << usage_error(app, error)
                  << "\nRun 'sortie --help' for examples.\n";
        return Exit::wrong_command_line;
    }
    if (!app.get_subcommands().empty()) return exit;
    if (licences->count() == 0) return play(options);
    for (const EmbeddedFile& file : embedded_licences())
        std::cout << "== " << file.path << "\n\n" << file.bytes << '\n';
    return Exit::success;
}

}  // namespace
}  // namespace cli
}  // namespace sortie

int main(int argc, char** argv) {
    using namespace sortie::cli;
    sortie::os::attach_terminal();
    std::ios::sync_with_stdio(false);
    try {
        const Exit exit = run(argc, argv);
        if (std::cout.flush()) return static_cast<int>(exit);
        return static_cast<int>(report({"file", "cannot write to standard output"}));
    } catch (const std::exception& error) {
        return static_cast<int>(report({"internal", error.what()}));
    }
}
