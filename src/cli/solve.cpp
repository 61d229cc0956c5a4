#include "api/solve.hpp"

#include <iostream>

#include <fmt/core.h>

#include "api/replies.hpp"
#include "cli/commands.hpp"

namespace sortie::cli {
namespace {

std::string result_text(const grid::Scenario& scenario, const grid::State& before,
                        const grid::State& after) {
    const ai::Standing was = ai::standing_of(scenario, before);
    const ai::Standing now = ai::standing_of(scenario, after);
    return fmt::format(
        "cargo HP {} of {}, squad {} of {} with {} of {} HP, enemies {} of {} with {} of {} HP",
        now.cargo_hp, was.cargo_hp, now.squad_pieces, was.squad_pieces, now.squad_hp, was.squad_hp,
        -now.minus_enemies, -was.minus_enemies, -now.minus_enemy_hp, -was.minus_enemy_hp);
}

std::string result_text(const gridless::Scenario& /*scenario*/, const gridless::State& /*before*/,
                        const gridless::State& after) {
    return fmt::format("score {}-{}", after.score.blue, after.score.red);
}

std::string_view verdict(const ai::Solution<grid::Action>& solution, ai::Goal goal) {
    if (!solution.proven && solution.nodes == 0 && solution.lossless == ai::Answer::unknown)
        return "A sensible deployment, not proven";
    if (goal == ai::Goal::lossless) {
        if (solution.lossless == ai::Answer::yes) return "Lossless plan: yes, this one";
        return solution.lossless == ai::Answer::no
                   ? "Lossless plan: no, there is none"
                   : "Lossless plan: unknown, as the budget ran out (raise --nodes)";
    }
    if (!solution.proven)
        return "The best found, not proven, as the budget ran out (raise --nodes)";
    return solution.lossless == ai::Answer::yes ? "Proven best, and lossless"
                                                : "Proven best; no plan is lossless";
}

std::string_view verdict(const ai::Solution<gridless::Action>& /*solution*/, ai::Goal /*goal*/) {
    return "The best of the sampled points, not proven";
}

/// Lines that `sortie play --text` takes as they are.
template <Ruleset R>
void print_plan(Match<R> match, const ai::Solution<typename R::Action>& solution, ai::Goal goal) {
    if (goal == ai::Goal::lossless && solution.lossless != ai::Answer::yes) return;
    const typename R::State before = match.state();
    for (const auto& action : solution.plan) {
        std::cout << formats::action_text(match.scenario(), action) << '\n';
        SORTIE_ASSERT(static_cast<bool>(match.act(action)));
    }
    if (!match.is_over()) std::cout << "end\n";
    const auto after = match.is_over() ? match.state() : match.preview(typename R::End{})->state;
    std::cout << fmt::format("# Then: {}, outcome {}.\n",
                             result_text(match.scenario(), before, after), keyword(after.outcome));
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
    std::cout << fmt::format("# {}. {} nodes searched.\n", verdict(*solution, options.query.goal),
                             solution->nodes);
    return Exit::success;
}

}  // namespace

Exit solve(const SolveOptions& options) {
    const auto battle = open_chosen_battle(options.battle);
    if (!battle) return report(battle.error());
    return std::visit([&](const auto& match) { return solve_match(match, options); }, *battle);
}

}  // namespace sortie::cli
