#pragma once

#include <algorithm>

#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

/// The steps that attacks, hazards and the end of a turn are made of, and one chain of their
/// consequences. Each piece joins the queue of the dying at most once, and dying adds no piece, so
/// every chain ends.
///
/// A step that can make a piece fall leaves no pointer to a piece valid.
class Resolution {
public:
    Resolution(const Scenario& scenario, State& state, Sink events)
        : scenario_(scenario), state_(state), events_(events) {}

    /// Every search for a piece goes through here, as the solver relies on hearing of it.
    Piece* piece_at(Cell cell) {
        events_.look_at(cell);
        return state_.piece_at(cell);
    }

    void hurt(Piece& piece, int damage, Cause cause) {
        const bool is_guarded = piece.shielded || piece.frozen || unit_of(piece).armour > 0;
        is_guarded ? hurt_guarded(piece, damage, cause) : wound(piece, damage, cause);
    }
    /// Hurts the piece on a cell, and then breaks a crag or lights a forest there.
    void strike(Cell cell, int damage, Cause cause) {
        if (damage == 0) return;
        if (Piece* piece = piece_at(cell)) hurt(*piece, damage, cause);
        if (state_.board.fragile.contains(cell)) damage_terrain(cell);
    }
    /// Takes all of its HP, whatever guards it.
    void doom(Piece& piece, Cause cause) { wound(piece, piece.hp, cause); }
    void repair(Piece& piece, int amount);

    void set_status(Piece& piece, Status status, int value);
    void freeze(Piece& piece);

    void ignite(Cell cell);
    void raise_smoke(Cell cell);
    /// Changes ground, water or forest. Rock rises only where no piece stands.
    void reshape(Cell cell, Terrain terrain);

    /// Puts the piece on that cell, or else bumps it against what is there.
    void send(Piece& piece, Cell to, Dir dir, Manner manner);
    /// Puts it on a cell that is free.
    void displace(Piece& piece, Cell to, Manner manner);
    void swap(Piece& piece, Piece& other);
    void summon(const Effect& effect, PieceId by, Side side, Cell cell);
    /// Lets the cell that a piece has just come to act on it.
    void enter(Piece& piece);

    bool has_fallen() const { return has_fallen_; }

    /// Removes the dying, and judges the outcome.
    void finish() {
        if (!dying_.empty() || has_fallen_) settle();  // Only a removal can decide the battle.
    }

private:
    struct Death {
        PieceId id;
        Cause cause = Cause::attack;
    };

    const Unit& unit_of(const Piece& piece) const { return scenario_.unit(piece.unit); }
    void wound(Piece& piece, int damage, Cause cause) {
        const int amount = std::min<int>(damage, piece.hp);
        if (amount == 0) return;
        piece.hp = static_cast<std::int16_t>(piece.hp - amount);
        events_.emit(Damaged{piece.id, piece.at, amount, piece.hp, cause});
        if (piece.hp == 0) dying_.push_back({piece.id, cause});
    }
    void hurt_guarded(Piece& piece, int damage, Cause cause);
    void damage_terrain(Cell cell);
    void set_on_fire(Piece& piece);
    void set_tile(Cell cell, Tile tile);
    void bump(Piece& piece, Dir dir, Obstacle obstacle, Piece* blocker);
    void break_webs(Piece& piece);
    void fall_if_unsupported(Piece& piece);
    void settle();
    void remove(Death death);

    const Scenario& scenario_;
    State& state_;
    Sink events_;
    FixedVector<Death, max_pieces + max_summons> dying_;
    bool has_fallen_ = false;
};

}  // namespace sortie::grid
