#include <iostream>

#include <unistd.h>

#include "api/battle.hpp"
#include "cli/commands.hpp"
#include "cli/terminal/terminal.hpp"

#ifdef SORTIE_WITH_SDL
#include "game/launch.hpp"
#endif

namespace sortie::cli {
namespace {

/// Returns when the player closes the window, or at once with the reason why there is none.
std::optional<Error> play_in_window([[maybe_unused]] const std::optional<api::Battle>& battle,
                                    [[maybe_unused]] const PlayOptions& options) {
#ifdef SORTIE_WITH_SDL
    return game::launch(battle, options.save);
#else
    return Error{"no-display", "this build has no window"};
#endif
}

}  // namespace

Exit play(const PlayOptions& options) {
    std::optional<api::Battle> battle;
    if (options.battle.is_made()) {
        auto opened = open_chosen_battle(options.battle);
        if (!opened) return report(opened.error());
        battle = std::move(*opened);
    }
    if (!options.text) {
        const auto obstacle = play_in_window(battle, options);
        if (!obstacle) return Exit::success;
        std::cerr << "sortie: " << obstacle->message << ", so the game plays in the terminal\n";
    }
    const Terminal terminal{std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) == 1};
    if (!battle) battle = choose_battle(terminal);
    if (!battle) return Exit::success;
    return play_in_terminal(terminal, *battle, options.save) ? Exit::success : Exit::fault;
}

}  // namespace sortie::cli
