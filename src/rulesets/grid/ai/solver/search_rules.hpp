#pragma once

#include <vector>

#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/ai/solver/quiet_moves.hpp"
#include "rulesets/grid/ai/solver/spots.hpp"

namespace sortie::grid::search {

/// Whether the smaller sets of spots will do for a search from that state.
bool is_small(const State& state);

/// What holds for the whole of one search.
struct SearchRules {
    /// The scenario must outlive it.
    SearchRules(const Scenario& of, const InPlay& used, const State& at_start);
    SearchRules(const SearchRules&) = delete;
    SearchRules& operator=(const SearchRules&) = delete;

    const Scenario& scenario;
    State start;
    /// The squad pieces whose moves the search leaves open until the rules look at them.
    std::vector<PieceId> movers;
    UpperBound upper_bound;
    QuietMoves quiet;
    bool heeds_flags = false;  ///< Whether some rule can tell if a piece has moved or acted.
    bool heeds_idle_attacks =
        false;  ///< Whether one can tell an attack that did nothing from no attack.
    /// Whether a piece's HP can matter to any rule before it reaches 0.
    bool heeds_hp = false;
    /// Whether more than the standard rules can keep a piece from attacking.
    bool has_own_hindrances = false;
};

}  // namespace sortie::grid::search
