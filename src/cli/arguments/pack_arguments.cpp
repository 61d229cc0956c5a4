#include "cli/arguments/arguments.hpp"

namespace sortie::cli {

void add_new(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("new", "Start a pack from a commented copy of another");
    const auto* folder =
        command->add_option("FOLDER", "A new or empty folder, which also names the pack")
            ->required();
    const auto original = std::make_shared<std::string>("quarry-beacon");
    command->add_option("--from", *original, std::string(pack_help) + " (the default)")
        ->type_name("PACK");
    command->footer(R"(Examples:
  sortie new my-game
  sortie new night-convoy --from convoy)");
    command->callback([=, &exit] { exit = new_pack(folder->as<std::string>(), *original); });
}

void add_check(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("check", "Validate a pack and run its checks");
    const auto* pack = command->add_option("PACK", pack_help)->required();
    const auto* trace = command->add_flag("--trace")->description(
        "Print each check as a table, with a row for every action");
    command->footer(R"(Examples:
  sortie check quarry-beacon --trace
  sortie check my-game/)");
    command->callback([=, &exit] { exit = check(pack->as<std::string>(), trace->count() > 0); });
}

void add_replay(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("replay", "Play a save through and verify every hash");
    const auto* file =
        command->add_option("FILE", "A saved battle, or a run that is in one")->required();
    const auto* as_check =
        command->add_flag("--as-check")
            ->description("Print the battle as a pack with one check, enemy decisions included");
    command->footer(R"(Examples:
  sortie replay battle.json
  sortie replay battle.json --as-check > bug.toml && sortie check bug.toml)");
    command->callback([=, &exit] {
        exit = (as_check->count() > 0 ? replay_as_check : replay)(file->as<std::string>());
    });
}

}  // namespace sortie::cli
