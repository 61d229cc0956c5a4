#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/id.hpp"
#include "core/keyword.hpp"

namespace sortie::grid {

using AbilityId = Id<struct AbilityTag>;

/// How an ability finds its target cell.
enum class AimKind : std::uint8_t { melee, projectile, artillery };
constexpr auto keywords_of(AimKind) { return keyword_list("melee", "projectile", "artillery"); }

enum class PushKind : std::uint8_t { none, forward, outward };
constexpr auto keywords_of(PushKind) { return keyword_list("none", "forward", "outward"); }

struct HitEffect {
    int damage = 0;
};
struct PushEffect {
    PushKind kind = PushKind::none;
};
using Effect = std::variant<HitEffect, PushEffect>;

/// Farther than any board is wide.
constexpr int any_distance = 999;

struct Range {
    int nearest = 2;
    int farthest = any_distance;
};

struct Ability : Labelled {
    AimKind kind = AimKind::melee;
    Range range;  ///< Artillery only.
    /// Applied to the target cell in this order.
    std::vector<Effect> effects{HitEffect{}, PushEffect{}};
};

/// The first effect of a kind, which every ability in a pack's short form has.
template <class Kind, class MaybeConstAbility>
auto& effect_of(MaybeConstAbility& ability) {
    auto effect = ability.effects.begin();
    while (effect + 1 != ability.effects.end() && !std::holds_alternative<Kind>(*effect)) ++effect;
    return std::get<Kind>(*effect);
}

struct Unit : Labelled {
    std::string art;
    int hp = 1;
    int move = 0;
    bool flying = false;
    bool pushable = true;
    bool cargo = false;
    int explode = 0;
    std::vector<AbilityId> abilities;
};

/// What the enemy planner values. The rules carry these and never read them.
struct PlannerWeights {
    int squad_damage = 10;
    int cargo_damage = 12;
    int kill = 20;
    int chasm = 10;
    int ally_damage = 12;
    int ally_kill = 20;
    int line_of_fire = 200;
    int approach = 1;
};

struct Content {
    std::vector<Ability> abilities;
    std::vector<Unit> units;
    PlannerWeights ai;
    bool fair_turns = false;  ///< Like the weights, this is for the opponent alone.
};

}  // namespace sortie::grid
