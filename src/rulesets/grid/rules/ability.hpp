#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/id.hpp"
#include "rulesets/grid/rules/board.hpp"

namespace sortie::grid {

using AbilityId = Id<struct AbilityTag>;

/// How an ability finds its target cell.
enum class AimKind : std::uint8_t { melee, projectile, artillery, beam, self };
constexpr auto keywords_of(AimKind) {
    return keyword_list("melee", "projectile", "artillery", "beam", "self");
}

enum class Verb : std::uint8_t {
    hit,
    push,
    pull,
    swap,
    toss,
    repair,
    shield,
    freeze,  // Those up to here need a piece to act on, or for a hit, fragile ground.
    dash,
    leap,
    summon,
    ignite,
    smoke,
    reshape,
};
constexpr auto keywords_of(Verb) {
    return keyword_list("hit", "push", "pull", "swap", "throw", "repair", "shield", "freeze",
                        "dash", "leap", "summon", "ignite", "smoke", "terrain");
}

/// The cells that an effect acts on. `area.hpp` has their order.
enum class Area : std::uint8_t {
    target,
    self,
    origin,
    line,
    beyond,
    sides,
    row,
    around,
    cross,
    pattern,
};
constexpr auto keywords_of(Area) {
    return keyword_list("target", "self", "origin", "line", "beyond", "sides", "row", "around",
                        "cross", "pattern");
}

enum class PushKind : std::uint8_t { none, forward, outward, back, inward };
constexpr auto keywords_of(PushKind) {
    return keyword_list("none", "forward", "outward", "back", "inward");
}

/// A cell as seen from the target cell, looking along the attack.
struct Offset {
    int ahead = 0;
    int right = 0;
};

struct Effect {
    Verb verb = Verb::hit;
    Area area = Area::target;
    int amount = 0;  ///< HP for a hit or a repair; cells for a throw.
    PushKind way = PushKind::forward;
    Terrain terrain = Terrain::ground;
    UnitId unit = {};      ///< What is summoned.
    bool neutral = false;  ///< Whether that joins no side.
    std::vector<Offset> pattern = {};
};

inline Effect hit_effect(int damage) { return {Verb::hit, Area::target, damage}; }
inline Effect push_effect(PushKind way) { return {Verb::push, Area::target, 0, way}; }

/// Farther than any board is wide.
constexpr int any_distance = 999;

struct Range {
    int nearest = 2;
    int farthest = any_distance;
};

/// A piece counts its uses in four bits for each of its limited abilities.
constexpr int max_uses = 15;
constexpr std::size_t max_limited_abilities = 4;

struct Ability : Labelled {
    AimKind kind = AimKind::melee;
    Range range;        ///< Artillery only.
    int uses = 0;       ///< For each piece in a battle; 0 for no limit.
    bool webs = false;  ///< Announcing it webs the piece on the target cell.
    /// Applied in this order. A pack's short form is one hit and one push.
    std::vector<Effect> effects{hit_effect(0), push_effect(PushKind::none)};

    bool does(Verb verb) const {
        return std::any_of(effects.begin(), effects.end(),
                           [verb](const Effect& effect) { return effect.verb == verb; });
    }
};

}  // namespace sortie::grid
