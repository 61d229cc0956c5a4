#pragma once

#include <optional>
#include <vector>

#include "rulesets/grid/ai/greedy.hpp"
#include "rulesets/grid/ai/lookahead_search.hpp"

namespace sortie::grid {

/// Chooses among the best lines of a `LookaheadSearch` by playing each one turn further. The
/// enemies plan that turn with seeds of its own, never the battle's, and `greedy` answers them.
class ExpertSearch {
public:
    /// The scenario must outlive it. It takes no plan that is a mistake beside `benchmark`.
    ExpertSearch(const Scenario& scenario, const State& state, std::vector<Action> solved,
                 std::uint64_t seed, std::optional<TurnMeasures> benchmark = {});

    bool is_finished() const { return beam_.is_finished() && finalists_.size() == 1; }
    /// About one trial of the rules, or one plan of the enemies'.
    void step();

    /// Without the final `end`. Until the beam is finished, it is the solver's.
    const std::vector<Action>& plan() const;

private:
    struct Finalist {
        const LookaheadSearch::Line* line = nullptr;
        State ended;
        std::int64_t worth = 0;  ///< Summed over its guesses at the next turn.
    };

    void choose_finalists();
    void keep_best(std::size_t most);
    void begin_guess();
    void take_guess(const State& ended);

    const Scenario& scenario_;
    std::uint64_t seed_;
    std::optional<TurnMeasures> benchmark_;
    LookaheadSearch beam_;
    std::vector<Finalist> finalists_;
    std::uint64_t round_ = 0;  ///< Each makes one guess for every finalist, and drops the worst.
    std::size_t guessed_ = 0;
    std::optional<GreedyTurn> answer_;
    State next_turn_;
};

/// How the expert bot plays.
std::vector<Action> expert_plan(const Scenario& scenario, const State& state, Query query,
                                Horizon horizon);

}  // namespace sortie::grid
