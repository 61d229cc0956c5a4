#include "rulesets/gridless/rules/path_cache.hpp"

#include <algorithm>

#include "rulesets/gridless/rules/movement.hpp"

namespace sortie::gridless {

std::optional<Route> PathCache::route(const Setup& setup, const Circle& body,
                                      const std::vector<Circle>& others, Point to) {
    // One attempt searches from one place: among the pieces, and then without them.
    constexpr std::size_t most_trees = 2;
    if (allowance.is_spent()) return std::nullopt;
    std::vector<Circle> bodies = others;
    bodies.push_back(body);
    const auto known = std::find_if(trees_.begin(), trees_.end(),
                                    [&](const Tree& tree) { return tree.bodies == bodies; });
    if (known != trees_.end()) {
        trees_.splice(trees_.begin(), trees_, known);
    } else {
        if (trees_.size() == most_trees) trees_.pop_back();
        Tree& tree = trees_.emplace_front(std::move(bodies),
                                          free_space_in(setup, body.radius, {{}, setup.arena}));
        for (const Circle& other : others) tree.space.add({other, {}}, body.radius);
        tree.ways.emplace(tree.space, body.centre);
    }
    return trees_.front().ways->find_route_to(to, allowance);
}

}  // namespace sortie::gridless
