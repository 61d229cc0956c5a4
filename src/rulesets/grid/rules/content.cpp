#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

bool is_beyond_standard(const Ability& ability) {
    return ability.kind == AimKind::ranged || ability.cooldown > 0 || ability.is_restricted();
}

bool is_beyond_standard(const Effect& effect) {
    return effect.verb > Verb::reshape || effect.area > Area::pattern || effect.has_expression();
}

std::size_t index_mechanics(Content& content) {
    content.statuses[standard::webbed.index()].most = max_web;
    const std::size_t fitted = index_rulebook(content);
    bool& is_used = content.index.is_used;
    for (const Unit& unit : content.units) is_used = is_used || unit.size > 1;
    for (const Ability& each : content.abilities) is_used = is_used || is_beyond_standard(each);
    for_each_effect(content,
                    [&](const Effect& each) { is_used = is_used || is_beyond_standard(each); });
    content.costly_tiles = 0;
    for (std::size_t i = 0; i < content.tiles.size(); ++i) {
        if (content.tiles[i].has_costs())
            content.costly_tiles |= slot_of(static_cast<TileId>(i + 1));
    }
    return fitted;
}

}  // namespace sortie::grid
