#pragma once

#include "mechanics/evaluator.hpp"
#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

/// What only the grid can answer. `format/dialect.cpp` has their words.
enum class GridFact : std::uint8_t {
    empty = static_cast<std::uint8_t>(Fact::own),
    move,
    size,
    cargo,
    flying,
    acted,
    wards,
    // A move can change the rest.
    moved,
    column,
    row,
    terrain,
    tile,
    fire,
    smoke,
    zone,
    distance,
    in_line,
    behind,
};

/// Whether a move that sets nothing off could change the answer about some piece.
inline bool depends_on_moves(Question query) {
    return query.kind >= static_cast<std::uint8_t>(GridFact::moved);
}

using Held = HeldOf<Effect>;

/// The grid as the templates of `mechanics/` take it.
struct Space {
    using Scenario = grid::Scenario;
    using State = grid::State;
    using Piece = grid::Piece;
    using Effect = grid::Effect;
    using Sink = grid::Sink;
    using Place = Cell;
    using Heading = Dir;
    using Cause = grid::Cause;

    static constexpr std::int64_t length_unit = 1;
    static constexpr std::size_t most_pieces = max_pieces + max_reinforcements;

    static bool may_hold(const Scenario& scenario, const State& state, const Piece& piece,
                         Slots slots) {
        using Kind = RuleSource::Kind;
        if ((slots & slots_of(Kind::status)) != 0 && !piece.counts.empty()) return true;
        if ((slots & slots_of(Kind::tile)) != 0 &&
            (piece.size > 1 ||
             (state.board.contains(piece.at) && state.board.may_have(piece.at, slots))))
            return true;
        if ((slots & slots_of(Kind::trait)) == 0) return false;
        const Unit& unit = scenario.unit(piece.unit);
        Slots held = keyed_slots(unit);
        for (const TraitId id : unit.traits) held |= slot_of(id);
        return (slots & held) != 0;
    }

    /// Its listed traits, its statuses, the tiles under it, and then the traits of its unit's keys.
    template <class Visitor>
    static void for_each_held(const Scenario& scenario, const State& state, const Piece& piece,
                              Slots slots, Visitor visit) {
        const Content& content = scenario.content;
        const Unit& unit = scenario.unit(piece.unit);
        const Slots keyed = keyed_slots(unit);
        for (const TraitId id : unit.traits) {
            if ((slots & ~keyed & slot_of(id)) != 0) visit(Held{content[id], id, 1});
        }
        if ((slots & slots_of(RuleSource::Kind::status)) != 0)
            content.for_each_status_of(piece,
                                       [&](StatusId id, const StatusKind& status, int stacks) {
                                           if ((slots & slot_of(id)) != 0)
                                               visit(Held{status, id, stacks});
                                       });
        const int cells = (slots & slots_of(RuleSource::Kind::tile)) != 0 ? piece.size : 0;
        for (int i = 0; i < cells * cells; ++i) {
            const Cell cell{piece.at.x + i % cells, piece.at.y + i / cells};
            state.board.for_each_tile(cell, slots, [&](TileId id) {
                if (!is_immune(unit, id)) visit(Held{content[id], id, 0, cell.index()});
            });
        }
        for (const TraitId id : {standard::armour, standard::explode, standard::ward}) {
            if ((slots & keyed & slot_of(id)) != 0)
                visit(Held{content[id], id, unit.amount_of(id)});
        }
    }

    static bool is_within(const Scenario& /*scenario*/, const Piece& one, const Piece& other,
                          std::int64_t steps) {
        return steps_between(one.body(), other.body()) <= steps;
    }

    /// It looks at a piece whenever a move could change what it reads.
    static int answer(const Scenario& scenario, const State& state, Sink sink, Question query,
                      std::array<const Piece*, 2> pieces, std::optional<Cell> cell);

    static void look_at(Sink sink, const Piece& piece) { sink.look_at(piece.body()); }
    static void inspect(Sink sink, const Piece& piece) { sink.inspect(piece); }
    static void look_for(Sink sink, Slots slots) { sink.look_for(slots); }
    static void look_at_ground(Sink sink, const State& state, Slots slots) {
        const Slots tiles = slots & slots_of(RuleSource::Kind::tile);
        if (tiles == 0 || !sink.is_watched()) return;
        sink.look_at(state.board.cells_in(tiles));
        sink.look_for(tiles);
    }

private:
    static Slots keyed_slots(const Unit& unit) {
        return (unit.armour > 0 ? slot_of(standard::armour) : 0) |
               (unit.explode > 0 ? slot_of(standard::explode) : 0) |
               (unit.ward ? slot_of(standard::ward) : 0);
    }
};

using Evaluator = EvaluatorOf<Space>;
using Bindings = BindingsOf<Piece, Cell>;

/// The way from one to the other, if they share a row or a column.
std::optional<Dir> line_between(Body from, Body to);

}  // namespace sortie::grid

extern template class sortie::EvaluatorOf<sortie::grid::Space>;
