#include "rulesets/grid/view/ability_demos.hpp"

#include <bitset>

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "view/landscape.hpp"

namespace sortie::grid {
namespace {

using GridDemo = AbilityDemo<Rules>;

/// How a demo's board is laid out, so that all of an ability's area is on it.
struct DemoBoard {
    Cell actor;
    int farthest = 0;  ///< Of the targets that are tried.
    int width = 0;
    int height = 0;
};

/// The first of an ability's own offsets, turned so that it lies to the east.
std::optional<Offset> set_target_of(const Ability& ability) {
    if (ability.offsets.empty()) return std::nullopt;
    Offset offset = ability.offsets.front();
    while (offset.ahead < std::abs(offset.right)) offset = {offset.right, -offset.ahead};
    return offset;
}

DemoBoard demo_board_of(const Ability& ability) {
    const auto set_target = set_target_of(ability);
    const int nearest =
        set_target ? set_target->ahead : (ability.has_distance() ? ability.range.nearest : 1);
    // A cell is always left free, for whatever is thrown or pushed.
    int behind = 1;
    int ahead = 1;
    int aside = set_target ? std::abs(set_target->right) + 1 : 1;
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::push &&
            (effect.way == PushKind::outward || effect.way == PushKind::inward))
            aside = std::max(aside, 2);
        for (const Offset offset : effect.pattern) {
            behind =
                std::max(behind, -offset.ahead - (ability.kind == AimKind::self ? 0 : nearest));
            ahead = std::max<int>(ahead, offset.ahead);
            aside = std::max(aside, std::abs(offset.right));
        }
    }
    constexpr int half = (max_board_side - 1) / 2;
    if (ability.kind == AimKind::self) behind = ahead = aside = std::max({behind, ahead, aside});
    const Cell actor{std::min(behind, half), std::min(aside, half)};
    const int farthest = std::clamp(nearest, 2, max_board_side - actor.x - 2);
    return {actor, farthest, std::min(actor.x + farthest + ahead + 1, max_board_side),
            2 * actor.y + 1};
}

/// A guess, unless the ability has a `target` to say.
bool is_helpful(const Ability& ability) {
    return (ability.does(Verb::repair) || ability.does(Verb::shield) ||
            ability.does(Verb::refresh)) &&
           !ability.does(Verb::hit);
}

/// The content, with an actor that has just this ability, and then a dummy, as its last two units.
Scenario demo_scenario(const Content& content, UnitId unit, Side side, AbilityId id) {
    Scenario scenario{content, {}};
    const Ability& ability = content.abilities[id.index()];
    scenario.content.abilities[id.index()].condition = {};  // It shows even before it is earned.
    Unit actor = content.units[unit.index()];
    actor.art = art_of(content, unit, side).substr(std::string_view("units/").size());
    actor.abilities = {id};
    actor.size = 1;
    Unit dummy;
    dummy.id = "dummy";
    dummy.hp = 4;
    if (ability.does(Verb::turn)) {  // The dummy needs an attack to be turned.
        dummy.abilities = {AbilityId(content.abilities.size())};
        scenario.content.abilities.emplace_back().id = "swipe";
    }
    scenario.content.units.insert(scenario.content.units.end(), {actor, dummy});

    const DemoBoard board = demo_board_of(ability);
    scenario.setup.board.width = board.width;
    scenario.setup.board.height = board.height;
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
    bool is_on_allies = false;
    Kinds kinds = {};  ///< Of the events in it.
    int score = 0;
};

/// It scores for each kind of thing that happens, and for each piece that it happens to.
/// A bump shows that the board is small, and not what the ability does.
void rate(DemoSetup& setup, const GridDemo& demo) {
    for (const Event& event : demo.events) {
        if (std::holds_alternative<Bumped>(event)) {
            setup = {setup.distance, setup.formation, setup.is_on_allies, {}, 1};
            return;
        }
        setup.kinds.set(event.index());
        const auto* shift = std::get_if<Displaced>(&event);
        setup.score += shift != nullptr ? 1 + steps_between(shift->from, shift->to) : 2;
    }
    setup.score +=
        10 * static_cast<int>(setup.kinds.count()) - static_cast<int>(setup.formation.size());
}

Aim demo_aim(const Ability& ability, AbilityId id, Cell target, int distance) {
    Aim aim{id, ability.kind == AimKind::self ? Dir::north : Dir::east, {}};
    if (ability.kind == AimKind::artillery) aim.distance = static_cast<std::int16_t>(distance);
    if (ability.kind == AimKind::ranged) aim.cell = target;
    return aim;
}

