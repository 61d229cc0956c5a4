#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "mechanics/piece_counts.hpp"
#include "rulesets/grid/rules/board.hpp"

namespace sortie::grid {

/// How an ability finds its target cell.
enum class AimKind : std::uint8_t { melee, projectile, artillery, beam, self, ranged };
constexpr auto keywords_of(AimKind) {
    return keyword_list("melee", "projectile", "artillery", "beam", "self", "ranged");
}

enum class Cause : std::uint8_t { attack, bump, explosion, block, fire, hazard, stranded, trigger };
constexpr auto keywords_of(Cause) {
    return keyword_list("attack", "bump", "explosion", "block", "fire", "hazard", "stranded",
                        "trigger");
}

enum class Verb : std::uint8_t {
    hit,
    push,
    pull,
    swap,
    toss,
    repair,
    shield,
    freeze,
    dash,
    leap,
    summon,
    ignite,
    smoke,
    reshape,
    apply,
    remove,
    become,
    refresh,
    turn,
    teleport,
    tile,
    add,
    set,
    say,
};
constexpr auto keywords_of(Verb) {
    return keyword_list("hit", "push", "pull", "swap", "throw", "repair", "shield", "freeze",
                        "dash", "leap", "summon", "ignite", "smoke", "terrain", "apply", "remove",
                        "become", "refresh", "turn", "teleport", "tile", "add", "set", "say");
}

/// What a verb acts on.
enum class Operand : std::uint8_t { piece, cell, user, battle };

/// What a verb may do. A search takes its bounds from this.
struct VerbFacts {
    Operand operand = Operand::piece;  ///< A hit also strikes the ground.
    bool moves_pieces = false;
    bool adds_hp = false;
    bool changes_footing = false;
    bool adds_actions = false;
    bool starts_at_user = false;  ///< Whether it goes by where its user stands.
};
constexpr VerbFacts work_out_facts(Verb verb) {
    switch (verb) {
        case Verb::push:
        case Verb::teleport: return {.moves_pieces = true};
        case Verb::pull:
        case Verb::swap:
        case Verb::toss: return {.moves_pieces = true, .starts_at_user = true};
        case Verb::dash:
        case Verb::leap:
            return {.operand = Operand::user, .moves_pieces = true, .starts_at_user = true};
        case Verb::repair: return {.adds_hp = true};
        case Verb::become: return {.moves_pieces = true, .adds_hp = true, .adds_actions = true};
        case Verb::refresh: return {.adds_actions = true};
        case Verb::summon: return {.operand = Operand::cell, .moves_pieces = true};
        case Verb::ignite:
        case Verb::smoke: return {.operand = Operand::cell};
        case Verb::reshape:
        case Verb::tile: return {.operand = Operand::cell, .changes_footing = true};
        case Verb::add:
        case Verb::set:
        case Verb::say: return {.operand = Operand::battle};
        case Verb::hit:
        case Verb::shield:
        case Verb::freeze:
        case Verb::apply:
        case Verb::remove:
        case Verb::turn: break;
    }
    return {};
}
inline constexpr auto verb_facts = [] {
    std::array<VerbFacts, keywords<Verb>.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = work_out_facts(static_cast<Verb>(i));
    return all;
}();
constexpr const VerbFacts& facts_of(Verb verb) {
    return verb_facts[static_cast<std::size_t>(verb)];
}
constexpr Operand operand_of(Verb verb) { return facts_of(verb).operand; }
constexpr bool moves_pieces(Verb verb) { return facts_of(verb).moves_pieces; }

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
    other,
    chain,
    all,
    cells,
};
constexpr auto keywords_of(Area) {
    return keyword_list("target", "self", "origin", "line", "beyond", "sides", "row", "around",
                        "cross", "pattern", "other", "chain", "all", "cells");
}

enum class PushKind : std::uint8_t {
    none,
    forward,
    outward,
    back,
    inward,
    left,
    right,
    onward,
    north,
    east,
    south,
    west
};
constexpr auto keywords_of(PushKind) {
    return keyword_list("none", "forward", "outward", "back", "inward", "left", "right", "onward",
                        "north", "east", "south", "west");
}

/// What a `refresh` gives back.
enum class Refresh : std::uint8_t { both, move, attack };
constexpr auto keywords_of(Refresh) { return keyword_list("both", "move", "attack"); }

/// A cell as seen from the target cell, looking along the attack.
struct Offset {
    int ahead = 0;
    int right = 0;
};

struct Effect {
    Verb verb = Verb::hit;
    Area area = Area::target;
    Amount amount = 0;  ///< HP, cells, stacks or a counter's number, as the verb has it.
    PushKind way = PushKind::forward;
    Terrain terrain = Terrain::ground;
    UnitId unit = {};      ///< What is summoned, or what a piece becomes.
    bool neutral = false;  ///< Whether that joins no side.
    std::vector<Offset> pattern = {};
    CellSet cells = {};
    Expression condition = {};
    bool bumps = true;
    StatusId status = {};
    TileId tile = TileId::none;
    CounterId counter = {};
    Refresh refresh = Refresh::both;
    std::string text = {};
    std::optional<Cause> cause = {};  ///< Of a hit that is no blow.

    std::optional<RuleSource> rule_brought() const {
        if (verb == Verb::apply) return status;
        return verb == Verb::tile ? std::optional<RuleSource>(tile) : std::nullopt;
    }
    bool has_expression() const { return !condition.empty() || !amount.formula.empty(); }
};

using Trigger = TriggerOf<Effect>;
using Mechanic = MechanicOf<Effect>;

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
    Range range;        ///< Artillery and ranged only.
    int uses = 0;       ///< For each piece in a battle; 0 for no limit.
    bool webs = false;  ///< Announcing it webs the piece on the target cell.
    /// Applied in this order. A pack's short form is one hit and one push.
    std::vector<Effect> effects{hit_effect(0), push_effect(PushKind::none)};
    std::string art;
    int cooldown = 0;
    std::vector<Offset> offsets;  ///< Ranged only. If there are any, they replace its range.
    bool needs_sight = false;     ///< Ranged only.
    Expression condition;         ///< Whether it can be used at all.
    Expression target;            ///< Whether it can be aimed at a cell.

    bool has_distance() const { return kind == AimKind::artillery || kind == AimKind::ranged; }
    bool is_restricted() const { return needs_sight || !condition.empty() || !target.empty(); }
    bool does(Verb verb) const {
        return std::any_of(effects.begin(), effects.end(),
                           [verb](const Effect& effect) { return effect.verb == verb; });
    }
};

}  // namespace sortie::grid
