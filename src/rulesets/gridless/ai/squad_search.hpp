#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/solution.hpp"
#include "rulesets/gridless/ai/red_side.hpp"

namespace sortie::gridless {

/// Plans a turn for the side to act. Red's answer is too slow to ask for after every action, so
/// it drafts whole turns as a brain would, in several orders and styles, and only those drafts
/// meet the real answer. It works in small steps, so that it can pause. The scenario must
/// outlive it.
class SquadSearch {
public:
    struct Effort {
        std::size_t drafts = 1;
        std::size_t finalists = 0;  ///< How many styles' best drafts are played on for some rounds.
    };
    static constexpr Effort greedy{2, 0};
    static constexpr Effort advisory{16, 0};
    static constexpr Effort thorough{16, 4};

    SquadSearch(const Scenario& scenario, const State& state, Effort effort,
                std::uint64_t node_budget, Random ties);

    SquadSearch(const SquadSearch&) = delete;
    SquadSearch& operator=(const SquadSearch&) = delete;

    bool is_finished() const;
    void step();
    /// The best draft, or else as much of the first as there is.
    Solution<Action> solution() const;

private:
    struct Draft {
        std::vector<Action> plan;
        State state;  ///< Once it is finished, after red's answer.
        std::int64_t worth = 0;
    };

    void begin_draft(const State& from, std::size_t style);
    void begin_activation();
    void take_draft();
    std::int64_t worth_of(const State& state);

    Planning planning_;
    State start_;
    Effort effort_;
    std::uint64_t node_budget_;
    Random ties_;
    std::size_t drafted_ = 0;
    std::vector<Draft> drafts_;  ///< The best of each style.
    std::size_t played_on_ = 0;  ///< How many of them.
    int rounds_played_ = 0;      ///< After the next.

    // The draft in hand.
    Draft draft_;
    std::size_t style_ = 0;
    std::vector<PieceId> order_;
    std::size_t begun_ = 0;  ///< It counts through that order twice.
    std::optional<Activation> activation_;
    std::optional<RedTurn> answer_;
};

}  // namespace sortie::gridless