/// Sets the dummies out round the target, and plays the aim. False if the rules refuse it.
bool play_demo(GridDemo& demo, Side side, AbilityId id, const DemoSetup& setup) {
    Scenario& scenario = demo.scenario;
    const Ability& ability = scenario.ability(id);
    const Cell at = demo_board_of(ability).actor;
    const Cell target{at.x + setup.distance,
                      at.y + set_target_of(ability).value_or(Offset()).right};
    const Aim aim = demo_aim(ability, id, target, setup.distance);
    const std::size_t units = scenario.content.units.size();
    const Side foe = side == Side::squad ? Side::enemy : Side::squad;
    const Side dummies = setup.is_on_allies ? side : foe;
    const OwnScenery scenery =
        pack_scenery() != nullptr ? *pack_scenery() : OwnScenery{"", "lancer", "ripper"};
    scenario.content.units.back().art =
        dummies == Side::squad ? scenery.friend_art : scenery.foe_art;
    scenario.setup.art = scenery.landscape;
    auto& pieces = scenario.setup.pieces;
    pieces = {{"actor", UnitId(units - 2), side, at}};
    if (side == Side::enemy) pieces[0].intent = aim;
    for (const Offset offset : setup.formation) {
        const Cell cell{target.x + offset.ahead, target.y + offset.right};
        if (cell == at || !scenario.setup.board.contains(cell)) return false;
        pieces.push_back(
            {"dummy-" + std::to_string(pieces.size()), UnitId(units - 1), dummies, cell});
        if (ability.does(Verb::repair)) pieces.back().hp = 1;
        if (const auto& own = scenario.content.units.back().abilities;
            dummies == Side::enemy && !own.empty())
            pieces.back().intent = Aim{own.front(), Dir::west, {}};
    }
    prepare(scenario);
    // With no squad, its rules would end the battle before the enemy fired.
    if (side == Side::enemy && setup.is_on_allies && scenario.has_rules())
        pieces.push_back({"onlooker", UnitId(units - 1), Side::squad, {}});
    if (check_aim(scenario.content, scenario.setup.board, pieces[0].unit, at, aim)) return false;
    demo.start = start(scenario);
    for (Piece& piece : demo.start.pieces)
        piece.acted =
            ability.does(Verb::refresh) && piece.id != PieceId(0) && piece.side == Side::squad;
    demo.start.outcome = Outcome::ongoing;  // Though it may have no enemy.
    State state = demo.start;
    demo.events.clear();
    const Action action = side == Side::squad ? Action(Attack{PieceId(0), aim}) : End{};
    if (scenario.has_mechanics() && check(scenario, state, action)) return false;
    apply(scenario, state, action, demo.events);
    demo.actions = {action};
    std::erase_if(demo.events, [](const Event& event) {
        return std::holds_alternative<Finished>(event) || std::holds_alternative<PhaseBegan>(event);
    });
    return true;
}

/// The best setup, and then any that shows something more, as when it does one thing to a piece and
/// another to bare ground.
void add_ability_demos(std::vector<GridDemo>& demos, GridDemo demo, Side side, AbilityId id) {
    std::vector<DemoSetup> setups;
    const Ability ability = demo.scenario.ability(id);
    for (const bool is_on_allies : {is_helpful(ability), !is_helpful(ability)}) {
        for (int distance = demo_board_of(ability).farthest; distance >= 0; --distance) {
            for (const std::vector<Offset>& formation : formations()) {
                DemoSetup setup{distance, formation, is_on_allies};
                if (!play_demo(demo, side, id, setup)) continue;
                rate(setup, demo);
                setups.push_back(std::move(setup));
            }
        }
        if (!setups.empty()) break;
    }
    std::stable_sort(setups.begin(), setups.end(),
                     [](const DemoSetup& a, const DemoSetup& b) { return a.score > b.score; });
    Kinds shown;
    for (const DemoSetup& setup : setups) {
        if (&setup != setups.data() && (setup.kinds & ~shown).none()) continue;
        shown |= setup.kinds;
        play_demo(demo, side, id, setup);
        demos.push_back(demo);
    }
}

}  // namespace

std::vector<GridDemo> ability_demos_of(const Content& content, UnitId unit, Side side,
                                       const std::vector<AbilityId>& abilities) {
    std::vector<GridDemo> demos;
    if (side == Side::neutral) return demos;
    constexpr float zoom = 1.4F;
    for (const AbilityId id : abilities) {
        const std::string title = content.abilities[id.index()].title();
        add_ability_demos(demos, {title, demo_scenario(content, unit, side, id), {}, {}, zoom},
                          side, id);
    }
    return demos;
}

}  // namespace sortie::grid
