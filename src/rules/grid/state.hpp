#pragma once

#include <bitset>
#include <cstdint>
#include <type_traits>

#include "core/roster.hpp"
#include "rules/grid/scenario.hpp"

namespace sortie::grid {

enum class Outcome : std::uint8_t { ongoing, won, lost };
constexpr auto keywords_of(Outcome) { return keyword_list("ongoing", "won", "lost"); }

enum class Phase : std::uint8_t {
    squad,     ///< The player moves and attacks.
    resolved,  ///< The announced attacks have fired. A preview of `end` stops here.
    planning,  ///< The enemies move and announce.
};
constexpr auto keywords_of(Phase) { return keyword_list("squad", "resolved", "planning"); }

struct Piece {
    PieceId id;
    UnitId unit;
    Cell at;
    std::int16_t hp = 0;
    std::int16_t max_hp = 0;
    Aim intent;              ///< Meaningful only with an `order`.
    std::uint8_t order = 0;  ///< Its place among the announced attacks, from 1; 0 for none.
    Side side = Side::neutral;
    bool moved = false;
    bool acted = false;

    bool has_intent() const { return order != 0; }

    void clear_turn() {
        intent = {};
        order = 0;
        moved = false;
        acted = false;
    }

    friend bool operator==(const Piece&, const Piece&) = default;
};

struct State : Roster<Piece, max_pieces> {
    Board board;
    CellSet occupied;  ///< Where the pieces stand. `add`, `relocate` and `remove` keep it true.
    std::bitset<max_reinforcements> awaited;  ///< The reinforcements still to arrive.
    int turn = 1;                             ///< 0 while the enemies make their opening plan.
    Phase phase = Phase::squad;
    Outcome outcome = Outcome::ongoing;
    bool had_cargo = false;

    Piece* piece_at(Cell cell) {
        return const_cast<Piece*>(static_cast<const State&>(*this).piece_at(cell));
    }
    const Piece* piece_at(Cell cell) const {
        if (!occupied.contains(cell)) return nullptr;
        return pieces.find([cell](const Piece& piece) { return piece.at == cell; });
    }

    void add(const Piece& piece) {
        pieces.push_back(piece);
        occupied.insert(piece.at);
    }
    void relocate(Piece& piece, Cell to) {
        occupied.erase(piece.at);
        occupied.insert(to);
        piece.at = to;
    }
    /// Pointers to later pieces then point at their successors.
    void remove(Piece& piece) {
        occupied.erase(piece.at);
        pieces.erase(&piece);
    }

    friend bool operator==(const State&, const State&) = default;
};

static_assert(std::is_trivially_copyable_v<State>);

/// The piece that a placement describes, without an intent.
Piece place(const Scenario& scenario, PieceId id);

/// The battle before anyone acts, and before any opening plan.
State start(const Scenario& scenario);

/// Covers the state by names rather than numbers, so reordering a pack's units changes nothing.
std::uint64_t hash(const Scenario& scenario, const State& state);

}  // namespace sortie::grid
