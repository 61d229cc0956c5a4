#include <memory>

#include "apps/cli/arguments/lab_options.hpp"
#include "apps/cli/tune.hpp"

namespace sortie::cli {
namespace {

/// The command line, before its targets are put together.
struct TuneArguments {
    TuneOptions options;
    BalanceTarget shared;  ///< What all of its targets have.
    std::vector<std::string> targets;
    int spread = 0;
    bool only_ranks = false;
};

int parse_percent(std::string_view text) {
    text = trimmed(text);
    if (text.ends_with('%')) text.remove_suffix(1);
    return static_cast<int>(parse_number("--target", std::string(text), 0, 100));
}

/// `40`, `expert=90`, `20..55`, `80..` or `..2`
BalanceTarget parse_target(std::string_view text, BalanceTarget target) {
    target.id = text;
    if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
        target.bot = parse_bot(std::string(text.substr(0, equals)), "--target");
        text.remove_prefix(equals + 1);
    }
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos || text == "..") {
        target.wins = parse_percent(text);
        return target;
    }
    if (dots > 0) target.at_least = parse_percent(text.substr(0, dots));
    if (dots + 2 < text.size()) target.at_most = parse_percent(text.substr(dots + 2));
    if (target.at_least.value_or(0) > target.at_most.value_or(100))
        throw CLI::ValidationError("--target", in_quotes(text) + " must start at its lower end");
    return target;
}

TuneOptions options_of(const TuneArguments& given, const CLI::App& command) {
    TuneOptions options = given.options;
    auto& targets = options.request.targets;
    if (command.count("--runs") > 0) options.kind = GameKind::runs;
    if (command.count("--battles") > 0) options.kind = GameKind::battles;
    BalanceTarget shared = given.shared;
    shared.play = options.kind;
    for (const std::string& text : given.targets) targets.push_back(parse_target(text, shared));
    if (given.spread > 0) {
        targets.push_back(shared);
        targets.back().id = "spread";
        targets.back().spread = given.spread;
    }
    if (given.only_ranks) {
        options.request.task = lab::TuneRequest::Task::rank;
        targets.push_back(shared);
        targets.back().wins = 50;
    }
    for (const char* flag : {"--bot", "--encounter", "--squad", "--difficulty", "--within"}) {
        if (targets.empty() && command.count(flag) > 0)
            throw CLI::ValidationError(flag, "needs --target, as a pack's own targets say this");
    }
    return options;
}

void add_games(CLI::App& command, TuneArguments& given) {
    const auto add_kind = [&](const std::string& flag, const std::string& help) {
        const auto read = [flag, &games = given.options.request.games](const std::string& text) {
            if (!text.empty()) games = parse_number(flag, text, 1, 1'000'000);
        };
        return add_text(command, flag, "[N]", help, read)->expected(0, 1);
    };
    auto* battles = add_kind("--battles", "Tune single battles, with at most N for one setting");
    auto* runs = add_kind("--runs", "Tune whole runs, likewise")->excludes(battles);
    auto* encounter =
        command
            .add_option("--encounter", given.shared.encounter, "Play only this one, or a layout")
            ->type_name("ID")
            ->excludes(runs);
    command.add_option("--squad", given.shared.squad, "Play only this squad")
        ->type_name("ID")
        ->excludes(battles, encounter);
    command.add_option("--difficulty", given.shared.difficulty, "Default: the pack's usual one")
        ->type_name("ID")
        ->excludes(battles, encounter);
    add_text(command, "--bot", "NAME", "random, greedy (default), solver or expert",
             [&](const std::string& text) { given.shared.bot = parse_bot(text); });
}

}  // namespace

void add_tune(CLI::App& app, Exit& exit) {
    CLI::App& command =
        *app.add_subcommand("tune", "Find the smallest change that gives a win rate");
    const auto given = std::make_shared<TuneArguments>();
    TuneOptions& options = given->options;
    lab::TuneRequest& request = options.request;
    command.add_option("PACK", request.pack, pack_help)->required();
    auto* target = add_texts(
        command, "--target", "[BOT=]PERCENT",
        "A win rate: 40, 20..55 or expert=90..; may be repeated (default: the pack's own)",
        [&all = given->targets](const std::string& text) { all.push_back(text); });
    add_number(command, "--within", given->shared.within, 1, 100,
               "How many points a win rate may be from its target (default: 3)");
    auto* spread = add_number(command, "--spread", given->spread, 1, 100,
                              "Keep the squads, or the encounters, within this many points");
    add_texts(command, "--vary", "PATH=VALUES",
              "A value that may change; may be repeated (default: those that matter most)",
              [&vary = request.vary](const std::string& text) {
                  vary.push_back(valid("--vary", lab::parse_sweep(text)));
              });
    add_games(command, *given);
    add_overrides(command, request.fixed);
    auto* rank =
        command.add_flag("--rank", given->only_ranks, "Only list the values that matter most")
            ->excludes(target, spread);
    add_number(command, "--alternatives", request.limits.suggestions, 1, 3,
               "How many different changes to look for (default: 3)");
    add_number(command, "--budget", request.limits.budget, 1, lab::max_battles,
               "Stop searching after this many games (default: 40000)");
    add_number(command, "--seed", request.seed, 0, UINT64_MAX,
               "The search plays this seed, and confirms on the next (default: 0)");
    add_number(command, "--threads", options.threads, 1, max_threads, "Default: one for each core");
    auto* shard =
        add_text(command, "--shard", "I/N", "Share the games with N - 1 other processes",
                 [&part = options.shard](const std::string& text) { part = parse_shard(text); });
    command
        .add_option("--checkpoint", options.checkpoint,
                    "Keep the games so far in this folder (default: in the data folder)")
        ->type_name("FOLDER");
    command.add_flag("--json", options.json, "Print one JSON object in place of the tables");
    command.add_flag("--write", options.writes, "Make the smallest change in the pack's files")
        ->excludes(shard, rank);
    command.footer(R"(Examples:
  sortie tune starter --runs --target 40
  sortie tune starter --runs --target 40 --vary units.queen.hp=8..20 --vary units.biter.hp=2..6
  sortie tune convoy --battles --rank
  sortie tune my-game/ --write)");
    command.callback([given, &command, &exit] { exit = tune(options_of(*given, command)); });
}

}  // namespace sortie::cli
