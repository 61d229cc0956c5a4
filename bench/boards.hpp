#pragma once

#include <vector>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::bench {

struct Board {
    grid::Scenario scenario;
    grid::State before_plan;  ///< The enemies are to plan.
    grid::State state;        ///< They have, and the squad is to act.
};

enum class Family : std::uint8_t {
    usual,       ///< 8x8: three squad units, four to six enemies, two pieces of cargo, two barrels.
    large,       ///< The same pieces on 16x16.
    crowded,     ///< 16x16 with 48 pieces, the most there can be: the same squad, and 24 enemies.
    four_units,  ///< As `usual`, with a second bruiser.
};

constexpr std::size_t board_count = 20;

/// Seeded boards with content of their own, so that tuning a game moves no figure.
const std::vector<Board>& boards(Family family);

}  // namespace sortie::bench
