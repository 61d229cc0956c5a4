#include "rulesets/gridless/rules/sight.hpp"

#include <algorithm>

#include "rulesets/gridless/geometry/sweep.hpp"

namespace sortie::gridless {
namespace {

enum class Blockers : bool { walls, walls_and_screens };

Sweep line_through(const Setup& setup, Point from, Point to, Blockers blockers) {
    Sweep line(from, to);
    for (const Feature& feature : setup.terrain) {
        const bool is_screened = blockers == Blockers::walls_and_screens &&
                                 feature.kind == Terrain::screen &&
                                 !is_inside(feature.shape, from) && !is_inside(feature.shape, to);
        if (feature.kind == Terrain::wall || is_screened) line.meet(feature.shape, 0);
    }
    // A wall that meets the arena's edge makes a joint with it.
    if (setup.in_arena(from) && setup.in_arena(to)) line.meet_edges(setup.arena, 0);
    return line;
}

/// Where a line first enters a body, or passes through a piece that has none.
std::optional<Sweep::Stop> contact(Point from, Point to, const Circle& body) {
    if (body.radius > 0) {
        Sweep line(from, to);
        line.meet(body, 0);
        return line.stop();
    }
    const Wide ahead = dot(to - from, body.centre - from);
    if (ahead <= 0 || cross(to - from, body.centre - from) != 0) return std::nullopt;
    return Sweep::Stop{body.centre, std::nullopt, 2 * ahead};
}

/// A shot's blast must go off on the near side: not a hair inside the wall, and not on a joint.
Point short_of_walls(const Setup& setup, Point from, Point end) {
    const auto is_in_wall = [&](Point at) {
        int touched = setup.in_arena(at, 1) ? 0 : 1;
        for (const Feature& feature : setup.terrain) {
            if (feature.kind == Terrain::wall)
                touched += 1 - compare_distance(feature.shape, at, 0);
        }
        return touched > 1;
    };
    Point at = end;
    for (Length back = 2; at != from && is_in_wall(at); back *= 2)
        at = advance(from, end, std::max<Length>(distance(from, end) - back, 0));
    return at;
}

}  // namespace

bool sees(const Setup& setup, Point from, Point to) {
    return setup.terrain.empty() ||
           !line_through(setup, from, to, Blockers::walls_and_screens).stop();
}

bool is_exposed(const Setup& setup, Point from, Point to) {
    return !line_through(setup, from, to, Blockers::walls).stop();
}

Region visible_region(const Setup& setup, Point from, Length range) {
    FreeSpace space(setup.arena, 0);
    for (const Feature& feature : setup.terrain) {
        if (feature.is_opaque() &&
            !(feature.kind == Terrain::screen && is_inside(feature.shape, from)))
            space.add(feature.shape, 0);
    }
    return visible_region(space, from, range);
}

Length range_allowance(const Scenario& scenario, const Circle& from, const Circle& to) {
    return scenario.content.range_between == Measure::edges ? from.radius + to.radius : 0;
}

bool in_range(const Scenario& scenario, const Circle& from, const Circle& to, Length range) {
    return within(from.centre, to.centre, range + range_allowance(scenario, from, to));
}

Length range_to(const Scenario& scenario, const Circle& from, const Circle& to) {
    return std::max<Length>(distance(from.centre, to.centre) - range_allowance(scenario, from, to),
                            0);
}

Circle aimed_body(const Scenario& scenario, const State& state, const Aim& aim) {
    const auto* target = std::get_if<PieceId>(&aim);
    return target != nullptr ? body_of(scenario, state.get(*target))
                             : Circle{std::get<Point>(aim), 0};
}

const Piece* piece_under(const Scenario& scenario, const State& state, Point at,
                         std::optional<PieceId> favoured) {
    const auto covers = [&](const Piece& piece) { return contains(body_of(scenario, piece), at); };
    const Piece* first = favoured ? state.find(*favoured) : nullptr;
    return first != nullptr && covers(*first) ? first : state.pieces.find(covers);
}

int cover_from(const Setup& setup, Point from, const Circle& body) {
    int most = 0;
    for (const Feature& feature : setup.terrain) {
        if (feature.cover <= most ||
            compare_distance(feature.shape, body.centre, body.radius + feature.cover_reach) > 0)
            continue;
        // Together, so that the joint between two lengths of one barricade is no gap.
        Sweep line(from, body.centre);
        for (const Feature& part : setup.terrain) {
            if (part.cover >= feature.cover &&
                compare_distance(part.shape, body.centre, body.radius + part.cover_reach) <= 0)
                line.meet(part.shape, 0);
        }
        if (line.stop()) most = feature.cover;
    }
    return most;
}

Landing landing_of(const Scenario& scenario, const State& state, const Piece& piece,
                   const Intent& intent, std::optional<PieceId> favoured) {
    const Point end = along(piece.at, intent.direction, intent.distance);
    if (scenario.ability(intent.ability).kind == Flight::lob) return {end, std::nullopt};

    // A whole multiple of the direction keeps the line exact, where its rounded end would not.
    const Length step = floor_root(dot(intent.direction, intent.direction));
    const Point beyond = piece.at + intent.direction * (intent.distance / step + 1);
    Sweep line = line_through(scenario.setup, piece.at, beyond, Blockers::walls);
    line.meet_edges(scenario.setup.arena, 0);
    std::optional<Sweep::Stop> first = line.stop();
    for (const Piece& other : state.pieces) {
        const auto stop = other.id != piece.id ? contact(piece.at, beyond, body_of(scenario, other))
                                               : std::nullopt;
        const bool wins_a_tie = first && (!first->piece || other.id == favoured);
        if (stop && (!first || stop->order < first->order + (wins_a_tie ? 1 : 0)))
            first = {stop->at, other.id, stop->order};
    }
    if (!first || !within(piece.at, first->at, intent.distance)) return {end, std::nullopt};
    if (first->piece) return {state.get(*first->piece).at, first->piece};
    return {short_of_walls(scenario.setup, piece.at, first->at), std::nullopt};
}

}  // namespace sortie::gridless
