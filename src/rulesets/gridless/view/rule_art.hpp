#pragma once

#include "rulesets/gridless/format/summaries.hpp"
#include "view/battle/rule_art.hpp"

// The pictures of abilities and effects: their own, or else one for what they do.

namespace sortie::gridless {

using sortie::icon_of;

inline std::string_view icon_of(const Effect& effect) {
    constexpr auto by_verb =
        keyword_list("", "", "repair", "star", "", "star", "bolt", "arrive", "", "", "", "");
    static_assert(by_verb.size() == keywords<Verb>.size());
    return by_verb[static_cast<std::size_t>(effect.verb)];
}

inline std::string_view icon_of(const Content& content, const Ability& ability) {
    if (!ability.art.empty()) return ability.art;
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::apply) return icon_of(content[effect.status]);
        if (const auto icon = icon_of(effect); !icon.empty()) return icon;
    }
    if (ability.kind == Flight::lob) return "artillery";
    return ability.impact.push > 0 ? "push" : "projectile";
}

}  // namespace sortie::gridless
