#include "rulesets/grid/rules/combat.hpp"

#include "rulesets/grid/rules/resolution.hpp"

namespace sortie::grid {
namespace {

/// One attack, effect by effect.
class AttackResolver {
public:
    AttackResolver(const Scenario& scenario, State& state, const Piece& attacker,
                   const AttackGeometry& geometry, Sink events)
        : scenario_(scenario),
          state_(state),
          resolution_(scenario, state, events),
          attacker_(attacker.id),
          side_(attacker.side),
          geometry_(geometry) {}

    void run(const Ability& ability) {
        for (const Effect& effect : ability.effects) {
            if (resolution_.has_fallen() && state_.find(attacker_) == nullptr) break;
            if (effect.verb == Verb::push && effect.way == PushKind::none) continue;
            if (effect.verb == Verb::hit && !may_have_moved_ &&
                area_of(ability, effect) == Area::target) {
                // Most effects are just this.
                resolution_.strike(geometry_.target, effect.amount, Cause::attack);
            } else if (effect.verb == Verb::dash) {
                slide(state_.get(attacker_), geometry_.dir, geometry_.target, Manner::dash);
            } else if (effect.verb == Verb::leap) {
                if (is_free(geometry_.target))
                    resolution_.displace(state_.get(attacker_), geometry_.target, Manner::leap);
            } else if (!has_landed_on(ability, effect)) {
                if (effect.area == Area::self) geometry_.attacker = state_.get(attacker_).at;
                for_each_cell_of(ability, effect, geometry_, [&](Cell cell) { act(effect, cell); });
            }
            if (effect.verb != Verb::hit && ability.kind != AimKind::self) may_have_moved_ = true;
        }
        resolution_.finish();
    }

private:
    /// An attacker that now stands on its target cell is spared what was meant for that cell.
    bool has_landed_on(const Ability& ability, const Effect& effect) const {
        return may_have_moved_ && area_of(ability, effect) == Area::target &&
               state_.get(attacker_).at == geometry_.target;
    }

    void act(const Effect& effect, Cell cell) {
        switch (effect.verb) {
            case Verb::hit: return resolution_.strike(cell, effect.amount, Cause::attack);
            case Verb::push: return push(effect.way, cell);
            case Verb::summon: return resolution_.summon(effect, attacker_, side_, cell);
            case Verb::ignite: return resolution_.ignite(cell);
            case Verb::smoke: return resolution_.raise_smoke(cell);
            case Verb::reshape: return resolution_.reshape(cell, effect.terrain);
            default:
                if (Piece* piece = resolution_.piece_at(cell)) act_on(effect, *piece);
        }
    }

    void act_on(const Effect& effect, Piece& piece) {
        if (effect.verb == Verb::repair) return resolution_.repair(piece, effect.amount);
        if (effect.verb == Verb::shield) return resolution_.set_status(piece, Status::shield, 1);
        if (effect.verb == Verb::freeze) return resolution_.freeze(piece);
        Piece* attacker = state_.find(attacker_);
        if (attacker == nullptr || attacker == &piece || !scenario_.unit(piece.unit).pushable)
            return;
        const Dir back = opposite(geometry_.dir);
        if (effect.verb == Verb::swap) return resolution_.swap(*attacker, piece);
        if (effect.verb == Verb::toss) {
            const Cell landing = step(attacker->at, back, effect.amount);
            if (landing != piece.at) resolution_.send(piece, landing, back, Manner::toss);
            return;
        }
        // A pull draws the piece back along the attack, until it is one step short of the attacker.
        const int gap = (piece.at.x - attacker->at.x) * step({}, geometry_.dir).x +
                        (piece.at.y - attacker->at.y) * step({}, geometry_.dir).y;
        if (gap > 1) slide(piece, back, step(piece.at, back, gap - 1), Manner::pull);
    }

    void push(PushKind way, Cell cell) {
        Piece* piece = resolution_.piece_at(cell);
        if (piece == nullptr || !scenario_.unit(piece->unit).pushable) return;
        const bool radiates = way == PushKind::outward || way == PushKind::inward;
        const auto along = radiates ? outward_from(geometry_.target, cell) : geometry_.dir;
        if (!along) return;
        const Dir dir =
            way == PushKind::back || way == PushKind::inward ? opposite(*along) : *along;
        resolution_.send(*piece, step(cell, dir), dir, Manner::push);
    }

    /// In a straight line, as far as `end`. It stops short of what blocks, with no bump.
    void slide(Piece& piece, Dir dir, Cell end, Manner manner) {
        const bool flies = scenario_.unit(piece.unit).flying && !piece.frozen;
        Cell at = piece.at;
        while (at != end && is_free(step(at, dir))) {
            at = step(at, dir);
            if (!flies && state_.board.chasm.contains(at)) break;
        }
        if (at != piece.at) resolution_.displace(piece, at, manner);
    }

    bool is_free(Cell cell) {
        return state_.board.contains(cell) && !state_.board.rock.contains(cell) &&
               resolution_.piece_at(cell) == nullptr;
    }

    const Scenario& scenario_;
    State& state_;
    Resolution resolution_;
    PieceId attacker_;
    Side side_;
    AttackGeometry geometry_;
    bool may_have_moved_ = false;
};

}  // namespace

void resolve_attack(const Scenario& scenario, State& state, Piece& attacker, Intent aim,
                    Sink events) {
    const Ability& ability = scenario.ability(aim.ability);
    const Cell target = target_cell(ability, state.board, state.occupied, attacker.at, aim, events);
    if (events.is_on())
        events.emit(Attacked{attacker.id, aim.aim(), attacker.at, target, attacker.order});
    if (ability.uses > 0) {
        const int left = uses_left(scenario, attacker, aim.ability) - 1;
        set_uses_left(scenario, attacker, aim.ability, left);
        events.emit(Spent{attacker.id, aim.ability, left});
    }
    AttackResolver(scenario, state, attacker, {attacker.at, attacker.at, target, aim.dir}, events)
        .run(ability);
}

}  // namespace sortie::grid
