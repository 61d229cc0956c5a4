#pragma once

#include "mechanics/resolution.hpp"
#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {

/// The steps that attacks, hazards and the end of a turn are made of, on a grid.
///
/// A step that can make a piece fall leaves no pointer to a piece valid.
class Resolution : public ResolutionOf<Space, Resolution> {
public:
    Resolution(const Scenario& scenario, State& state, Sink events)
        : ResolutionOf(scenario, state, events) {}

    /// Every search for a piece goes through here, as the solver relies on hearing of it.
    Piece* piece_at(Cell cell) {
        events_.look_at(cell);
        Piece* piece = state_.piece_at(cell);
        if (piece != nullptr && piece->size > 1) events_.look_at(piece->body());
        return piece;
    }

    /// Sets off the cell's `struck` triggers.
    void strike_ground(Cell cell) {
        const Slots slots = index().instant[On::struck] | index().queued[On::struck];
        if (state_.board.contains(cell) && state_.board.may_have(cell, slots))
            tell_ground(cell, slots);
    }

    /// As `add_stacks`, and the piece falls if it can then no longer fly.
    void inflict(Piece& piece, StatusId status, int stacks = 1);
    /// Both the web that holds the piece, and any that it has spun.
    void break_webs(Piece& piece) {
        if (!piece.counts.empty()) remove_stacks(piece, standard::webbed);
        if (piece.has_intent()) break_spun_webs(piece);
    }
    void become(Piece& piece, UnitId id);
    void turn_attack(Piece& piece, Dir dir);

    void ignite(Cell cell);
    void raise_smoke(Cell cell);
    /// Changes ground, water or forest, or with `is_own` any cell. Rock rises only where no piece
    /// stands.
    void reshape(Cell cell, Terrain terrain, TileId tile = TileId::none, bool is_own = false);

    /// Puts the piece on that cell, or else bumps it against what is there.
    void send(Piece& piece, Cell to, Dir dir, DisplacementKind manner);
    /// Whether the body is on the board, and clear of rock and of every piece but `mover`.
    bool has_room(Body body, const Piece* mover);
    /// Puts it on a cell that is free.
    void displace(Piece& piece, Cell to, DisplacementKind manner);
    /// Not `swap`, all of whose calls clang-tidy would follow for minutes.
    void swap_places(Piece& piece, Piece& other);
    void summon(const Effect& effect, MaybePiece by, Side side, Cell cell);
    static Occurrence leaving(const Piece& piece, Dir onward) {
        return {On::leave, piece.id, {}, 0, onward, {}, false, piece.at.index()};
    }
    /// Lets the cell that a piece has just come to act on it.
    void enter(Piece& piece, Dir onward = Dir::north, bool is_teleport = false) {
        if (has_rules_) raise({{On::stop, piece.id, {}, 0, onward, {}, is_teleport}});
        meet_ground(piece);
    }
    /// The part of that which also follows a deployment, or a change of the ground.
    void meet_ground(Piece& piece) {
        raise(piece, {On::touch, piece.id});
        if (state_.board.chasm.contains(piece.at)) fall_if_unsupported(piece);
    }

    bool has_fallen() const { return has_fallen_; }

    void finish() {
        // Without a pack's own rules, only a removal can decide the battle.
        if (has_rules_ || has_fallen_ || is_unsettled()) settle();
    }

private:
    friend ResolutionOf;
    friend TriggerRunner;

    void run(const Firing& firing, const Piece* self, const Piece* other);
    static Cell target_of(const Firing& firing, const Piece* self);
    static bool is_on(const Piece& piece, std::size_t spot) {
        return piece.body().covers(Cell::at_index(spot));
    }
    void remove(Piece& piece, const Death& death);
    void after_triggers();
    void conclude();

    void look_at_parties(const std::vector<Effect>& effects, const Piece* self,
                         const Piece* other) const;
    void tell_ground(Cell cell, Slots slots);
    void collide(Piece& piece, Body body, Dir dir);
    void set_tile(Cell cell, Tile tile);
    void bump(Piece& piece, Dir dir, Obstacle obstacle, Piece* blocker);
    void break_spun_webs(const Piece& spinner);
    bool fall_if_unsupported(Piece& piece);

    bool has_fallen_ = false;
};

}  // namespace sortie::grid
