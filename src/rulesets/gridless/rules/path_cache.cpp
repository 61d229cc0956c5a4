#include "rulesets/gridless/rules/path_cache.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {
namespace {

/// Brings the first that matches to the front. If none does, it makes room for one more.
template <class T, class Predicate>
bool recall(std::list<T>& kept, std::size_t most, Predicate matches) {
    const auto found = std::find_if(kept.begin(), kept.end(), matches);
    const bool is_known = found != kept.end();
    if (is_known) kept.splice(kept.begin(), kept, found);
    if (!is_known && kept.size() == most) kept.pop_back();
    return is_known;
}

}  // namespace

std::optional<Route> PathCache::route(const Setup& setup, const Circle& body,
                                      const std::vector<Circle>& others, Point to) {
    // One attempt searches from its last waypoint, among the pieces and then without them, and
    // from its start. With fewer, each would push out one that has paused, and it would never end.
    constexpr std::size_t most_trees = 3;
    if (allowance.is_spent()) return std::nullopt;
    std::vector<Circle> bodies = others;
    bodies.push_back(body);
    if (!recall(trees_, most_trees, [&](const Tree& tree) { return tree.bodies == bodies; })) {
        Tree& tree = trees_.emplace_front(
            std::move(bodies), free_space_among(setup, body.radius, others, {{}, setup.arena}));
        tree.ways.emplace(tree.space, body.centre);
    }
    return trees_.front().ways->find_route_to(to, allowance);
}

std::optional<Route> PathCache::route_within(const Setup& setup, const Circle& body,
                                             const std::vector<Circle>& others, Point to,
                                             Length limit, const Bounds& near) {
    // More than one attempt needs: a leg for each waypoint, and each end that `cut_short` tries.
    constexpr std::size_t most_trips = 64;
    if (allowance.is_spent()) return std::nullopt;
    std::vector<Circle> bodies = others;
    bodies.push_back(body);
    const auto is_same = [&](const Trip& trip) {
        return trip.to == to && trip.limit == limit && trip.bodies == bodies;
    };
    if (!recall(trips_, most_trips, is_same)) {
        auto tree = std::make_unique<Tree>(std::vector<Circle>(),
                                           free_space_among(setup, body.radius, others, near));
        tree->ways.emplace(tree->space, body.centre, refined(limit), to);
        trips_.push_front({std::move(bodies), to, limit, std::move(tree)});
    }
    Trip& trip = trips_.front();
    if (trip.search && trip.search->ways->search(allowance))
        trip.route = std::exchange(trip.search, nullptr)->ways->route_to(to);
    return trip.route;
}

}  // namespace sortie::gridless
