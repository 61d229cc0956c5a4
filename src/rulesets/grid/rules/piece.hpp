#pragma once

#include <cstdint>

#include "rulesets/grid/rules/scenario.hpp"

namespace sortie::grid {

/// A legal aim in less room: a state holds one for every piece, and it fits a register.
struct Intent {
    AbilityId ability;
    Dir dir = Dir::north;
    std::uint8_t distance = 0;  ///< 0 unless it is artillery or ranged.
    std::int16_t aside = 0;

    /// `from` matters only if the aim names a cell.
    static Intent of(const Aim& aim, Cell from) {
        if (aim.cell) return toward(aim.ability, from, *aim.cell);
        return {aim.ability, aim.dir, static_cast<std::uint8_t>(aim.distance.value_or(0)),
                aim.aside};
    }
    static Intent toward(AbilityId ability, Cell from, Cell to);
    /// To the first cell that it aims at.
    int steps() const { return distance == 0 ? 1 : distance; }
    Aim aim() const {
        return {ability, dir, distance == 0 ? std::nullopt : std::optional<std::int16_t>(distance),
                aside};
    }

    friend bool operator==(const Intent&, const Intent&) = default;
};

/// Packed into 40 bytes, as copying states is much of a search's work.
struct Piece {
    PieceId id;
    UnitId unit;
    Cell at;
    std::int16_t hp = 0;
    std::int16_t max_hp = 0;  ///< Its unit's, after modifiers.
    Intent intent;            ///< Meaningful only with an `order`.
    std::uint16_t spent = 0;  ///< Read it through `uses_left`.
    std::uint8_t order = 0;   ///< Its place among the announced attacks, from 1; 0 for none.
    Side side = Side::neutral;
    std::uint8_t size = 1;
    bool moved : 1 = false;
    bool acted : 1 = false;
    // As its unit and its placement say, which a search has no time to look up.
    bool cargo : 1 = false;
    bool kept : 1 = false;
    bool has_extra_move : 1 = false;  ///< It may move although it has acted.
    std::uint8_t refreshes : 3 = 0;   ///< In this turn.
    StatusCounts counts;
    Cooldowns cooling;

    Body body() const { return {at, size}; }
    bool has_intent() const { return order != 0; }

    void clear_turn(const Content& content) {
        intent = {};
        order = 0;
        moved = false;
        acted = false;
        has_extra_move = false;
        refreshes = 0;
        if (!counts.empty()) set_stacks(content, *this, standard::webbed, 0);
        cool_down(cooling);
    }

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The piece that a written placement describes, without an intent.
Piece place(const Scenario& scenario, PieceId id);

/// A piece of this unit, unhurt.
Piece new_piece(const Scenario& scenario, PieceId id, Side side, Cell at);

// For a limited ability that the piece's unit has.
int uses_left(const Scenario& scenario, const Piece& piece, AbilityId ability);
void set_uses_left(const Scenario& scenario, Piece& piece, AbilityId ability, int left);

/// The number of the announced attack whose web holds it, or 0.
inline int web_on(const Content& content, const Piece& piece) {
    return stacks_of(content, piece, standard::webbed);
}

/// As its unit says, after its statuses' modifiers.
bool flies(const Content& content, const Piece& piece);

}  // namespace sortie::grid
