#include "apps/cli/arguments/arguments.hpp"
#include "engine/ruleset.hpp"

namespace sortie::cli {

void add_new(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("new", "Start a pack from a commented copy of another");
    const auto* folder =
        command->add_option("FOLDER", "A new or empty folder, which also names the pack")
            ->required();
    const auto original = std::make_shared<std::string>("starter");
    command->add_option("--from", *original, std::string(pack_help) + " (the default)")
        ->type_name("PACK");
    command->footer(R"(Examples:
  sortie new my-game
  sortie new night-convoy --from convoy)");
    command->callback([=, &exit] { exit = new_pack(folder->as<std::string>(), *original); });
}

void add_edit(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("edit", "Open a pack in the editor");
    const auto* pack = command->add_option("PACK", "A pack's file or folder")->required();
    command->footer(R"(Example:
  sortie new my-game --from convoy && sortie edit my-game)");
    command->callback([=, &exit] { exit = edit(pack->as<std::string>()); });
}

void add_export(CLI::App& app, Exit& exit) {
    CLI::App* command =
        app.add_subcommand("export", "Write a pack as a game for the browser, Windows or Linux");
    const auto* pack = command->add_option("PACK", pack_help)->required();
    const auto* folder = command
                             ->add_option("FOLDER",
                                          "A folder, a .zip file or one .html page: new, empty, or "
                                          "an earlier export of this game")
                             ->required();
    const auto id = std::make_shared<std::optional<std::string>>();
    command
        ->add_option(
            "--id", *id,
            "Keep saves under this id, apart from the game's own (default: the pack's game_id)")
        ->type_name("ID");
    const auto* target = command->add_option("--for", "Where it is to run")
                             ->check(CLI::IsMember({"web", "windows", "linux"}))
                             ->default_val("web")
                             ->type_name("SYSTEM");
    command->footer(R"(Examples:
  sortie export my-game my-game.html
  sortie export my-game my-game-windows.zip --for windows
  sortie export my-game site && python3 -m http.server --bind 127.0.0.1 --directory site
  sortie export my-game my-game.zip)");
    command->callback([=, &exit] {
        exit = export_site(pack->as<std::string>(), folder->as<std::string>(), *id,
                           *find_keyword<site::Target>(target->as<std::string>()));
    });
}

void add_messages(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand(
        "messages", "Print the gettext template from which a pack is translated");
    const auto* pack = command->add_option("PACK", pack_help)->required();
    const auto* all = command->add_flag("--all")->description(
        "With all the game's own messages, for a language that Sortie does not have");
    command->footer(R"(Examples:
  sortie messages my-game > my-game/de.po
  sortie messages my-game --all > my-game/fr.po)");
    command->callback([=, &exit] { exit = messages(pack->as<std::string>(), all->count() > 0); });
}

void add_schema(CLI::App& app, Exit& exit) {
    CLI::App* command =
        app.add_subcommand("schema", "Print the JSON Schema of a pack's files, for a text editor");
    const auto ruleset = std::make_shared<std::optional<std::string>>();
    const std::vector<std::string_view> names = AnyRuleset::names();
    auto* named = command->add_option("RULESET", *ruleset, "Default: the one that a file names")
                      ->transform(CLI::IsMember(
                          std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
    const auto* markdown = command->add_flag("--markdown")
                               ->description("Print the pack reference page instead")
                               ->excludes(named);
    command->footer(R"(Examples:
  sortie schema grid > my-game/schema.json
  sortie schema --markdown)");
    command->callback([=, &exit] { exit = schema(*ruleset, markdown->count() > 0); });
}

void add_check(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("check", "Validate a pack and run its checks");
    const auto* pack = command->add_option("PACK", pack_help)->required();
    const auto* trace = command->add_flag("--trace")->description(
        "Print each check as a table, with a row for every action");
    const auto* quick = command->add_flag("--no-targets")
                            ->description("Do not play the games that the pack's [targets] need");
    command->footer(R"(Examples:
  sortie check quarry-beacon --trace
  sortie check my-game/)");
    command->callback([=, &exit] {
        exit = check(pack->as<std::string>(), trace->count() > 0, quick->count() == 0);
    });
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
    command->callback(
        [=, &exit] { exit = replay(file->as<std::string>(), as_check->count() > 0); });
}

}  // namespace sortie::cli
