#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mechanics/packed_counts.hpp"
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
    int size = 1;
    std::vector<TraitId> traits;

    bool is_immune(Affliction affliction) const {
        return std::find(immune.begin(), immune.end(), affliction) != immune.end();
    }
};

constexpr int max_stacks = 255;
constexpr int max_status_turns = 255;
constexpr std::size_t max_counters = 32;

/// The stacks and the turns left of each of a pack's own statuses, for one piece.
using StatusCounts = PackedCounts<5>;

struct StatusKind : Mechanic {
    int most = 1;              ///< Stacks.
    int turns = 0;             ///< 0 if it stays until it is removed.
    std::optional<int> worth;  ///< For the planner and the bots. The rules never read it.
    BitField stacks_field;
    BitField turns_field;
};

struct TileKind : Mechanic {
    std::string letter;
    Terrain terrain = Terrain::ground;
    Amount move_cost = 1;
    Amount fly_cost = 1;
};

/// What a pack's traits, statuses and tiles take part in, so that the rules skip the rest.
struct MechanicIndex {
    EnumSet<On> heard;
    EnumSet<On> overheard;  ///< When it happens to a piece other than the holder.
    EnumSet<Stat> modified;
    EnumSet<Stat> by_aura;
    bool has_move_costs = false;
    bool is_used = false;  ///< Whether the pack has anything at all from docs/mechanics.md.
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

    // Call `index_mechanics` after changing these, the abilities or the units.
    std::vector<Mechanic> traits = {};
    std::vector<StatusKind> statuses = {};
    std::vector<TileKind> tiles = {};
    std::vector<Counter> counters = {};
    MechanicIndex index = {};

    /// Not for a built-in one.
    const StatusKind& operator[](Status status) const {
        return statuses[static_cast<std::size_t>(status) - built_in_statuses.size()];
    }
    const TileKind& operator[](TileId tile) const {
        return tiles[static_cast<std::size_t>(tile) - 1];
    }
    const Mechanic& operator[](TraitId trait) const { return traits[trait.index()]; }

    std::size_t status_count() const { return built_in_statuses.size() + statuses.size(); }
    std::string_view id_of(Status status) const {
        return is_built_in(status) ? keyword(status) : std::string_view((*this)[status].id);
    }

    /// Calls `visit(status)` for the built-in ones, and then the pack's.
    template <class Visitor>
    void for_each_status(Visitor visit) const {
        for (std::size_t i = 0; i < status_count(); ++i) visit(static_cast<Status>(i));
    }
    template <class Visitor>
    void for_each_mechanic(Visitor visit) const {
        for (const Mechanic& trait : traits) visit(trait);
        for (const Mechanic& status : statuses) visit(status);
        for (const Mechanic& tile : tiles) visit(tile);
    }
    /// Of abilities and of triggers.
    template <class Visitor>
    void for_each_effect(Visitor visit) const {
        for (const Ability& ability : abilities)
            std::for_each(ability.effects.begin(), ability.effects.end(), visit);
        for_each_mechanic([&](const Mechanic& mechanic) {
            for (const Trigger& trigger : mechanic.triggers)
                std::for_each(trigger.effects.begin(), trigger.effects.end(), visit);
        });
    }
};

/// Fills in the `index`, and gives each status its bits. Returns how many of the statuses fit.
std::size_t index_mechanics(Content& content);

}  // namespace sortie::grid
