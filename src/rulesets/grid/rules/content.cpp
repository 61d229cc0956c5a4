#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

namespace {

bool uses_mechanics(const Content& content) {
    bool does = !content.traits.empty() || !content.statuses.empty() || !content.tiles.empty() ||
                !content.counters.empty();
    for (const Unit& unit : content.units) does = does || unit.size > 1;
    for (const Ability& ability : content.abilities)
        does = does || ability.kind == AimKind::ranged || ability.cooldown > 0 ||
               ability.is_restricted();
    content.for_each_effect([&](const Effect& effect) {
        does = does || effect.verb > Verb::reshape || effect.area > Area::pattern ||
               effect.has_expression();
    });
    return does;
}

}  // namespace

std::size_t index_mechanics(Content& content) {
    MechanicIndex& index = content.index = {};
    index.is_used = uses_mechanics(content);
    content.for_each_mechanic([&](const Mechanic& mechanic) {
        for (const Trigger& trigger : mechanic.triggers) {
            index.heard.insert(trigger.on);
            if (trigger.of.whom != Whom::self) index.overheard.insert(trigger.on);
        }
        for (const Modifier& modifier : mechanic.modifiers) {
            index.modified.insert(modifier.stat);
            if (modifier.to.whom != Whom::self) index.by_aura.insert(modifier.stat);
        }
    });
    for (const TileKind& tile : content.tiles) {
        for (const Amount* cost : {&tile.move_cost, &tile.fly_cost})
            index.has_move_costs =
                index.has_move_costs || cost->fixed != 1 || !cost->formula.empty();
    }
    BitField last;
    std::size_t fitted = 0;
    for (StatusKind& status : content.statuses) {
        const BitField stacks = last.next(status.most);
        last = stacks.next(status.turns);
        if (last.end() > StatusCounts::bits) break;
        status.stacks_field = stacks;
        status.turns_field = last;
        ++fitted;
    }
    return fitted;
}

}  // namespace sortie::grid
