#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "rulesets/grid/rules/rules.hpp"

// What the solver is tested and timed against. It shares nothing with it but the rules.

namespace sortie::oracle {

/// Not lost, cargo HP, squad pieces, won, the mission, squad HP, kept HP, and then enemies, enemy
/// HP and actions, which count against it. A greater one is a better plan.
using Marks = std::array<int, 10>;

/// Plays the plan and then `end`. Throws if an action is illegal.
Marks marks_of(const grid::Scenario& scenario, grid::State state,
               const std::vector<grid::Action>& plan);

struct Enumeration {
    Marks best{};
    std::uint64_t plans = 0;
    std::uint64_t most_plans = 0;  ///< Past this many it gives up.
    std::uint64_t lossless_plans = 0;
    std::optional<std::set<Marks>> endings;  ///< Of all the plans.
};

enum class Endings : bool { unlisted, listed };

/// Tries every sequence of legal actions, with no table and no pruning.
Enumeration enumerate(const grid::Scenario& scenario, const grid::State& state,
                      Endings endings = Endings::unlisted, std::uint64_t most_plans = UINT64_MAX);

}  // namespace sortie::oracle
