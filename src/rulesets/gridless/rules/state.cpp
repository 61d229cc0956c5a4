#include "rulesets/gridless/rules/state.hpp"

#include <algorithm>

#include "sortie/parts/hash.hpp"

namespace sortie::gridless {
namespace {

void add_point(Hasher& hasher, Point point) {
    hasher.number("x", point.x);
    hasher.number("y", point.y);
}

}  // namespace

State start(const Scenario& scenario) {
    State state;
    for (const Placement& placement : scenario.setup.pieces) {
        const Unit& unit = scenario.unit(placement.unit);
        state.pieces.push_back({placement.at, PieceId(state.pieces.size()), placement.unit,
                                static_cast<std::int16_t>(placement.hp.value_or(unit.hp)),
                                static_cast<std::uint8_t>(unit.ap), placement.side});
    }
    for (Piece& piece : state.pieces) {
        piece.ap = static_cast<std::uint8_t>(full_ap(scenario, piece));
        if (const auto& aim = scenario.placement(piece.id).intent)
            piece.intent = next_intent(scenario, state, piece, aim->ability, aim->at);
    }
    return state;
}

int full_ap(const Scenario& scenario, const Piece& piece) {
    const int pool = scenario.setup.pool.of(piece.side);
    return pool > 0 ? pool : scenario.unit(piece.unit).ap;
}

void set_ap(const Scenario& scenario, State& state, PieceId id, int ap) {
    Piece& spender = state.get(id);
    spender.ap = static_cast<std::uint8_t>(ap);
    if (scenario.setup.pool.of(spender.side) == 0) return;
    for (Piece& piece : state.pieces) {
        if (piece.side == spender.side) piece.ap = spender.ap;
    }
}

Intent aimed(const Scenario& scenario, const Piece& piece, AbilityId ability, Point at) {
    const Ability& used = scenario.ability(ability);
    if (used.kind == Flight::lob) return {at - piece.at, distance(piece.at, at), ability};
    const bool from_edge = scenario.content.range_between == Measure::edges;
    return {at - piece.at, used.range + (from_edge ? scenario.unit(piece.unit).radius : 0),
            ability};
}

Intent next_intent(const Scenario& scenario, const State& state, const Piece& piece,
                   AbilityId ability, Point at) {
    Intent intent = aimed(scenario, piece, ability, at);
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
    for (const Feature& feature : scenario.setup.terrain) {
        hasher.text("terrain", keyword(feature.kind));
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
        hasher.number("max_hp", unit.hp);
        hasher.number("ap", piece.ap);
        hasher.number("radius", unit.radius);
        if (!piece.has_intent()) continue;
        hasher.text("intent", scenario.ability(piece.intent.ability).id);
        add_point(hasher, piece.intent.direction);
        hasher.number("distance", piece.intent.distance);
        hasher.number("order", piece.intent.order);
    }
    return hasher.digest();
}

}  // namespace sortie::gridless
