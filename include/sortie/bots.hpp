#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "sortie/match.hpp"

// Players for any ruleset. A plan is the actions of one turn, without the final `End`.

namespace sortie {

/// Picks evenly among the legal actions, until it picks `End`.
template <Ruleset R>
std::vector<typename R::Action> random_plan(const typename R::Scenario& scenario,
                                            typename R::State state, Random random) {
    std::vector<typename R::Action> plan;
    while (state.outcome == R::Outcome::ongoing && !R::opponent_to_act(state)) {
        const auto actions = legal_actions(scenario, state);
        const auto& action = actions[static_cast<std::size_t>(random.below(actions.size()))];
        if (std::holds_alternative<typename R::End>(action)) break;
        apply(scenario, state, action, {});
        plan.push_back(action);
    }
    return plan;
}

/// The shortest of the plans that `judge(state)` scores highest, among the first `most_positions`
/// that a breadth-first search reaches. It judges the state after `End`, before the opponent acts.
template <Ruleset R, class Judge>
std::vector<typename R::Action> best_plan(const typename R::Scenario& scenario,
                                          const typename R::State& state, Judge judge,
                                          std::size_t most_positions = 100'000) {
    struct Position {
        typename R::State state;
        std::vector<typename R::Action> plan;
    };
    std::vector<Position> positions{{state, {}}};
    std::set<std::uint64_t> seen{hash(scenario, state)};
    std::optional<decltype(judge(state))> best_score;
    std::size_t best = 0;
    const auto weigh = [&](std::size_t index, const typename R::State& last) {
        auto score = judge(last);
        if (best_score && !(*best_score < score)) return;
        best_score = std::move(score);
        best = index;
    };
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const Position here = positions[index];
        if (here.state.outcome != R::Outcome::ongoing || R::opponent_to_act(here.state)) {
            weigh(index, here.state);
            continue;
        }
        for (const auto& action : legal_actions(scenario, here.state)) {
            typename R::State next = here.state;
            apply(scenario, next, action, {});
            if (std::holds_alternative<typename R::End>(action)) {
                weigh(index, next);
            } else if (positions.size() < most_positions &&
                       seen.insert(hash(scenario, next)).second) {
                positions.push_back({next, here.plan});
                positions.back().plan.push_back(action);
            }
        }
    }
    return positions[best].plan;
}

/// Plays a plan, and ends the turn unless the plan has ended the battle. It stops at a refusal.
template <Ruleset R>
std::optional<typename R::Refusal> play_turn(Match<R>& match,
                                             const std::vector<typename R::Action>& plan) {
    for (const auto& action : plan) {
        if (const auto played = match.act(action); !played) return played.error();
    }
    if (match.is_over()) return std::nullopt;
    const auto ended = match.act(typename R::End{});
    return ended ? std::nullopt : std::optional(ended.error());
}

/// An opponent for rules whose `legal_actions` lists those of either side. Its draws derive from
/// the seed and the state, so it has nothing to save.
template <Ruleset R>
class RandomOpponent final : public Opponent<R> {
public:
    explicit RandomOpponent(std::uint64_t seed = 0) : seed_(seed) {}

    std::vector<typename R::Action> respond(const typename R::Scenario& scenario,
                                            const typename R::State& from) const override {
        Random random = Random::derived_from({seed_, hash(scenario, from)});
        std::vector<typename R::Action> replies;
        for (typename R::State state = from; R::opponent_to_act(state);) {
            const auto actions = legal_actions(scenario, state);
            replies.push_back(actions[static_cast<std::size_t>(random.below(actions.size()))]);
            apply(scenario, state, replies.back(), {});
        }
        return replies;
    }

private:
    std::uint64_t seed_;
};

}  // namespace sortie
