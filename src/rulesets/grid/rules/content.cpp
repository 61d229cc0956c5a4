#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

std::size_t index_mechanics(Content& content) {
    content.statuses[standard::webbed.index()].most = max_web;
    const std::size_t fitted = index_rulebook(content);
    bool& is_used = content.index.is_used;
    for (const Unit& unit : content.units) is_used = is_used || unit.size > 1;
    for (const Ability& ability : content.abilities)
        is_used = is_used || ability.kind == AimKind::ranged || ability.cooldown > 0 ||
                  ability.is_restricted();
    for_each_effect(content, [&](const Effect& effect) {
        is_used = is_used || effect.verb > Verb::reshape || effect.area > Area::pattern ||
                  effect.has_expression();
    });
    const auto is_dear = [](const Amount& cost) { return cost.fixed != 1; };
    content.has_move_costs = std::any_of(
        content.tiles.begin(), content.tiles.end(),
        [&](const TileKind& tile) { return is_dear(tile.move_cost) || is_dear(tile.fly_cost); });
    return fitted;
}

}  // namespace sortie::grid
