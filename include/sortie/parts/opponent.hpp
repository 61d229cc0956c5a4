#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sortie/ruleset.hpp"

namespace sortie {

/// An opponent's answer in the making, for a caller that cannot wait for all of it at once.
template <Ruleset R>
class Deliberation {
public:
    virtual ~Deliberation() = default;

    /// Searches at most this many more nodes.
    virtual void advance(std::uint64_t nodes) = 0;
    virtual bool is_finished() const = 0;
    /// Once it is finished, what `Opponent::respond` would have returned.
    virtual const std::vector<typename R::Action>& actions() const = 0;

    void finish() {
        while (!is_finished()) advance(UINT64_MAX);
    }
};

/// Whoever plays the other side. It keeps nothing between calls, so a save needs only its actions.
template <Ruleset R>
class Opponent {
public:
    virtual ~Opponent() = default;

    /// Legal actions that lead from `state` to the player's next turn, or to an outcome.
    virtual std::vector<typename R::Action> respond(const typename R::Scenario& scenario,
                                                    const typename R::State& state) const = 0;

    /// The same in steps, or null from an opponent that answers within a frame. The scenario must
    /// outlive the result.
    virtual std::unique_ptr<Deliberation<R>> deliberate(const typename R::Scenario& /*scenario*/,
                                                        const typename R::State& /*state*/) const {
        return nullptr;
    }
};

}  // namespace sortie
