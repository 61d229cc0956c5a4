#include "rulesets/grid/rules/combat.hpp"

#include "rulesets/grid/rules/effects.hpp"

namespace sortie::grid {

void resolve_attack(const Scenario& scenario, State& state, Piece& attacker, const Intent& intent,
                    Sink events) {
    const Intent aim{intent.ability, intent.dir, intent.distance, intent.aside};
    const Ability& ability = scenario.ability(aim.ability);
    const Body body = attacker.body();
    const Cell target = target_cell(ability, state.board, state.occupied, body, aim, events);
    if (events.is_on())
        events.emit(
            Attacked{attacker.id, aim.aim(), attacker.at, target, attacker.order, body.size});
    if (ability.uses > 0) {
        const int left = uses_left(scenario, attacker, aim.ability) - 1;
        set_uses_left(scenario, attacker, aim.ability, left);
        events.emit(Spent{attacker.id, aim.ability, left});
    }
    if (ability.cooldown > 0) {
        set_turns_to_wait(scenario, attacker, aim.ability, ability.cooldown + 1);
        events.emit(Altered{attacker, Change::cooldown});
    }
    Resolution resolution(scenario, state, events);
    Invocation invocation{
        ability.kind, geometry_of(ability.kind, body, aim, target), attacker.id, {}, attacker.side};
    invocation.onward = aim.dir;
    // Looking is for the solver, which should not be told of it where nothing can ask.
    if (scenario.has_mechanics()) {
        if (const Piece* other = resolution.piece_at(target)) invocation.other = other->id;
    }
    resolution.credit(attacker.id);
    if (resolution.has_rules())
        resolution.raise({{On::attack, attacker.id, invocation.other, 0, aim.dir},
                          {On::attacked, invocation.other, attacker.id, 0, aim.dir}});
    run_effects(resolution, ability.effects, invocation);
    resolution.finish();
}

}  // namespace sortie::grid
