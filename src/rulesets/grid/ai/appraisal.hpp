#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// What an attack did, counted by running the real rules on a copy.
struct AttackTally {
    int squad_damage = 0;  ///< Pieces that the squad is to keep count with it.
    int cargo_damage = 0;
    int kills = 0;  ///< Of squad and cargo, falls included.
    int falls = 0;
    int ally_damage = 0;  ///< The attacker counts as its own ally, and a mission's target twice.
    int ally_kills = 0;
    int statuses = 0;  ///< Fires, ice and webs put on prey, and shields put on allies.
    int summons = 0;
    int setback = 0;  ///< How far the squad's `outlook` fell.

    std::int64_t worth(const PlannerWeights& weights) const;
};

/// One thing that an enemy could do with its turn, and how the planner rates it.
struct Candidate {
    Cell cell;
    std::optional<Aim> aim;  ///< Nothing when it only moves.
    AttackTally attack;      ///< With whatever the move sets off.
    bool in_line_of_fire = false;
    int steps_behind = 0;  ///< Farther from prey than the best cell in reach. 0 with an aim.

    bool in_peril = false;    ///< On fire or on a marker.
    bool in_the_way = false;  ///< Of the squad's mission.

    std::int64_t score(const PlannerWeights& weights) const;
};

/// How far an enemy holds back, so that a turn is fair.
enum class Restraint : std::uint8_t {
    none,
    gentle,  ///< It makes no attack that would hurt cargo or remove a squad piece.
    holds_fire,
};

/// For each cell that the enemy can reach, with its own last: every aim that is worth making from
/// there, or else a candidate without one. Those without are left out if an attack outscores them.
std::vector<Candidate> appraise(const Scenario& scenario, const State& state, PieceId enemy,
                                Restraint restraint = Restraint::none);

}  // namespace sortie::grid
