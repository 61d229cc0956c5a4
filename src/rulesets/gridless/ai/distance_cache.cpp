#include "rulesets/gridless/ai/distance_cache.hpp"

namespace sortie::gridless {
namespace {

Point free_place_near(const FreeSpace& space, Point goal, Length farthest) {
    constexpr Angle ways = 12;
    if (space.foothold(refined(goal))) return goal;
    for (Length step = farthest / 256 + 1; step < farthest; step += step / 2 + 1) {
        for (Angle way = 0; way < ways; ++way) {
            const Point beside = goal + Direction::at(full_turn / ways * way).times(step);
            if (space.foothold(refined(beside))) return beside;
        }
    }
    return goal;
}

}  // namespace

DistanceCache::DistanceCache(const Setup& setup, Allowance& allowance)
    : setup_(setup),
      allowance_(allowance),
      terrain_cost_(terrain_cost_in(setup, {{}, setup.arena}, Unit())) {}

const FreeSpace& DistanceCache::free_space_for(Length radius, Footing footing) {
    const auto known = spaces_.find({radius, footing});
    if (known != spaces_.end()) return known->second;
    FreeSpace space = free_space_in(setup_, radius, {{}, setup_.arena});
    for (const Feature& feature : setup_.terrain) {
        if (footing == Footing::firm && feature.kind == Terrain::slow &&
            (feature.tile == TileId::none || feature.cost > 1))
            space.add(feature.shape, 0);
    }
    return spaces_.emplace(std::tuple(radius, footing), std::move(space)).first->second;
}

std::optional<Walk> DistanceCache::way(const Circle& body, Point goal, Footing footing) {
    const FreeSpace& space = free_space_for(body.radius, footing);
    const auto start = space.foothold(refined(body.centre));
    if (!start) return std::nullopt;
    const auto [entry, is_new] = trees_.try_emplace({body.radius, footing, goal.x, goal.y});
    PathTree& tree = entry->second;
    if (is_new) tree.root = free_place_near(space, goal, setup_.arena.x + setup_.arena.y);

    std::optional<Route> route;
    if (space.is_clear(Segment::between(*start, refined(tree.root)))) {
        route = Route::round(tree.root, {}, body.centre);
    } else {
        if (!tree.ways) tree.ways.emplace(space, tree.root);
        route = tree.ways->find_route_to(body.centre, allowance_);
    }
    if (!route) return std::nullopt;
    const Route last = Route::round(tree.root, {}, goal);
    return Walk{{},
                rounded_up(route->length() + last.length()),
                rounded_up(terrain_cost_.cost(*route) + terrain_cost_.cost(last))};
}

Length DistanceCache::distance(const Circle& body, Point goal) {
    const Length straight = gridless::distance(body.centre, goal);
    if (setup_.terrain.empty()) return straight;
    const auto shortest = way(body, goal, Footing::any);
    if (!shortest) return straight + setup_.arena.x + setup_.arena.y;
    const auto dry =
        shortest->cost > shortest->length ? way(body, goal, Footing::firm) : std::nullopt;
    return dry ? std::min(dry->cost, shortest->cost) : shortest->cost;
}

}  // namespace sortie::gridless
