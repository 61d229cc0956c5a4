#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/grid/rules/ability.hpp"

namespace sortie::grid {

/// What can stop a piece or wear it down, and what a unit can be immune to.
enum class Affliction : std::uint8_t { fire, frozen, webbed, smoke, water };
constexpr auto keywords_of(Affliction) {
    return keyword_list("fire", "frozen", "webbed", "smoke", "water");
}

struct Unit : Labelled {
    std::string art;
    int hp = 1;
    int move = 0;
    bool flying = false;
    bool pushable = true;
    bool cargo = false;
    int explode = 0;
    int armour = 0;
    std::vector<Affliction> immune;
    std::optional<UnitId> ward;  ///< While a piece of this unit lives, it gets a shield each turn.
    std::vector<AbilityId> abilities;

    bool is_immune(Affliction affliction) const {
        return std::find(immune.begin(), immune.end(), affliction) != immune.end();
    }
};

struct Options {
    int bump_damage = 1;
    bool edge_bumps = true;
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
    int status = 6;
    int summon = 16;
    int peril = 15;
    int mission = 5;
};

struct Content {
    std::vector<Ability> abilities;
    std::vector<Unit> units;
    Options rules;
    PlannerWeights ai;
    // Like the weights, these are for the opponent alone.
    bool fair_turns = false;
    bool fair_opening = false;
};

}  // namespace sortie::grid
