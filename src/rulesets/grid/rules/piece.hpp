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
    static Intent of(const Aim& aim, Cell from);
    /// To the first cell that it aims at.
    int steps() const { return distance == 0 ? 1 : distance; }
    Aim aim() const {
        return {ability, dir, distance == 0 ? std::nullopt : std::optional<std::int16_t>(distance),
                aside};
    }

    friend bool operator==(const Intent&, const Intent&) = default;
};

/// So that a turn cannot go on for ever.
constexpr unsigned max_refreshes = 3;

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
    std::uint8_t web = 0;     ///< The number of the announced attack whose web holds it, or 0.
    Side side = Side::neutral;
    std::uint8_t size = 1;
    bool moved : 1 = false;
    bool acted : 1 = false;
    bool burning : 1 = false;
    bool shielded : 1 = false;
    bool frozen : 1 = false;
    // As its unit and its placement say, which a search has no time to look up.
    bool cargo : 1 = false;
    bool kept : 1 = false;
    bool has_extra_move : 1 = false;  ///< It may move although it has acted.
    std::uint8_t refreshes = 0;       ///< In this turn.
    StatusCounts counts;              ///< Read them through `stacks_of` and `turns_left`.
    PackedCounts<2> cooling;          ///< Read it through `turns_to_wait`.

    Body body() const { return {at, size}; }
    bool has_intent() const { return order != 0; }
    bool is_held() const { return frozen || web != 0; }

    /// This and the next three are for the built-in statuses.
    bool has(Status status) const {
        if (status == Status::fire) return burning;
        if (status == Status::shield) return shielded;
        return status == Status::frozen ? frozen : web != 0;
    }
    /// `value` is 0 or 1, except that a web has its attack's number.
    void set(Status status, int value) {
        if (status == Status::fire) burning = value != 0;
        if (status == Status::shield) shielded = value != 0;
        if (status == Status::frozen) frozen = value != 0;
        if (status == Status::webbed) web = static_cast<std::uint8_t>(value);
    }
    bool has_statuses_of(const Piece& other) const {
        return web == other.web && burning == other.burning && shielded == other.shielded &&
               frozen == other.frozen;
    }
    /// All of its statuses as one number.
    unsigned condition() const {
        return (burning ? 1U : 0U) | (shielded ? 2U : 0U) | (frozen ? 4U : 0U) |
               static_cast<unsigned>(web) << 3U;
    }

    void clear_turn() {
        intent = {};
        order = 0;
        web = 0;
        moved = false;
        acted = false;
        has_extra_move = false;
        refreshes = 0;
        if (!cooling.empty()) cool_down();
    }
    void cool_down();

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The piece that a written placement describes, without an intent.
Piece place(const Scenario& scenario, PieceId id);

/// A piece of this unit, unhurt.
Piece new_piece(const Scenario& scenario, PieceId id, Side side, Cell at);

// For a limited ability that the piece's unit has.
int uses_left(const Scenario& scenario, const Piece& piece, AbilityId ability);
void set_uses_left(const Scenario& scenario, Piece& piece, AbilityId ability, int left);

// For an ability with a cooldown that the piece's unit has.
int turns_to_wait(const Scenario& scenario, const Piece& piece, AbilityId ability);
void set_turns_to_wait(const Scenario& scenario, Piece& piece, AbilityId ability, int turns);

// For any status.
inline int stacks_of(const Content& content, const Piece& piece, Status status) {
    if (is_built_in(status)) return piece.has(status) ? 1 : 0;
    return piece.counts.get(content[status].stacks_field);
}
inline int turns_left(const Content& content, const Piece& piece, Status status) {
    return is_built_in(status) ? 0 : piece.counts.get(content[status].turns_field);
}
/// For a web, `stacks` is its attack's number.
void set_stacks(const Content& content, Piece& piece, Status status, int stacks, int turns);

}  // namespace sortie::grid
