#include "rulesets/grid/view/rule_art.hpp"

namespace sortie::grid {
namespace {

/// Empty for a hit and a push, which say too little.
std::string_view icon_of(const Effect& effect) {
    constexpr auto by_verb = keyword_list(
        "", "", "pull", "swap", "throw", "repair", "shield", "frozen", "dash", "throw", "arrive",
        "fire", "smoke", "", "star", "", "star", "bolt", "swap", "swap", "collapse", "", "", "");
    static_assert(by_verb.size() == keywords<Verb>.size());
    if (effect.verb == Verb::reshape)
        return effect.terrain == Terrain::water ? "flood" : "collapse";
    return by_verb[static_cast<std::size_t>(effect.verb)];
}

std::string_view icon_of(const Modifier& modifier) {
    if (modifier.to.whom == Whom::allies) return "banner";
    const bool raises = modifier.add.fixed > 0 || modifier.times.fixed > 1;
    if (modifier.stat == Stat::damage_taken) return raises ? "broken-shield" : "armour";
    if (modifier.stat == Stat::move) return raises ? "dash" : "anchor";
    constexpr auto by_stat =
        keyword_list("sword", "", "", "crosshair", "heart", "heart", "stun", "anchor");
    static_assert(by_stat.size() == keywords<Stat>.size());
    return by_stat[static_cast<std::size_t>(modifier.stat)];
}

}  // namespace

std::string_view icon_of(const Content& content, const Ability& ability) {
    if (!ability.art.empty()) return ability.art;
    if (ability.webs) return "webbed";
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::apply) return icon_of(content, effect.status);
        if (const auto icon = icon_of(effect); !icon.empty()) return icon;
    }
    return ability.kind == AimKind::ranged ? "crosshair" : keyword(ability.kind);
}

std::string_view icon_of(const Mechanic& mechanic) {
    if (!mechanic.art.empty()) return mechanic.art;
    if (!mechanic.modifiers.empty()) return icon_of(mechanic.modifiers.front());
    for (const Trigger& trigger : mechanic.triggers) {
        for (const Effect& effect : trigger.effects) {
            if (effect.verb == Verb::hit && is_of_the_turn(trigger.on)) return "poison";
            if (effect.verb == Verb::hit) return trigger.on == On::damaged ? "thorns" : "blast";
            if (effect.verb == Verb::push) return "push";
            if (const auto icon = icon_of(effect); !icon.empty()) return icon;
        }
    }
    return "star";
}

std::string_view icon_of(const Content& content, Status status) {
    return is_built_in(status) ? keyword(status) : icon_of(content[status]);
}

ui::Colour colour_of(const Content& content, Status status) {
    using namespace ui::palette;
    if (status == Status::fire) return flame;
    if (is_built_in(status)) return status == Status::webbed ? white : ice;
    const std::string_view icon = icon_of(content, status);
    if (icon == "poison" || icon == "heart" || icon == "repair") return good;
    return icon == "armour" || icon == "shield" || icon == "anchor" ? ice : amber;
}

std::string picture_of(const TileKind& tile) {
    return "tiles/mark-" + (tile.art.empty() ? "plate" : tile.art);
}

}  // namespace sortie::grid
