#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/grid/rules.hpp"

namespace sortie::ai {

/// What an attack did, counted by running the real rules on a copy.
struct AttackTally {
    int squad_damage = 0;
    int cargo_damage = 0;
    int kills = 0;  ///< Of squad and cargo, falls included.
    int falls = 0;
    int ally_damage = 0;  ///< The attacker counts as its own ally.
    int ally_kills = 0;

    std::int64_t worth(const grid::PlannerWeights& weights) const;
};

/// One thing that an enemy could do with its turn, and how the planner rates it.
struct Candidate {
    grid::Cell cell;
    std::optional<grid::Aim> aim;  ///< Nothing when it only moves.
    AttackTally attack;
    bool in_line_of_fire = false;
    int steps_behind = 0;  ///< Farther from prey than the best cell in reach. 0 with an aim.

    std::int64_t score(const grid::PlannerWeights& weights) const;
};

/// How far an enemy holds back, so that a turn is fair.
enum class Restraint : std::uint8_t {
    none,
    gentle,  ///< It makes no attack that would hurt cargo or remove a squad piece.
    holds_fire,
};

/// For each cell that the enemy can reach, with its own last: every aim that is worth making from
/// there, or else a candidate without one. Those without are left out if an attack outscores them.
std::vector<Candidate> appraise(const grid::Scenario& scenario, const grid::State& state,
                                PieceId enemy, Restraint restraint = Restraint::none);

}  // namespace sortie::ai
