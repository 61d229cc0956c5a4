#include "rulesets/gridless/view/ability_demos.hpp"

#include "base/translation.hpp"
#include "rulesets/gridless/rules/combat.hpp"
#include "view/battle/names.hpp"
#include "view/landscape.hpp"

namespace sortie::gridless {
namespace {

constexpr PieceId actor_id(0);
constexpr PieceId dummy_id(1);

/// The actor faces a dummy `span` away, with `run_off` free behind that.
AbilityDemo<Rules> staged(const Scenario& battle, UnitId unit, Side side, Length span,
                          Length run_off, Length blast = 0) {
    AbilityDemo<Rules> demo{"", {battle.content, {}}, {}, {}};
    Scenario& scenario = demo.scenario;
    // An ability shows even before it is earned.
    for (Ability& ability : scenario.content.abilities) ability.condition = {};
    Unit dummy = battle.unit(unit);
    dummy.art = foe_of(side) == Side::blue ? "scout" : "guard";
    if (pack_scenery() != nullptr) dummy.art.clear();
    dummy.explode.reset();
    dummy.pushable = true;
    dummy.traits.clear();
    scenario.content.units.push_back(dummy);
    const Length margin = std::max(span / 5, 2 * dummy.radius);
    const Length width = span + 2 * margin + run_off;
    scenario.setup.arena = {width, std::max({width * 10 / 21, 2 * dummy.radius, 2 * blast})};
    scenario.setup.ground = battle.setup.ground;
    const Length middle = scenario.setup.arena.y / 2;
    scenario.setup.pieces = {
        {"actor", unit, side, {margin, middle}, {}},
        {"dummy", UnitId(battle.content.units.size()), foe_of(side), {margin + span, middle}, {}}};
    demo.start = start(scenario);
    demo.start.phase = side;
    return demo;
}

/// Puts the dummy on the side that the ability can be aimed at, and a second one where it spreads.
void suit_dummies(AbilityDemo<Rules>& demo, const Action& attack, Length spread) {
    Setup& setup = demo.scenario.setup;
    const Side side = demo.start.phase;
    if (check(demo.scenario, demo.start, attack) == Refusal::bad_target)
        setup.pieces.back().side = side;
    if (spread > 0) {
        Placement second = setup.pieces.back();
        second.id = "second";
        const Length gap = 2 * demo.scenario.unit(second.unit).radius + spread;
        second.at.x += gap;
        setup.arena.x += gap;
        setup.pieces.push_back(second);
    }
    demo.start = start(demo.scenario);
    demo.start.phase = side;
}

Length spread_of(const Ability& ability) {
    const auto spreads = [](const Effect& effect) {
        return effect.area == Area::chain || effect.area == Area::around;
    };
    const auto found = std::find_if(ability.effects.begin(), ability.effects.end(), spreads);
    return found != ability.effects.end() ? std::min(found->radius, 3 * metre) : 0;
}

void perform(AbilityDemo<Rules>& demo, const std::vector<Action>& actions) {
    State state = demo.start;
    for (const Action& action : actions) {
        if (check(demo.scenario, state, action)) continue;
        apply(demo.scenario, state, action, demo.events);
        demo.actions.push_back(action);
    }
    fire_announced(demo.scenario, state, state.phase, demo.events);
}

}  // namespace

std::vector<AbilityDemo<Rules>> ability_demos_of(const Scenario& battle, UnitId unit, Side side,
                                                 const std::vector<Weapon>& weapons) {
    constexpr Length longest = max_arena_side / 4;
    const Unit& actor = battle.unit(unit);
    std::vector<AbilityDemo<Rules>> demos;
    if (side == Side::neutral || actor.ap == 0) return demos;
    const Length touching = 2 * actor.radius;
    const Length allowance = battle.content.range_between == Measure::edges ? touching : 0;
    for (const Weapon weapon : weapons) {
        if (weapon) {
            const Ability& ability = battle.ability(*weapon);
            const Length span =
                std::max(std::min(ability.range + allowance, touching + 3 * metre), touching);
            if (span == 0) continue;
            const Length run_off =
                std::min(std::max(ability.impact.push, ability.impact.blast), longest);
            demos.push_back(
                staged(battle, unit, side, span, run_off, std::min(ability.impact.blast, longest)));
            demos.back().title = abridged(capitalised(ability.title()));
            const Action attack = attack_with(weapon, actor_id, dummy_id);
            suit_dummies(demos.back(), attack, spread_of(ability));
            perform(demos.back(), {attack});
            continue;
        }
        const Length span =
            std::min(actor.move + std::max(actor.range + allowance, touching), longest + touching);
        if (span == 0) continue;
        AbilityDemo<Rules>& demo = demos.emplace_back(staged(battle, unit, side, span, 0));
        demo.title = tr("Moves {distance}, shoots {range}", {{"distance", metres_text(actor.move)},
                                                             {"range", metres_text(actor.range)}});
        const Point step =
            demo.scenario.setup.pieces.front().at + Point{std::min(actor.move, span - touching), 0};
        perform(demo, {Move{actor_id, step}, Shoot{actor_id, dummy_id}});
    }
    return demos;
}

}  // namespace sortie::gridless
