#include "api/solve.hpp"

#include <iostream>

#include <fmt/core.h>

#include "api/plan_text.hpp"
#include "api/replies.hpp"
#include "cli/commands.hpp"

namespace sortie::cli {
namespace {

/// Lines that `sortie play --text` takes as they are.
template <Ruleset R>
void print_plan(Match<R> match, const ai::Solution<typename R::Action>& solution, ai::Goal goal) {
    if (goal == ai::Goal::lossless && solution.lossless != ai::Answer::yes) return;
    const std::string result = api::result_text(match, solution.plan);
    for (const auto& action : solution.plan) {
        std::cout << formats::action_text(match.scenario(), action) << '\n';
        SORTIE_ASSERT(static_cast<bool>(match.act(action)));
    }
    if (!match.is_over()) std::cout << "end\n";
    std::cout << fmt::format("# Then: {}.\n", result);
}

template <Ruleset R>
Exit solve_match(const Match<R>& match, const SolveOptions& options) {
    const auto solution = api::solve(match, options.query);
    if (!solution) return report(solution.error());
    if (options.json) {
        std::cout << formats::json_text(api::solution_reply(match.scenario(), *solution)) << '\n';
        return Exit::success;
    }
    print_plan(match, *solution, options.query.goal);
    std::cout << fmt::format("# {}. {} nodes searched.\n",
                             api::verdict_on(*solution, options.query.goal), solution->nodes);
    return Exit::success;
}

}  // namespace

Exit solve(const SolveOptions& options) {
    const auto battle = open_chosen_battle(options.battle);
    if (!battle) return report(battle.error());
    return std::visit([&](const auto& match) { return solve_match(match, options); }, *battle);
}

}  // namespace sortie::cli
