#pragma once

#include "engine/solution.hpp"
#include "sortie/ruleset.hpp"

namespace sortie {

/// The solver as a player's hint or review needs it: in slices, and on a budget of a few seconds.
/// A ruleset's `advisor_for` makes one. The player must be to act, and the scenario must outlive
/// it.
template <Ruleset R>
class Advisor {
public:
    virtual ~Advisor() = default;

    /// If the best plan does not show this one to be a mistake, the advice is one that does, if
    /// any.
    virtual void compare_with(const std::vector<typename R::Action>& /*played*/) {}
    virtual void advance(std::uint64_t nodes) = 0;
    virtual bool is_finished() const = 0;
    /// Whether `advice().lossless` has come in, as it may before the plan.
    virtual bool knows_of_loss() const { return is_finished(); }
    virtual const Solution<typename R::Action>& advice() const = 0;
};

}  // namespace sortie
