#pragma once

#include <compare>

#include "rules/grid/state.hpp"

namespace sortie::ai {

/// What a plan is judged by, most important first. Each is counted so that more is better.
struct Standing {
    bool not_lost = false;
    int cargo_hp = 0;
    int squad_pieces = 0;
    bool won = false;
    int squad_hp = 0;
    int minus_enemies = 0;
    int minus_enemy_hp = 0;
    int minus_actions = 0;

    /// Whether it has all the cargo HP and squad pieces that there were `before`.
    bool is_lossless_since(const Standing& before) const {
        return cargo_hp >= before.cargo_hp && squad_pieces >= before.squad_pieces;
    }

    // clang-tidy 14 finds fault with the code that the compiler writes for this.
    // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion)
    friend auto operator<=>(const Standing&, const Standing&) = default;
};

/// Of the board as it is, reached by a plan of that many `actions`.
Standing standing_of(const grid::Scenario& scenario, const grid::State& state, int actions = 0);

/// No plan that goes on from a state with the standing `now` can end the turn better than this,
/// as long as nothing in a turn gives HP back or adds a piece.
inline Standing ceiling_of(const grid::Scenario& scenario, const grid::State& state,
                           const Standing& now) {
    const bool can_win = state.awaited.none() || state.turn >= scenario.setup.turns;
    return {true, now.cargo_hp, now.squad_pieces, can_win, now.squad_hp, 0, 0, now.minus_actions};
}

}  // namespace sortie::ai
