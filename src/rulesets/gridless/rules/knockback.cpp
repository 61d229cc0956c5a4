#include "rulesets/gridless/rules/knockback.hpp"

#include "rulesets/gridless/geometry/sweep.hpp"
#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {
namespace {

/// Rounding a point of contact can leave it a hair inside something, so it is taken back until the
/// piece fits. At worst that is where it started.
Point resting_place(const Scenario& scenario, const State& state, const Piece& piece, Point at) {
    const Length length = distance(piece.at, at);
    for (Length back = 0; back < length; back = 2 * back + 1) {
        const Point place = advance(piece.at, at, length - back);
        if (fits(scenario, state, piece, place)) return place;
        // Rounding toward the start leans to one side, which may be the side of a wall.
        for (const Point lean : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
            if (back > 0 && fits(scenario, state, piece, place + lean)) return place + lean;
        }
    }
    return piece.at;
}

}  // namespace

Slide slide_of(const Scenario& scenario, const State& state, const Piece& piece, Point direction,
               Length length) {
    const Length radius = scenario.unit(piece.unit).radius;
    const Point end = along(piece.at, direction, length);
    Sweep solids(piece.at, end);
    Sweep pits(piece.at, end);
    for (const Piece& other : state.pieces) {
        if (other.id != piece.id) solids.meet(body_of(scenario, other), radius, other.id);
    }
    for (const Feature& feature : scenario.setup.terrain) {
        if (feature.is_solid()) solids.meet(feature.shape, radius);
        // A piece with no body falls through the joint of a pit and a wall too.
        if (feature.kind == Terrain::pit || (feature.is_solid() && radius == 0))
            pits.meet(feature.shape, 0);
    }
    solids.meet_edges(scenario.setup.arena, radius);
    pits.meet_edges(scenario.setup.arena, 0);

    const auto contact = solids.stop();
    if (const auto rim = pits.stop(); rim && (!contact || rim->order < contact->order))
        return {rim->at, Slide::End::fall};
    if (!contact) return {resting_place(scenario, state, piece, end)};
    return {resting_place(scenario, state, piece, contact->at), Slide::End::bump, contact->piece};
}

}  // namespace sortie::gridless
