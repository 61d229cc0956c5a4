#pragma once

#include <optional>

#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

/// The kinds of `Question` that the grid answers. `format/pack_names.cpp` names them.
enum class Fact : std::uint8_t {
    turn,
    stacks,
    amount,
    dealt,
    empty,
    counter,
    // Of one piece.
    identity,
    hp,
    unit_hp,
    move,
    size,
    side,
    cargo,
    flying,
    acted,
    aiming,
    status,
    trait,
    unit,
    moved,
    column,
    row,
    terrain,
    tile,
    fire,
    smoke,
    zone,
    // Of two.
    allies,
    foes,
    distance,
    in_line,
    behind,
};

/// Whether some piece's move could change the answer.
bool depends_on_moves(Question query);

/// What an expression's own words stand for, where it is evaluated.
struct Bindings {
    const Piece* self = nullptr;
    const Piece* other = nullptr;
    const Piece* it = nullptr;
    int stacks = 0;
    int amount = 0;
    int dealt = 0;
    std::optional<Cell> cell = {};  ///< That `empty` is about.
};

/// A trait, a status or a tile as one piece has it.
struct Held {
    const Mechanic& mechanic;
    RuleSource source;
    int stacks = 0;
    Cell cell;  ///< Of a tile. Otherwise the piece's.
};

/// Calls `visit(held)` for the piece's traits, its statuses and the tiles under it, in that order.
template <class Visitor>
void for_each_held(const Content& content, const Board& board, const Piece& piece, Visitor visit) {
    using Kind = RuleSource::Kind;
    for (const TraitId id : content.units[piece.unit.index()].traits)
        visit(Held{content[id], {Kind::trait, id.index()}, 0, piece.at});
    for (std::size_t i = 0; !piece.counts.empty() && i < content.statuses.size(); ++i) {
        const StatusKind& status = content.statuses[i];
        if (const int stacks = piece.counts.get(status.stacks_field); stacks > 0)
            visit(Held{status, {Kind::status, built_in_statuses.size() + i}, stacks, piece.at});
    }
    for (int i = 0; !content.tiles.empty() && i < piece.size * piece.size; ++i) {
        const Cell cell{piece.at.x + i % piece.size, piece.at.y + i / piece.size};
        if (const TileId tile = board.kind(cell); tile != TileId::none)
            visit(Held{content[tile], {Kind::tile, static_cast<std::size_t>(tile)}, 0, cell});
    }
}

inline bool are_foes(const Piece& one, const Piece& other) {
    return one.side != other.side && one.side != Side::neutral && other.side != Side::neutral;
}

/// Reads a state for a pack's own rules. It looks at a piece whenever a move could change what it
/// reads, so that the solver knows what an action depended on.
class Evaluator {
public:
    Evaluator(const Scenario& scenario, const State& state, Sink sink = {})
        : scenario_(scenario), state_(state), sink_(sink) {}

    /// Nothing if it names a piece that is not there.
    std::optional<int> value(const Amount& amount, const Bindings& bindings) const {
        return amount.formula.empty() ? amount.fixed : value(amount.formula, bindings);
    }
    /// An empty condition holds.
    bool holds(const Expression& condition, const Bindings& bindings = {}) const {
        return condition.empty() || value(condition, bindings).value_or(0) != 0;
    }

    /// `base` after every modifier of that stat which applies to the piece.
    int modified(Stat stat, int base, const Piece& piece, const Piece* other = nullptr) const {
        if (!scenario_.content.index.modified.contains(stat)) return base;
        return with_modifiers(stat, base, piece, other);
    }

    bool is_in_scope(const Scope& scope, const Piece& holder, const Piece& piece) const;

private:
    std::optional<int> value(const Expression& expression, const Bindings& bindings) const;
    int with_modifiers(Stat stat, int base, const Piece& piece, const Piece* other) const;

    const Scenario& scenario_;
    const State& state_;
    Sink sink_;
};

/// The piece's most HP, after modifiers. It looks at nothing: where a move could change this, the
/// solver tries every move anyway.
inline int most_hp(const Scenario& scenario, const State& state, const Piece& piece) {
    const int base = scenario.unit(piece.unit).hp;
    return std::clamp(Evaluator(scenario, state).modified(Stat::hp_ceiling, base, piece), 1,
                      INT16_MAX);
}

}  // namespace sortie::grid
