#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {
namespace {

/// The grid as `evaluate` takes it.
struct GridWorld {
    const Scenario& scenario;
    const State& state;
    const Bindings& bindings;
    Sink sink;

    const auto& pieces() const { return state.pieces; }

    int answer(Question query, const Piece* one, const Piece* other) const {
        const auto fact = static_cast<Fact>(query.kind);
        if (fact < Fact::identity) return of_battle(fact, query.index);
        // What no move can change is the same wherever the piece stands.
        const bool needs_look = depends_on_moves(query);
        if (needs_look) sink.look_at(*one);
        if (fact < Fact::allies) return of_piece(fact, query.index, *one);
        if (needs_look) sink.look_at(*other);
        if (fact == Fact::distance) return steps_between(one->body(), other->body());
        return relates(fact, *one, *other) ? 1 : 0;
    }

    int of_battle(Fact fact, std::size_t index) const {
        switch (fact) {
            case Fact::turn: return state.turn_in_view();
            case Fact::stacks: return bindings.stacks;
            case Fact::amount: return bindings.amount;
            case Fact::dealt: return bindings.dealt;
            case Fact::empty: return bindings.cell && is_empty(*bindings.cell) ? 1 : 0;
            default: return state.counters[index];
        }
    }

    bool is_empty(Cell cell) const {
        sink.look_at(cell);
        return state.board.contains(cell) && !state.board.rock.contains(cell) &&
               !state.occupied.contains(cell);
    }

    int of_piece(Fact fact, std::size_t index, const Piece& piece) const {
        const Unit& unit = scenario.unit(piece.unit);
        switch (fact) {
            case Fact::identity: return static_cast<int>(piece.id.index()) + 1;
            case Fact::hp: return piece.hp;
            case Fact::unit_hp: return unit.hp;
            case Fact::move: return unit.move;
            case Fact::size: return piece.size;
            case Fact::column: return piece.at.x + 1;
            case Fact::row: return piece.at.y + 1;
            case Fact::status:
                return stacks_of(scenario.content, piece, static_cast<Status>(index));
            default: return is_so(fact, index, piece) ? 1 : 0;
        }
    }

    bool is_so(Fact fact, std::size_t index, const Piece& piece) const {
        const Unit& unit = scenario.unit(piece.unit);
        switch (fact) {
            case Fact::side: return piece.side == static_cast<Side>(index);
            case Fact::cargo: return piece.cargo;
            case Fact::flying: return unit.flying;
            case Fact::moved: return piece.moved;
            case Fact::acted: return piece.acted;
            case Fact::aiming: return piece.has_intent();
            case Fact::unit: return piece.unit.index() == index;
            case Fact::trait:
                return std::count(unit.traits.begin(), unit.traits.end(), TraitId(index)) > 0;
            case Fact::fire: return state.board.fire.touches(piece.body());
            case Fact::smoke: return state.board.smoke.touches(piece.body());
            case Fact::zone: return scenario.setup.zone.touches(piece.body());
            default: return stands_on(fact, index, piece);
        }
    }

    bool stands_on(Fact fact, std::size_t index, const Piece& piece) const {
        bool does = false;
        CellSet(piece.body()).for_each([&](Cell cell) {
            does = does ||
                   (fact == Fact::tile ? state.board.kind(cell) == static_cast<TileId>(index)
                                       : state.board.terrain(cell) == static_cast<Terrain>(index));
        });
        return does;
    }

    static bool relates(Fact fact, const Piece& one, const Piece& other) {
        if (fact == Fact::allies) return one.side == other.side && one.id != other.id;
        if (fact == Fact::foes) return are_foes(one, other);
        const Cell near = one.body().nearest_to(other.at);
        const Cell far = other.body().nearest_to(near);
        if (fact == Fact::in_line) return near.x == far.x || near.y == far.y;
        return other.has_intent() && steps_along(far, near, other.intent.dir) < 0;
    }
};

}  // namespace

bool depends_on_moves(Question query) {
    const auto fact = static_cast<Fact>(query.kind);
    // Fire and water change the built-in statuses.
    if (fact == Fact::status) return is_built_in(static_cast<Status>(query.index));
    return fact >= Fact::moved && fact != Fact::allies && fact != Fact::foes;
}

std::optional<int> Evaluator::value(const Expression& expression, const Bindings& bindings) const {
    return evaluate(expression, GridWorld{scenario_, state_, bindings, sink_},
                    Subjects<Piece>{bindings.self, bindings.other, bindings.it});
}

bool Evaluator::is_in_scope(const Scope& scope, const Piece& holder, const Piece& piece) const {
    const bool is_holder = holder.id == piece.id;
    if (scope.whom == Whom::self) return is_holder;
    if (scope.whom == Whom::allies && (is_holder || holder.side != piece.side)) return false;
    if (scope.whom == Whom::foes && !are_foes(holder, piece)) return false;
    if (!scope.within) return true;
    sink_.look_at(holder);
    sink_.look_at(piece);
    return steps_between(holder.body(), piece.body()) <= *scope.within;
}

int Evaluator::with_modifiers(Stat stat, int base, const Piece& piece, const Piece* other) const {
    int sum = base;
    int factor = 1;
    std::vector<const Modifier*> counted;
    const auto consult = [&](const Piece& holder) {
        for_each_held(scenario_.content, state_.board, holder, [&](const Held& held) {
            for (const Modifier& modifier : held.mechanic.modifiers) {
                if (modifier.stat != stat || !is_in_scope(modifier.to, holder, piece) ||
                    std::find(counted.begin(), counted.end(), &modifier) != counted.end())
                    continue;
                const Bindings bindings{&holder, other, &piece, held.stacks, base};
                if (!holds(modifier.condition, bindings)) continue;
                const auto add = value(modifier.add, bindings);
                const auto times = value(modifier.times, bindings);
                if (!add || !times) continue;
                counted.push_back(&modifier);
                sum = calculate(Operation::add, sum, *add);
                factor = calculate(Operation::multiply, factor, *times);
            }
        });
    };
    if (!scenario_.content.tiles.empty()) sink_.look_at(state_.board.tiled());
    consult(piece);
    if (scenario_.content.index.by_aura.contains(stat)) {
        for (const Piece& holder : state_.pieces) {
            if (holder.id != piece.id) consult(holder);
        }
    }
    return std::max(calculate(Operation::multiply, sum, factor), 0);
}

}  // namespace sortie::grid
