#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/grid/rules/ability.hpp"

namespace sortie::grid {

struct Unit : Labelled {
    std::string art;
    int hp = 1;
    int move = 0;
    bool flying = false;
    bool pushable = true;
    bool cargo = false;
    int explode = 0;
    int armour = 0;
    std::vector<RuleSource> immune;  ///< Statuses and tiles.
    std::optional<UnitId> ward;  ///< While a piece of this unit lives, it gets a shield each turn.
    std::vector<AbilityId> abilities;
    int size = 1;
    std::vector<TraitId> traits;

    bool is_armed() const { return !abilities.empty(); }
    /// The number of a standard trait's key, or else 1 if it has the trait.
    int amount_of(TraitId trait) const {
        if (trait == standard::armour && armour > 0) return armour;
        if (trait == standard::explode && explode > 0) return explode;
        if (trait == standard::ward && ward) return 1;
        return std::find(traits.begin(), traits.end(), trait) != traits.end() ? 1 : 0;
    }
};

using StatusKind = StatusOf<Effect>;

/// The stacks of `webbed`, which are enough for the number of any announced attack.
constexpr int max_web = 127;

struct TileKind : Mechanic {
    std::string letter;
    Terrain terrain = Terrain::ground;
    Amount move_cost = 1;
    Amount fly_cost = 1;

    bool has_costs() const { return move_cost.fixed != 1 || fly_cost.fixed != 1; }
};

using GridRulebook = Rulebook<Effect, TileKind>;

/// What `standard.toml` says. `format/` reads it, once.
const GridRulebook& standard_rulebook();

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

struct Content : GridRulebook {
    Content() : GridRulebook(standard_rulebook()) {}

    std::vector<Ability> abilities;
    std::vector<Unit> units;
    Options rules;
    PlannerWeights ai;
    // Like the weights, these are for the opponent alone.
    bool fair_turns = false;
    bool fair_opening = false;

    Slots costly_tiles = 0;  ///< `index_mechanics` sets it.
};

// Whether it uses anything from docs/mechanics.md.
bool is_beyond_standard(const Ability& ability);
bool is_beyond_standard(const Effect& effect);

/// As `index_rulebook`. Call it after changing the abilities or the units too.
std::size_t index_mechanics(Content& content);

}  // namespace sortie::grid
