#include <iostream>

#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/terminal/terminal.hpp"

#ifdef SORTIE_WITH_SDL
#include "game/launch.hpp"
#endif

namespace sortie::cli {
namespace {

/// Returns when the player closes the window, or at once with the reason why there is none.
std::optional<Error> play_in_window([[maybe_unused]] const std::optional<api::Game>& game,
                                    [[maybe_unused]] const std::optional<std::string>& battle_save,
                                    [[maybe_unused]] formats::RunStore& store) {
#ifdef SORTIE_WITH_SDL
    return game::launch(game, battle_save, store);
#else
    return Error{"no-display", "this build has no window"};
#endif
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
        const auto obstacle = play_in_window(game, is_run ? std::nullopt : options.save, store);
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
