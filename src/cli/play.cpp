#include <iostream>

#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/terminal/terminal.hpp"
#include "cli/window.hpp"
#include "formats/pack_files.hpp"
#include "formats/words.hpp"

namespace sortie::cli {
namespace {

Exit play_lesson(const std::string& pack_name, const std::string& id) {
    const auto pack = formats::load_pack(pack_name);
    if (!pack) return report(pack.error());
    const auto index = std::visit(
        [&](const auto& each) { return formats::find_by_id("lesson", each.lessons, id); }, *pack);
    return index ? open_window(game::LessonStart{*pack, *index}) : report(index.error());
}

Result<api::Game> open_game(const PlayOptions& options, formats::RunStore& store) {
    const BattleChoice& choice = options.battle;
    if (options.resume) {
        auto found = store.open();
        if (!found.run) {
            return Error{"no-run", found.notice.empty()
                                       ? "there is no saved run at " + in_quotes(store.path())
                                       : found.notice};
        }
        if (!found.notice.empty()) std::cerr << "sortie: " << found.notice << '\n';
        return api::Game(std::move(*found.run));
    }
    if (!options.run) return open_chosen_game(choice);
    auto run = api::open_run(choice.pack.value_or(""), *options.run,
                             choice.seed ? *choice.seed : api::fresh_seed());
    if (!run) return run.error();
    return api::Game(std::move(*run));
}

}  // namespace

Exit play(const PlayOptions& options) {
    if (options.lesson) return play_lesson(options.battle.pack.value_or(""), *options.lesson);
    formats::RunStore store(options.resume ? options.save : std::nullopt);
    std::optional<api::Game> game;
    if (options.battle.is_made() || options.resume) {
        auto opened = open_game(options, store);
        if (!opened) return report(opened.error());
        game = std::move(*opened);
    }
    // The one file is for what the command names, so a battle never writes over a run.
    const bool is_run = game && std::holds_alternative<run::Run>(*game);
    if (is_run && !options.resume) store = formats::RunStore(options.save);

    if (!options.text) {
        const auto obstacle = play_in_window(game ? game::Start(*game) : game::TitleStart{},
                                             is_run ? std::nullopt : options.save, store);
        if (!obstacle) return Exit::success;
        std::cerr << "sortie: " << obstacle->message << ", so the game plays in the terminal\n";
    }
    const Terminal terminal{std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) == 1};
    if (!game) game = choose_game(terminal, store);
    if (!game) return Exit::success;
    const bool is_saved = visit_cases(
        *game,
        [&](api::Battle& battle) { return play_in_terminal(terminal, battle, options.save); },
        [&](run::Run& run) { return play_in_terminal(terminal, run, store); });
    return is_saved ? Exit::success : Exit::fault;
}

}  // namespace sortie::cli
