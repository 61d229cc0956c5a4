#include "rulesets/grid/view/ability_demos.hpp"

#include <bitset>

#include "apps/game/pack_assets.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/sprite.hpp"

namespace sortie::grid {
namespace {

using GridDemo = AbilityDemo<Rules>;

/// With a cell behind it, for whatever it throws or backs into.
constexpr int actor_column = 1;

bool is_kind(const Ability& ability) {
    return (ability.does(Verb::repair) || ability.does(Verb::shield)) && !ability.does(Verb::hit);
}

/// The content, with an actor that has just this ability, and then a dummy, as its last two units.
Scenario stage_for(const Content& content, UnitId unit, Side side, AbilityId id) {
    Scenario scenario{content, {}};
    const Ability& ability = content.abilities[id.index()];
    Unit actor = content.units[unit.index()];
    actor.art = art_of(content, unit, side).substr(std::string_view("units/").size());
    actor.abilities = {id};
    Unit dummy;
    dummy.id = "dummy";
    if (!is_dressed()) dummy.art = (side == Side::squad) == is_kind(ability) ? "lancer" : "ripper";
    dummy.hp = 4;
    scenario.content.units.insert(scenario.content.units.end(), {actor, dummy});

    const bool spreads =
        std::any_of(ability.effects.begin(), ability.effects.end(), [](const Effect& effect) {
            return effect.verb == Verb::push &&
                   (effect.way == PushKind::outward || effect.way == PushKind::inward);
        });
    Board& board = scenario.setup.board;
    const int nearest = ability.kind == AimKind::artillery ? ability.range.nearest : 1;
    board.width = std::clamp(actor_column + nearest + 2, 5, max_board_side);
    board.height = spreads ? 5 : 3;
    scenario.setup.opening_plan = false;
    return scenario;
}

/// Each way to set out dummies, as cells seen from the target, the simplest first.
std::vector<std::vector<Offset>> formations() {
    return {{},        {{0, 0}},          {{0, 0}, {1, 0}},          {{1, 0}},
            {{0, -1}}, {{0, -1}, {0, 1}}, {{0, 0}, {0, -1}, {0, 1}}, {{0, 0}, {0, -2}, {0, 2}}};
}

using Kinds = std::bitset<std::variant_size_v<Event>>;

/// One way to show an ability.
struct DemoSetup {
    int distance = 0;
    std::vector<Offset> formation;
    Kinds kinds = {};  ///< Of the events in it.
    int worth = 0;
};

/// It is worth more for each kind of thing that happens, and for each piece that it happens to.
/// A bump shows the board's cramps rather than the ability.
void appraise(DemoSetup& take, const GridDemo& demo) {
    for (const Event& event : demo.events) {
        if (std::holds_alternative<Bumped>(event)) {
            take = {take.distance, take.formation, {}, 1};
            return;
        }
        take.kinds.set(event.index());
        const auto* shift = std::get_if<Displaced>(&event);
        take.worth += shift != nullptr ? 1 + steps_between(shift->from, shift->to) : 2;
    }
    take.worth +=
        10 * static_cast<int>(take.kinds.count()) - static_cast<int>(take.formation.size());
}

/// Sets the dummies out round the target, and plays the aim. False if the rules refuse it.
bool rehearse(GridDemo& demo, Side side, AbilityId id, const DemoSetup& take) {
    Scenario& scenario = demo.scenario;
    const Ability& ability = scenario.ability(id);
    Aim aim{id, ability.kind == AimKind::self ? Dir::north : Dir::east, {}};
    if (ability.kind == AimKind::artillery) aim.distance = static_cast<std::int16_t>(take.distance);
    const Cell at{actor_column, scenario.setup.board.height / 2};
    const std::size_t units = scenario.content.units.size();
    const Side foe = side == Side::squad ? Side::enemy : Side::squad;
    auto& pieces = scenario.setup.pieces;
    pieces = {{"actor", UnitId(units - 2), side, at}};
    if (side == Side::enemy) pieces[0].intent = aim;
    for (const Offset offset : take.formation) {
        const Cell cell{at.x + take.distance + offset.ahead, at.y + offset.right};
        if (cell == at || !scenario.setup.board.contains(cell)) return false;
        pieces.push_back({"dummy", UnitId(units - 1), is_kind(ability) ? side : foe, cell});
        if (ability.does(Verb::repair)) pieces.back().hp = 1;
    }
    if (check_aim(scenario.content, scenario.setup.board, pieces[0].unit, at, aim)) return false;
    State state = demo.start = start(scenario);
    demo.events.clear();
    apply(scenario, state, side == Side::squad ? Action(Attack{PieceId(0), aim}) : End{},
          demo.events);
    std::erase_if(demo.events, [](const Event& event) {
        return std::holds_alternative<Finished>(event) || std::holds_alternative<PhaseBegan>(event);
    });
    return true;
}

/// The best take, and then any that shows something more, as when it does one thing to a piece and
/// another to bare ground.
void add_ability_demos(std::vector<GridDemo>& demos, GridDemo demo, Side side, AbilityId id) {
    std::vector<DemoSetup> takes;
    for (int distance = demo.scenario.setup.board.width - 3; distance >= 0; --distance) {
        for (const std::vector<Offset>& formation : formations()) {
            DemoSetup take{distance, formation};
            if (!rehearse(demo, side, id, take)) continue;
            appraise(take, demo);
            takes.push_back(std::move(take));
        }
    }
    std::stable_sort(takes.begin(), takes.end(),
                     [](const DemoSetup& a, const DemoSetup& b) { return a.worth > b.worth; });
    Kinds shown;
    for (const DemoSetup& take : takes) {
        if (&take != takes.data() && (take.kinds & ~shown).none()) continue;
        shown |= take.kinds;
        rehearse(demo, side, id, take);
        demos.push_back(demo);
    }
}

}  // namespace

std::vector<GridDemo> ability_demos_of(const Content& content, UnitId unit, Side side,
                                       const std::vector<AbilityId>& abilities) {
    std::vector<GridDemo> demos;
    if (side == Side::neutral) return demos;
    for (const AbilityId id : abilities) {
        constexpr float zoom = 1.4F;
        add_ability_demos(demos,
                          {content.abilities[id.index()].title(),
                           stage_for(content, unit, side, id),
                           {},
                           {},
                           zoom},
                          side, id);
    }
    return demos;
}

}  // namespace sortie::grid
