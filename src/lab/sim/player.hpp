#pragma once

#include <cstdint>
#include <vector>

#include "ai/bots.hpp"
#include "lab/sim/tally.hpp"
#include "sortie/parts/result.hpp"

namespace sortie::lab {

/// What a player is told of a game as it starts.
template <Ruleset R>
struct Seat {
    Count game = 0;  ///< From 0.
    /// Without the battle's seed, from which the enemies' next plan could be worked out.
    const typename R::Scenario* scenario = nullptr;
    std::uint32_t tie_seed = 0;
};

/// Plays one game after another, on one thread.
template <Ruleset R>
class Player {
public:
    virtual ~Player() = default;

    virtual void sit(const Seat<R>& seat) = 0;

    /// A legal action, or why the player gave none. `news` is what happened since it was last
    /// asked.
    virtual Result<typename R::Action> choose(const typename R::State& state,
                                              const std::vector<typename R::Event>& news) = 0;
};

template <Ruleset R>
class BuiltInPlayer final : public Player<R> {
public:
    BuiltInPlayer(ai::Bot bot, ai::Horizon horizon) : bot_(bot), horizon_(horizon) {}

    void sit(const Seat<R>& seat) override {
        seat_ = seat;
        plan_.clear();
        played_ = 0;
    }

    Result<typename R::Action> choose(const typename R::State& state,
                                      const std::vector<typename R::Event>& /*news*/) override {
        if (played_ == plan_.size()) {
            const Random ties =
                Random::derived_from({seat_.tie_seed, static_cast<std::uint64_t>(state.turn)});
            plan_ = ai::plan_turn<R>(bot_, *seat_.scenario, state, ties, horizon_);
            plan_.emplace_back(typename R::End{});
            played_ = 0;
        }
        return plan_[played_++];
    }

private:
    ai::Bot bot_;
    ai::Horizon horizon_;
    Seat<R> seat_;
    std::vector<typename R::Action> plan_;
    std::size_t played_ = 0;
};

}  // namespace sortie::lab
