#include "rulesets/gridless/rules/movement.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/gridless/geometry/sweep.hpp"

namespace sortie::gridless {
namespace {

/// How far a body's centre must keep from a feature. Nothing if it may cross it.
std::optional<Length> clearance_from(const Feature& feature, Length radius) {
    if (feature.is_solid()) return radius;
    return feature.kind == Terrain::pit ? std::optional<Length>(0) : std::nullopt;
}

Bounds around(Point point, Length reach) { return Bounds{point, point}.grown(reach); }

/// The other bodies that the piece would have to go round.
std::vector<Circle> bodies_near(const Scenario& scenario, const State& state, const Piece& piece,
                                const Bounds& near) {
    const Length radius = scenario.unit(piece.unit).radius;
    std::vector<Circle> bodies;
    for (const Piece& other : state.pieces) {
        const Circle body = body_of(scenario, other);
        if (other.id != piece.id && body.radius + radius > 0 &&
            near.meets(around(body.centre, body.radius + radius + 1)))
            bodies.push_back(body);
    }
    return bodies;
}

bool is_straight_clear(const Scenario& scenario, const State& state, const Piece& piece, Point from,
                       Point to) {
    const Length radius = scenario.unit(piece.unit).radius;
    Sweep sweep(from, to);
    sweep.meet_edges(scenario.setup.arena, radius);
    for (const Feature& feature : scenario.setup.terrain) {
        if (const auto clearance = clearance_from(feature, radius))
            sweep.meet(feature.shape, *clearance);
    }
    for (const Piece& other : state.pieces) {
        if (other.id != piece.id) sweep.meet(body_of(scenario, other), radius);
    }
    return !sweep.stop();
}

/// Holds every path between the two points that is at most this long.
Bounds detour_bounds(Point from, Point to, Length limit) {
    return around(midpoint(from, to), limit / 2 + 2);
}

std::optional<Route> shortest_route(const Scenario& scenario, const State& state,
                                    const Piece& piece, Point from, Point to, Length limit,
                                    PathCache* paths) {
    if (limit < 0 || !within(from, to, limit)) return std::nullopt;
    if (is_straight_clear(scenario, state, piece, from, to)) return Route::round(from, {}, to);
    const Bounds near = detour_bounds(from, to, limit);
    const Circle body{from, scenario.unit(piece.unit).radius};
    const std::vector<Circle> others = bodies_near(scenario, state, piece, near);
    PathCache unkept;
    PathCache& cache = paths != nullptr ? *paths : unkept;
    return limit == any_cost ? cache.route(scenario.setup, body, others, to)
                             : cache.route_within(scenario.setup, body, others, to, limit, near);
}

/// Moves a body out of the first thing that it overlaps.
Point nudged(const Scenario& scenario, const State& state, const Piece& piece, Point at) {
    const Length radius = scenario.unit(piece.unit).radius;
    const Point back = piece.at == at ? Point{1, 0} : piece.at - at;
    if (const Feature* feature = terrain_under(scenario.setup, {at, radius}))
        return pushed_out(feature->shape, {at, feature->is_solid() ? radius : 0}, back);
    const Piece* other = piece_in_the_way(scenario, state, piece, at);
    return other != nullptr ? pushed_out({body_of(scenario, *other), {}}, {at, radius}, back) : at;
}

}  // namespace

const Feature* terrain_under(const Setup& setup, const Circle& body) {
    // A centre that touches two things is on a joint, and would step off it on the far side.
    bool is_touching = !setup.in_arena(body.centre, 1);
    for (const Feature& feature : setup.terrain) {
        const auto clearance = clearance_from(feature, body.radius);
        const int gap = clearance ? compare_distance(feature.shape, body.centre, *clearance) : 1;
        if (gap < 0 || (gap == 0 && clearance == 0 && std::exchange(is_touching, true)))
            return &feature;
    }
    return nullptr;
}

const Piece* piece_in_the_way(const Scenario& scenario, const State& state, const Piece& piece,
                              Point at) {
    const Length radius = scenario.unit(piece.unit).radius;
    return state.pieces.find([&](const Piece& other) {
        return other.id != piece.id &&
               squared_distance(at, other.at) < squared(radius + scenario.unit(other.unit).radius);
    });
}

bool fits(const Scenario& scenario, const State& state, const Piece& piece, Point at) {
    const Length radius = scenario.unit(piece.unit).radius;
    return scenario.setup.in_arena(at, radius) &&
           terrain_under(scenario.setup, {at, radius}) == nullptr &&
           piece_in_the_way(scenario, state, piece, at) == nullptr;
}

std::optional<Point> nearest_fit(const Scenario& scenario, const State& state, const Piece& piece,
                                 Point wanted) {
    constexpr int most_nudges = 4;
    const Length radius = scenario.unit(piece.unit).radius;
    wanted = scenario.setup.kept_in_arena(wanted, radius);
    Point at = wanted;
    for (int i = 0; i <= most_nudges; ++i) {
        if (fits(scenario, state, piece, at)) return at;
        at = scenario.setup.kept_in_arena(nudged(scenario, state, piece, at), radius);
    }
    // It is wedged, so it backs away toward where the piece stands.
    const Length way_back = distance(wanted, piece.at);
    for (Length step = std::max<Length>(way_back / 64, 1); step < way_back; step += step / 2 + 1) {
        at = advance(wanted, piece.at, step);
        if (fits(scenario, state, piece, at)) return at;
    }
    return std::nullopt;
}

FreeSpace free_space_in(const Setup& setup, Length radius, const Bounds& near) {
    FreeSpace space(setup.arena, radius);
    for (const Feature& feature : setup.terrain) {
        const auto clearance = clearance_from(feature, radius);
        if (clearance && near.meets(Bounds::of(feature.shape).grown(*clearance + 1)))
            space.add(feature.shape, *clearance);
    }
    return space;
}

FreeSpace free_space_among(const Setup& setup, Length radius, const std::vector<Circle>& bodies,
                           const Bounds& near) {
    FreeSpace space = free_space_in(setup, radius, near);
    for (const Circle& body : bodies) space.add({body, {}}, radius);
    return space;
}

TerrainCost terrain_cost_in(const Setup& setup, const Bounds& near, const Unit& mover) {
    TerrainCost terrain_cost;
    for (const Feature& feature : setup.terrain) {
        if (feature.kind == Terrain::slow && near.meets(Bounds::of(feature.shape)) &&
            !is_immune(mover, feature.tile))
            terrain_cost.add(feature.shape, feature.cost);
    }
    return terrain_cost;
}

std::optional<Walk> walk(const Scenario& scenario, const State& state, const Move& move,
                         Length budget, PathCache* paths) {
    const Piece& piece = state.get(move.id);
    Walk whole;
    Point from = piece.at;
    for (std::size_t leg = 0; leg <= move.via.size(); ++leg) {
        const Point to = leg < move.via.size() ? move.via[leg] : move.to;
        const auto route =
            shortest_route(scenario, state, piece, from, to, budget - whole.cost, paths);
        if (!route) return std::nullopt;
        const Length length = rounded_up(route->length());
        whole.length += length;
        whole.cost += rounded_up(terrain_cost_in(scenario.setup, detour_bounds(from, to, length),
                                                 scenario.unit(piece.unit))
                                     .cost(*route));
        whole.route.stretches.insert(whole.route.stretches.end(), route->stretches.begin(),
                                     route->stretches.end());
        from = to;
    }
    return whole.cost <= budget ? std::optional(std::move(whole)) : std::nullopt;
}

std::optional<Refusal> check_move(const Scenario& scenario, const State& state, const Move& move,
                                  Length budget, PathCache* paths) {
    const Piece& piece = state.get(move.id);
    const auto holds_everywhere = [&](auto test) {
        return test(move.to) && std::all_of(move.via.begin(), move.via.end(), test);
    };
    if (!holds_everywhere([&](Point at) { return scenario.setup.in_arena(at); }))
        return Refusal::out_of_arena;
    if (move.to == piece.at) return Refusal::same_place;
    if (!holds_everywhere([&](Point at) { return fits(scenario, state, piece, at); }))
        return Refusal::blocked;
    if (move.via.size() > max_waypoints || !walk(scenario, state, move, budget, paths))
        return Refusal::too_far;
    return std::nullopt;
}

Length move_budget(const Scenario& scenario, const State& state, const Piece& piece) {
    const int ap = scenario.content.long_moves ? piece.ap : std::min<int>(piece.ap, 1);
    return move_of(scenario, state, piece) * ap;
}

int ap_for(Length move, Length cost) {
    return cost <= move || move == 0 ? 1 : static_cast<int>((cost - 1) / move + 1);
}

std::optional<Move> cut_short(const Scenario& scenario, const State& state, Move move,
                              Length budget, PathCache* paths) {
    const Piece& piece = state.get(move.id);
    const Point from = move.via.empty() ? piece.at : move.via.back();
    const auto goal = nearest_fit(scenario, state, piece, move.to);
    const auto so_far = walk(scenario, state, {move.id, from, move.via}, budget, paths);
    if (!goal || !so_far) return std::nullopt;
    const Length left = budget - so_far->cost;
    const auto ends_at = [&](Point at) {
        move.to = at;
        return at != piece.at && fits(scenario, state, piece, at) &&
               walk(scenario, state, move, budget, paths);
    };
    if (ends_at(*goal)) return move;
    if (*goal == from || *goal == piece.at || left == 0) return std::nullopt;
    // Going straight, it rounds as a typed move does.
    if (is_straight_clear(scenario, state, piece, from, *goal) &&
        ends_at(advance(from, *goal, left)))
        return move;

    auto route = shortest_route(scenario, state, piece, from, *goal, any_cost, paths);
    // Where pieces shut the way, it goes up to them.
    if (!route) route = shortest_route(scenario, State{}, piece, from, *goal, any_cost, paths);
    if (!route) return std::nullopt;
    const Nano reach =
        terrain_cost_in(scenario.setup, around(from, left), scenario.unit(piece.unit))
            .reach(*route, refined(left));
    for (Nano short_by = 0; short_by < reach;
         short_by = std::min(short_by * 16 + 4 * nano_per_micro, short_by + reach / 8 + 1)) {
        const Point end = nearest_point(route->at(reach - short_by));
        if (ends_at(nudged(scenario, state, piece, end))) return move;
    }
    return std::nullopt;
}

std::unique_ptr<ReachSearch> reach_search(const Scenario& scenario, const State& state,
                                          const Piece& piece, Point from, Length budget) {
    const Bounds near = around(from, budget + 1);
    const Unit& unit = scenario.unit(piece.unit);
    return std::make_unique<ReachSearch>(
        free_space_among(scenario.setup, unit.radius, bodies_near(scenario, state, piece, near),
                         near),
        terrain_cost_in(scenario.setup, near, unit), from, budget);
}

}  // namespace sortie::gridless
