#pragma once

#include <optional>
#include <vector>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// What one squad piece does with its turn, or with a part of it.
struct Option {
    std::optional<Move> move;
    std::optional<Attack> attack;
    /// One piece's options with the same number do the same, unless the rules look at where it
    /// stands. 0 stands for no other.
    std::uint32_t likeness = 0;

    void play(const Scenario& scenario, State& state, Sink events = {}) const;
    void append_to(std::vector<Action>& plan) const;
};

/// Every move, and every attack that reaches a piece from any cell, or as many as
/// `allowance_for` allows. `options` is reused.
void list_options(const Scenario& scenario, const State& state, std::vector<Option>& options);

}  // namespace sortie::grid
