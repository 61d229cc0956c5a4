#include <memory>

#include "apps/cli/arguments/lab_options.hpp"
#include "apps/cli/sim.hpp"

namespace sortie::cli {
namespace {

std::chrono::milliseconds parse_timeout(const std::string& text) {
    constexpr std::int64_t day_ms = 86'400'000;
    const auto seconds = Decimal::parse(text);
    const std::int64_t ms = seconds ? seconds->millionths_nearest() / 1'000 : 0;
    if (ms >= 1 && ms <= day_ms) return std::chrono::milliseconds(ms);
    throw CLI::ValidationError("--bot-timeout",
                               in_quotes(text) + " is not a number of seconds from 0.001 to 86400");
}

void add_outputs(CLI::App& command, Outputs& outputs) {
    command.add_flag("--json", outputs.json, "Print one JSON object in place of the tables");
    command.add_option("--report", outputs.report, "Also write a page with charts and heat maps")
        ->type_name("FILE.html");
}

void add_player_choice(CLI::App& command, lab::PlayerChoice& player) {
    auto* bot = add_text(command, "--bot", "NAME", "random, greedy (default), solver or expert",
                         [&](const std::string& text) { player.bot = parse_bot(text); });
    auto* program = command
                        .add_option("--bot-command", player.command,
                                    "Let your own program play, over JSON lines")
                        ->type_name("PROGRAM")
                        ->excludes(bot);
    add_text(command, "--bot-timeout", "SECONDS",
             "How long that program may take over one action (default: 10)",
             [&](const std::string& text) { player.patience = parse_timeout(text); })
        ->needs(program);
}

void add_variants(CLI::App& command, lab::ExperimentRequest& request) {
    add_overrides(command, request.overrides);
    const auto read_sweeps = [&](const std::vector<std::string>& texts) {
        if (texts.size() > 2)
            throw CLI::ValidationError("--sweep", "it can be given at most twice");
        request.sweep = valid("--sweep", lab::parse_sweep(texts.front()));
        if (texts.size() == 2) request.second_sweep = valid("--sweep", lab::parse_sweep(texts[1]));
    };
    auto* sweep =
        command
            .add_option_function<std::vector<std::string>>(
                "--sweep", read_sweeps,
                "Try each of 1..5, 3..5:0.5 or a,b,c on the same seeds; two make a heat map")
            ->type_name("PATH=VALUES")
            ->allow_extra_args(false);
    command.add_option("--against", request.against, "Compare with this pack on the same seeds")
        ->type_name("PACK")
        ->excludes(sweep);
}

void add_saved_games(CLI::App& command, SimOptions& options) {
    command
        .add_option("--games", options.games, "Save a typical game for each finding, to be watched")
        ->type_name("FOLDER");
    add_number(command, "--game", options.only_game, 1, lab::max_battles,
               "Play only the game of this number, and save its battles");
    command
        .add_option("--replay", options.replay,
                    "Where to save a game that goes wrong (default: sortie-ENCOUNTER-SEED.json)")
        ->type_name("FILE");
    command
        .add_option("--checkpoint", options.checkpoints,
                    "Where to keep what is needed to resume (default: in the data folder)")
        ->type_name("FOLDER");
}

}  // namespace

void add_sim(CLI::App& app, Exit& exit) {
    CLI::App& command = *app.add_subcommand("sim", "Let bots play, and report on the balance");
    const auto options = std::make_shared<SimOptions>();
    lab::ExperimentRequest& request = options->request;
    command.add_option("PACK", request.pack, pack_help)->required();
    auto* battles = add_number(command, "--battles", request.battles, 1, lab::max_battles,
                               "How many in all, taking the encounters in rotation");
    auto* runs = add_number(command, "--runs", request.battles, 1, lab::max_battles,
                            "Play whole runs instead, taking the squads in rotation")
                     ->excludes(battles);
    auto* encounter = command
                          .add_option("--encounter", request.encounter,
                                      "Play only this encounter, or this layout of a run")
                          ->type_name("ID")
                          ->excludes(runs);
    add_run_choice(command, request.party, runs);
    // A layout needs them too, so the callback tests for either.
    for (const char* flag : {"--squad", "--difficulty"})
        command.get_option(flag)->remove_needs(runs);
    command
        .add_flag("--seasoned", request.party.is_seasoned,
                  "Give a layout's squad what it would have gathered on the way there")
        ->needs(encounter);
    add_number(command, "--seed", request.seed, 0, UINT64_MAX,
               "Gives each game its own seed (default: 0)");
    add_player_choice(command, request.player);
    add_variants(command, request);
    add_number(command, "--threads", options->threads, 1, max_threads,
               "Default: one for each core");
    add_text(command, "--shard", "I/N", "Play part I of N, from 1; join them with 'sortie merge'",
             [&shard = options->shard](const std::string& text) { shard = parse_shard(text); });
    add_outputs(command, options->outputs);
    command.add_option("--csv", options->csv, "Also write a row for each game")->type_name("FILE");
    add_saved_games(command, *options);
    command.footer(R"(Examples:
  sortie sim convoy --battles 3000 --report balance.html
  sortie sim convoy --runs 1000 --difficulty hard --games typical
  sortie sim convoy --battles 3000 --set units.ripper.hp=4 --against convoy
  sortie sim convoy --battles 1500 --sweep units.mortar.hp=1..5
  sortie sim convoy --battles 300 --sweep units.mortar.hp=1..5 --sweep units.ripper.hp=2..6
  sortie sim quarry-beacon --battles 100 --bot-command 'python3 my_bot.py')");
    command.callback([=, &exit] {
        if (options->request.battles == 0) throw CLI::RequiredError("--battles or --runs");
        const RunChoice& choice = options->request.party;
        if ((choice.squad || choice.difficulty) && runs->count() + encounter->count() == 0)
            throw CLI::RequiresError(choice.squad ? "--squad" : "--difficulty",
                                     "--runs or --encounter");
        if (options->only_game > options->request.battles)
            throw CLI::ValidationError("--game", "it is past the last game");
        if (runs->count() > 0) options->request.runs = choice;
        exit = sim(*options);
    });
}

void add_merge(CLI::App& app, Exit& exit) {
    CLI::App& command = *app.add_subcommand("merge", "Join the shards of a simulation");
    const auto paths = std::make_shared<std::vector<std::string>>();
    const auto outputs = std::make_shared<Outputs>();
    command.add_option("FILE", *paths, "What each 'sortie sim --shard I/N --json' printed")
        ->required();
    add_outputs(command, *outputs);
    command.footer(R"(Example:
  parallel 'sortie sim convoy --battles 9000 --shard {}/4 --json > shard-{}.json' ::: 1 2 3 4
  sortie merge shard-*.json --report balance.html)");
    command.callback([paths, outputs, &exit] { exit = merge(*paths, *outputs); });
}

}  // namespace sortie::cli
