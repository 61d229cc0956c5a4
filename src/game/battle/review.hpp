#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/advisor.hpp"
#include "game/battle/turn_result.hpp"
#include "sortie/match.hpp"

namespace sortie::game {

/// A battle taken apart into turns, each beside the best that the solver can find for it.
template <Ruleset R>
class Review {
public:
    using Action = typename R::Action;

    /// The board after one of the player's steps.
    struct Moment {
        typename R::State state;
        std::optional<Action> action;      ///< That led here. The first moment has none.
        typename Match<R>::Events events;  ///< That led here.
    };

    struct Verdict {
        std::vector<Action> plan;  ///< The player's own, if that is sound.
        TurnResult result;
        ai::Judgement judgement = ai::Judgement::sound;  ///< Of the player's.
        bool is_proven = false;
    };

    struct Turn {
        std::size_t first = 0;  ///< The moment that it starts at.
        std::vector<Action> played;
        TurnResult result;
        std::optional<Verdict> best;  ///< Once the search is done.
    };

    /// A deployment is left out, as it has no result of its own.
    explicit Review(Match<R> match);

    const Match<R>& match() const { return match_; }
    const std::vector<Moment>& moments() const { return moments_; }
    const std::vector<Turn>& turns() const { return turns_; }
    /// The turn that is played from this moment, or the last.
    std::size_t turn_at(std::size_t moment) const;

    /// Searches this turn for one frame, unless it has its `best`.
    void study(std::size_t turn);

private:
    Match<R> match_;
    std::vector<Moment> moments_;
    std::vector<Turn> turns_;
    std::unique_ptr<ai::Advisor<R>> advisor_;
    std::size_t studied_ = 0;
};

}  // namespace sortie::game
