#include "apps/cli/arguments/arguments.hpp"
#include "engine/words.hpp"

namespace sortie::cli {
namespace {

void read_size(const std::string& text, ScreenshotOptions& options) {
    const std::string size = folded(text);
    const std::size_t cross = size.find('x');
    if (cross == std::string::npos)
        throw CLI::ValidationError("--size", in_quotes(text) + " is not a size such as 1280x720");
    store(options.width, parse_number("--size", size.substr(0, cross), 360, 7680));
    store(options.height, parse_number("--size", size.substr(cross + 1), 360, 4320));
}

}  // namespace

void add_puzzle(CLI::App& app, Exit& exit) {
    CLI::App* command =
        app.add_subcommand("puzzle", "Make a one-turn board with a rare, proven solution");
    const auto options = std::make_shared<PuzzleOptions>();
    command->add_option("PACK", options->pack,
                        "The grid pack whose units it uses (default: convoy)");
    auto* seed = add_number(*command, "--seed", options->choice.seed, 0, UINT64_MAX,
                            "Which puzzle (default: 0)");
    const auto read_grade = [&choice = options->choice](const std::string& text) {
        const auto found = read_keyword<grid::Grade>("a grade", text);
        if (!found) throw CLI::ValidationError("--grade", found.error().message);
        choice.grade = *found;
    };
    auto* grade =
        add_text(*command, "--grade", "WORD", "easy, medium (the default) or hard", read_grade);
    const auto* daily =
        command->add_flag("--daily")->description("The puzzle of the day")->excludes(seed, grade);
    command->add_flag("--solution", options->shows_solution, "Print a solution too");
    command->add_flag("--json", options->json, "Print one object, with the state and a solution");
    command->add_option("--save", options->save, "Write it as a saved battle")->type_name("FILE");
    command->add_flag("--play", options->plays, "Open it in the window")
        ->excludes("--json", "--solution");
    command->footer(R"(Examples:
  sortie puzzle --seed 7 --grade hard --solution
  sortie puzzle --daily --play
  sortie puzzle --seed 7 --save puzzle.json && sortie play --load puzzle.json --text)");
    command->callback([options, daily, &exit] {
        if (daily->count() > 0) options->choice.seed = grid::daily_seed();
        exit = puzzle(*options);
    });
}

void add_screenshots(CLI::App& app, Exit& exit) {
    CLI::App* command = app.add_subcommand("screenshots", "Render every screen of the game to PNG");
    const auto options = std::make_shared<ScreenshotOptions>();
    command->add_option("FOLDER", options->folder, "Where to write them")->required();
    add_text(*command, "--size", "WxH", "In pixels (default: 1280x720)",
             [&size = *options](const std::string& text) { read_size(text, size); });
    command->add_option("--only", options->only, "One screen, such as shop")->type_name("NAME");
    command->add_flag("--large-text", options->large_text, "With that setting on");
    command->add_flag("--colour-blind", options->colour_blind, "With that palette");
    command->add_option("--language", options->language, "en (the default), de, es, zh or pseudo")
        ->type_name("CODE");
    command->add_flag("--film", options->film, "The frames of a push chain, at 20 a second")
        ->excludes("--only");
    command->footer(R"(Examples:
  sortie screenshots pictures
  sortie screenshots pictures --size 3840x2160 --large-text --only shop)");
    command->callback([options, &exit] { exit = screenshots(*options); });
}

}  // namespace sortie::cli
