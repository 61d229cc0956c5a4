#include "ai/gridless/compass.hpp"

namespace sortie::ai {
namespace {

using namespace gridless;

Point free_place_near(const Room& room, Point goal, Length farthest) {
    constexpr Angle ways = 12;
    if (room.foothold(refined(goal))) return goal;
    for (Length step = farthest / 256 + 1; step < farthest; step += step / 2 + 1) {
        for (Angle way = 0; way < ways; ++way) {
            const Point beside = goal + Heading::at(full_turn / ways * way).times(step);
            if (room.foothold(refined(beside))) return beside;
        }
    }
    return goal;
}

}  // namespace

Compass::Compass(const Setup& setup) : setup_(setup), going_(going_in(setup, {{}, setup.arena})) {}

const Room& Compass::room_for(Length radius, Footing footing) {
    const auto known = rooms_.find({radius, footing});
    if (known != rooms_.end()) return known->second;
    Room room = terrain_room(setup_, radius, {{}, setup_.arena});
    for (const Feature& feature : setup_.terrain) {
        if (footing == Footing::firm && feature.kind == Terrain::slow) room.add(feature.shape, 0);
    }
    return rooms_.emplace(std::tuple(radius, footing), std::move(room)).first->second;
}

std::optional<Walk> Compass::way(const Circle& body, Point goal, Footing footing) {
    const Room& room = room_for(body.radius, footing);
    const auto start = room.foothold(refined(body.centre));
    if (!start) return std::nullopt;
    const auto [entry, is_new] = charts_.try_emplace({body.radius, footing, goal.x, goal.y});
    Chart& chart = entry->second;
    if (is_new) chart.root = free_place_near(room, goal, setup_.arena.x + setup_.arena.y);

    std::optional<Route> route;
    if (room.is_clear(Segment::between(*start, refined(chart.root)))) {
        route = Route::round(chart.root, {}, body.centre);
    } else {
        if (!chart.ways) chart.ways.emplace(room, chart.root, Field::boundless);
        route = chart.ways->route_to(body.centre);
    }
    if (!route) return std::nullopt;
    const Route last = Route::round(chart.root, {}, goal);
    return Walk{{},
                rounded_up(route->length() + last.length()),
                rounded_up(going_.cost(*route) + going_.cost(last))};
}

Length Compass::distance(const Circle& body, Point goal) {
    const Length straight = gridless::distance(body.centre, goal);
    if (setup_.terrain.empty()) return straight;
    const auto shortest = way(body, goal, Footing::any);
    if (!shortest) return straight + setup_.arena.x + setup_.arena.y;
    const auto dry =
        shortest->cost > shortest->length ? way(body, goal, Footing::firm) : std::nullopt;
    return dry ? std::min(dry->cost, shortest->cost) : shortest->cost;
}

}  // namespace sortie::ai
