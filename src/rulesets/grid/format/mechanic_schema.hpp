#pragma once

#include "rulesets/grid/format/pack_names.hpp"
#include "rulesets/grid/rules/event.hpp"

namespace sortie::grid {

// What the `art` of a rule may name. A test holds these to `assets/art`.
inline constexpr auto built_in_icons =
    keyword_list("anchor", "armour", "arrive", "banner", "blast", "bolt", "broken-shield",
                 "crosshair", "dash", "eye", "fire", "flag", "frozen", "heart", "hourglass", "move",
                 "poison", "pull", "push", "repair", "shield", "silence", "skull", "smoke",
                 "speech", "star", "stun", "swap", "sword", "thorns", "throw", "webbed");
inline constexpr auto built_in_tiles =
    keyword_list("conveyor-east", "conveyor-north", "conveyor-south", "conveyor-west", "cover",
                 "cracks", "ice", "mine", "mud", "plate", "portal", "rubble", "spikes", "spring");

Codec<std::string> icon_name();

// Each is left out when it is empty.
Codec<std::vector<Mechanic>> trait_catalogue(const PackNames& names);
Codec<std::vector<StatusKind>> status_catalogue(const PackNames& names);
Codec<std::vector<TileKind>> tile_catalogue(const PackNames& names);
Codec<std::vector<Counter>> counter_catalogue();
Codec<std::vector<Trigger>> trigger_list(const PackNames& names, RuleSource::Kind holder);

}  // namespace sortie::grid
