#include "api/plan_text.hpp"

#include <fmt/core.h>

#include "ai/grid/plan_score.hpp"

namespace sortie::api {
namespace {

/// Of the board that plans are judged on, where the reinforcements have come or been blocked.
std::string change_text(const grid::Scenario& scenario, const grid::State& before,
                        grid::State after) {
    ai::PlanScore was = ai::plan_score_of(scenario, before);
    const grid::State ended = after;
    if (!check(scenario, after, grid::Muster{})) apply(scenario, after, grid::Muster{});
    for (const grid::Piece& piece : after.pieces) {
        if (piece.side != grid::Side::enemy || ended.find(piece.id) != nullptr) continue;
        --was.minus_enemies;
        was.minus_enemy_hp -= piece.hp;
    }
    const ai::PlanScore now = ai::plan_score_of(scenario, after);
    return fmt::format(
        "cargo HP {} of {}, squad {} of {} with {} of {} HP, enemies {} of {} with {} of {} HP, "
        "outcome {}",
        now.cargo_hp, was.cargo_hp, now.squad_pieces, was.squad_pieces, now.squad_hp, was.squad_hp,
        -now.minus_enemies, -was.minus_enemies, -now.minus_enemy_hp, -was.minus_enemy_hp,
        keyword(after.outcome));
}

std::string change_text(const gridless::Scenario& /*scenario*/, const gridless::State& /*before*/,
                        const gridless::State& after) {
    return fmt::format("score {}-{}, outcome {}", after.score.blue, after.score.red,
                       keyword(after.outcome));
}

}  // namespace

template <Ruleset R>
std::string result_text(Match<R> match, const std::vector<typename R::Action>& plan) {
    const typename R::State before = match.state();
    for (const auto& action : plan) SORTIE_ASSERT(static_cast<bool>(match.act(action)));
    const auto after = match.is_over() ? match.state() : match.preview(typename R::End{})->state;
    return change_text(match.scenario(), before, after);
}

template std::string result_text(Match<grid::Rules>, const std::vector<grid::Action>&);
template std::string result_text(Match<gridless::Rules>, const std::vector<gridless::Action>&);

std::string_view verdict_on(const ai::Solution<grid::Action>& solution, ai::Goal goal) {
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

std::string_view verdict_on(const ai::Solution<gridless::Action>& /*solution*/, ai::Goal /*goal*/) {
    return "The best of the sampled points, not proven";
}

}  // namespace sortie::api
