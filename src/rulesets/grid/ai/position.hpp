#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rulesets/grid/ai/quiet_moves.hpp"

namespace sortie::grid {

/// The search tries every move of any further piece as it tries an attack.
constexpr std::size_t max_movers = 8;
constexpr Cell nowhere{-1, -1};

/// A squad piece whose move the search leaves open until the rules look at it.
struct Mover {
    PieceId id;
    Cell home;  ///< Where it stands if it makes no further move, or `nowhere`.
    // As it is at home.
    bool has_moved = false;
    bool has_extra_move = false;

    static Mover at_home(const Piece& piece) {
        return {piece.id, piece.at, piece.moved, piece.has_extra_move};
    }
    /// Of the piece, wherever it stands.
    std::uint64_t key_of(Piece piece) const;
};

/// A cell for each mover. It is `nowhere` for one that is gone.
using Places = FixedVector<Cell, max_movers>;
/// The cells that each mover may be on.
using Choices = FixedVector<CellSet, max_movers>;

/// All of a `Position` but its state.
struct Outline {
    FixedVector<Mover, max_movers> movers;
    Places places;  ///< In the state.
    Choices choices;
    int spent = 0;          ///< The actions so far, but for the movers' open moves.
    std::uint64_t key = 0;  ///< Of all that the states share. It is 0 when the search starts.

    int actions(const Places& at) const;
    /// For a transposition table.
    std::uint64_t whole_key() const;
};

/// Many states of one turn at once, which differ only in where the movers stand. Any choice of
/// cells can be reached, unless two movers would share a cell or trade places.
struct Position : Outline {
    State state;  ///< One of them, which takes the fewest moves.

    /// Where a search starts, with these pieces as its movers.
    static Position at_start(const QuietMoves& quiet, const State& state,
                             const std::vector<PieceId>& ids);

    /// Copies the state, with the movers in those places.
    void place(const Places& at, State& copy) const;
};

/// The moves that take movers from one set of places to another, in an order that is legal. Nothing
/// if some would have to trade places.
std::optional<std::vector<Move>> moves_between(const FixedVector<Mover, max_movers>& movers,
                                               const Places& from, const Places& to);

/// Divides a position's states into parts on which one action does the same. It starts from all of
/// them, and takes one part off after each trial, by what the rules looked at.
class Partition {
public:
    /// `actor` is a mover that must stand on `from`.
    void begin(const Position& position, std::optional<std::size_t> actor = {}, Cell from = {});

    /// Picks a state that no trial has covered, with the fewest moves. False if there is none.
    bool next();
    const Places& places() const { return places_; }
    /// Those that the trial stands for, once it has been narrowed.
    const Choices& choices() const { return choices_; }

    /// Keeps the states on which the trial would have gone the same way, and the rest for later.
    void narrow(const CellSet& looked_at);
    /// Keeps for later the states in which a mover is on one of those cells.
    void put_off(std::size_t mover, const CellSet& cells);

private:
    bool pick_places();
    bool pin_singles(CellSet& pinned);
    std::optional<std::size_t> place_the_rest(const CellSet& pinned);

    const Position* position_ = nullptr;
    Choices choices_;
    Places places_;
    std::vector<Choices> pending_;
    enum class First : std::uint8_t { taken, placed, unplaced } first_ = First::taken;
};

}  // namespace sortie::grid
