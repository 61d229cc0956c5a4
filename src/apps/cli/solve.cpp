#include <iostream>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "engine/replies.hpp"

namespace sortie::cli {

Exit solve(const SolveOptions& options) {
    auto game = open_chosen_game(options.battle);
    if (!game) return report(game.error());
    auto battle = battle_in(*game);
    if (!battle) return report({"not-here", "the saved run is not in a battle"});
    const auto solved = (*battle)->solve_turn(options.query);
    if (!solved) return report(solved.error());
    if (options.json) {
        std::cout << json_text(solution_reply(solved)) << '\n';
        return Exit::success;
    }
    // Lines that `sortie play --text` takes as they are.
    if (options.query.goal != Goal::lossless || solved->lossless == Answer::yes) {
        for (const std::string& action : solved->plan) {
            std::cout << action << '\n';
            SORTIE_ASSERT(static_cast<bool>((*battle)->act(action)));
        }
        std::cout << ((*battle)->is_over() ? "" : "end\n") << "# Then: " << solved->result << ".\n";
    }
    std::cout << fmt::format("# {}. {} nodes searched.\n", solved->verdict, solved->nodes);
    return Exit::success;
}

}  // namespace sortie::cli
