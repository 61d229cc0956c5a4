#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/solution.hpp"
#include "rulesets/gridless/ai/activation.hpp"

namespace sortie::gridless {

/// Plans a turn for the side to act, where red's answer is too slow to ask for after every action.
/// It drafts whole turns as a brain would, in several orders and styles, and only those drafts
/// meet the real answer. It works a draft at a time, so that it can pause. The scenario must
/// outlive it.
class SquadSearch {
public:
    struct Effort {
        std::size_t drafts = 1;
        std::size_t finalists = 0;  ///< The best drafts, which are played on for some rounds.
    };
    static constexpr Effort greedy{2, 0};
    static constexpr Effort advisory{16, 0};
    static constexpr Effort thorough{16, 4};

    SquadSearch(const Scenario& scenario, const State& state, Effort effort,
                std::uint64_t node_budget, Random ties);

    bool is_finished() const;
    void advance();
    /// Of a search that has advanced at least once.
    Solution<Action> solution() const;

private:
    struct Draft {
        std::vector<Action> plan;
        State answered;
        std::int64_t worth = 0;
    };

    Draft draft(const State& from, std::size_t number);
    std::int64_t worth_of(const State& state);

    Planning planning_;
    State start_;
    Effort effort_;
    std::uint64_t node_budget_;
    Random ties_;
    std::vector<Draft> drafts_;  ///< Best first.
    std::size_t played_on_ = 0;
};

}  // namespace sortie::gridless
