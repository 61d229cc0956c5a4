#include "rulesets/gridless/rules/state.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/evaluator.hpp"
#include "rulesets/gridless/rules/round.hpp"

namespace sortie::gridless {
namespace {

void add_point(Hasher& hasher, Point point) {
    hasher.number("x", point.x);
    hasher.number("y", point.y);
}

}  // namespace

Piece new_piece(const Scenario& scenario, PieceId id, Side side, Point at) {
    const UnitId unit = scenario.unit_of(id);
    return {at, id, unit, static_cast<std::int16_t>(scenario.unit(unit).hp), 0, side};
}

State start(const Scenario& scenario) {
    State state;
    state.counters = scenario.first_counts();
    for (const Placement& placement : scenario.setup.pieces) {
        Piece piece =
            new_piece(scenario, PieceId(state.pieces.size()), placement.side, placement.at);
        piece.hp = static_cast<std::int16_t>(placement.hp.value_or(piece.hp));
        give_statuses(scenario.content, piece, placement.statuses);
        state.add(piece);
    }
    const State unfilled = state;  // A modifier of AP may ask about AP.
    for (Piece& piece : state.pieces) {
        piece.ap = static_cast<std::uint8_t>(full_ap(scenario, unfilled, unfilled.get(piece.id)));
        if (const auto& aim = scenario.placement(piece.id).intent)
            piece.intent = next_intent(scenario, state, piece, aim->ability, aim->at);
    }
    if (scenario.has_rules()) settle_opening(scenario, state);
    return state;
}

int full_ap(const Scenario& scenario, const State& state, const Piece& piece) {
    const RuleEvaluator evaluator(scenario, state);
    const auto own = [&](const Piece& each) {
        return evaluator.modified(Stat::ap, scenario.unit(each.unit).ap, each);
    };
    int pool = scenario.setup.pool.of(piece.side);
    if (pool == 0) return std::min(own(piece), max_ap);
    // What each piece would gain or lose by itself, the pool does.
    for (const Piece& each : state.pieces)
        pool += each.side == piece.side ? own(each) - scenario.unit(each.unit).ap : 0;
    return std::clamp(pool, 0, max_ap);
}

void set_ap(const Scenario& scenario, State& state, PieceId id, int ap) {
    Piece& spender = state.get(id);
    spender.ap = static_cast<std::uint8_t>(ap);
    if (scenario.setup.pool.of(spender.side) == 0) return;
    for (Piece& piece : state.pieces) {
        if (piece.side == spender.side) piece.ap = spender.ap;
    }
}

Intent aimed(const Scenario& scenario, const State& state, const Piece& piece, AbilityId ability,
             Point at) {
    const Ability& used = scenario.ability(ability);
    if (used.kind == Flight::lob) return {at - piece.at, distance(piece.at, at), ability};
    const bool from_edge = scenario.content.range_between == Measure::edges;
    return {at - piece.at,
            range_of(scenario, state, piece, ability) +
                (from_edge ? scenario.unit(piece.unit).radius : 0),
            ability};
}

Intent next_intent(const Scenario& scenario, const State& state, const Piece& piece,
                   AbilityId ability, Point at) {
    Intent intent = aimed(scenario, state, piece, ability, at);
    for (const Piece& other : state.pieces) {
        if (other.side == piece.side) intent.order = std::max(intent.order, other.intent.order);
    }
    ++intent.order;
    return intent;
}

Status status_of(const State& state, const Objective& objective) {
    const auto is_inside = [&](Side side) {
        return state.pieces.find([&](const Piece& piece) {
            return piece.side == side && contains(objective.area(), piece.at);
        }) != nullptr;
    };
    if (is_inside(Side::blue)) return is_inside(Side::red) ? Status::contested : Status::blue;
    return is_inside(Side::red) ? Status::red : Status::empty;
}

std::uint64_t hash(const Scenario& scenario, const State& state) {
    Hasher hasher;
    hasher.text("ruleset", "gridless");
    hasher.number("turn", state.turn);
    hasher.text("phase", keyword(state.phase));
    hasher.text("outcome", keyword(state.outcome));
    hasher.number("blue", state.score.blue);
    hasher.number("red", state.score.red);
    hasher.number("hot_seat", state.hot_seat ? 1 : 0);
    add_point(hasher, scenario.setup.arena);
    hasher.number("summoned", state.summoned);
    scenario.hash_counters(hasher, state.counters);
    for (std::size_t i = 0; i < scenario.setup.terrain.size(); ++i) {
        const Feature& feature = scenario.setup.terrain[i];
        if (state.cleared[i]) continue;
        hasher.text("terrain", keyword(feature.kind));
        if (feature.tile != TileId::none) hasher.text("tile", scenario.content[feature.tile].id);
        add_point(hasher, feature.shape.circle.centre);
        hasher.number("radius", feature.shape.circle.radius);
        for (const Point corner : feature.shape.corners) {
            hasher.number("corner", 1);
            add_point(hasher, corner);
        }
    }
    for (const Objective& objective : scenario.setup.objectives) {
        hasher.text("objective", objective.id);
        add_point(hasher, objective.at);
        hasher.number("radius", objective.radius);
    }
    for (const Piece& piece : state.pieces) {
        const Unit& unit = scenario.unit(piece.unit);
        hasher.text("piece", scenario.name_of(piece.id));
        hasher.text("unit", unit.id);
        hasher.text("side", keyword(piece.side));
        add_point(hasher, piece.at);
        hasher.number("hp", piece.hp);
        hasher.number("max_hp", piece.max_hp);
        hasher.number("ap", piece.ap);
        hasher.number("radius", unit.radius);
        hash_counts(hasher, scenario.content, piece);
        if (!piece.has_intent()) continue;
        hasher.text("intent", scenario.ability(piece.intent.ability).id);
        add_point(hasher, piece.intent.direction);
        hasher.number("distance", piece.intent.distance);
        hasher.number("order", piece.intent.order);
    }
    return hasher.digest();
}

}  // namespace sortie::gridless
