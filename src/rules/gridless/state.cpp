#include "rules/gridless/state.hpp"

#include "core/hash.hpp"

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
    return state;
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
    add_point(hasher, scenario.setup.arena);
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
    }
    return hasher.digest();
}

}  // namespace sortie::gridless
