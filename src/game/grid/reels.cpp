#include "game/grid/reels.hpp"

#include <set>

#include "game/grid/figure.hpp"
#include "rules/grid/aim.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using GridReel = Reel<Rules>;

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
    dummy.art = (side == Side::squad) == is_kind(ability) ? "lancer" : "ripper";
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
    return {{},
            {{0, 0}},
            {{0, 0}, {1, 0}},
            {{1, 0}},
            {{0, -1}, {0, 1}},
            {{0, 0}, {0, -1}, {0, 1}},
            {{0, 0}, {0, -2}, {0, 2}}};
}

/// More for each kind of thing that happens, and for each piece that it happens to. A bump shows
/// the board's cramps rather than the ability.
int worth_showing(const GridReel& reel) {
    std::set<std::size_t> kinds;
    int worth = 0;
    for (const Event& event : reel.events) {
        if (std::holds_alternative<Bumped>(event)) return 1;
        kinds.insert(event.index());
        const auto* shift = std::get_if<Displaced>(&event);
        worth += shift != nullptr ? 1 + steps_between(shift->from, shift->to) : 2;
    }
    return 10 * static_cast<int>(kinds.size()) + worth - static_cast<int>(reel.start.pieces.size());
}

/// Sets the dummies out round the target, and plays the aim. False if the rules refuse it.
bool rehearse(GridReel& reel, Side side, const Aim& aim, int distance,
              const std::vector<Offset>& formation) {
    Scenario& scenario = reel.scenario;
    const Ability& ability = scenario.ability(aim.ability);
    const Cell at{actor_column, scenario.setup.board.height / 2};
    const std::size_t units = scenario.content.units.size();
    const Side foe = side == Side::squad ? Side::enemy : Side::squad;
    auto& pieces = scenario.setup.pieces;
    pieces = {{"actor", UnitId(units - 2), side, at}};
    if (side == Side::enemy) pieces[0].intent = aim;
    for (const Offset offset : formation) {
        const Cell cell{at.x + distance + offset.ahead, at.y + offset.right};
        if (cell == at || !scenario.setup.board.contains(cell)) return false;
        pieces.push_back({"dummy", UnitId(units - 1), is_kind(ability) ? side : foe, cell});
        if (ability.does(Verb::repair)) pieces.back().hp = 1;
    }
    if (check_aim(scenario.content, scenario.setup.board, pieces[0].unit, at, aim)) return false;
    State state = reel.start = start(scenario);
    reel.events.clear();
    apply(scenario, state, side == Side::squad ? Action(Attack{PieceId(0), aim}) : End{},
          reel.events);
    std::erase_if(reel.events, [](const Event& event) {
        return std::holds_alternative<Finished>(event) || std::holds_alternative<PhaseBegan>(event);
    });
    return true;
}

std::optional<GridReel> reel_of(const Content& content, UnitId unit, Side side, AbilityId id) {
    const Ability& ability = content.abilities[id.index()];
    GridReel reel{ability.title(), stage_for(content, unit, side, id), {}, {}, 1.5F};
    const auto take = [&](int distance, const std::vector<Offset>& formation) {
        Aim aim{id, ability.kind == AimKind::self ? Dir::north : Dir::east, {}};
        if (ability.kind == AimKind::artillery) aim.distance = static_cast<std::int16_t>(distance);
        return rehearse(reel, side, aim, distance, formation) ? worth_showing(reel) : 0;
    };
    int most = 0;
    std::pair<int, std::vector<Offset>> best;
    for (int distance = reel.scenario.setup.board.width - 3; distance >= 0; --distance) {
        for (const std::vector<Offset>& formation : formations()) {
            const int worth = take(distance, formation);
            if (worth > most) best = {distance, formation};
            most = std::max(most, worth);
        }
    }
    if (most == 0) return std::nullopt;
    take(best.first, best.second);
    return reel;
}

}  // namespace

std::vector<GridReel> reels_of(const Content& content, UnitId unit, Side side,
                               const std::vector<AbilityId>& abilities) {
    std::vector<GridReel> reels;
    if (side == Side::neutral) return reels;
    for (const AbilityId id : abilities) {
        if (auto reel = reel_of(content, unit, side, id)) reels.push_back(std::move(*reel));
    }
    return reels;
}

}  // namespace sortie::game
