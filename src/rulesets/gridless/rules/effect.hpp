#pragma once

#include "mechanics/piece_counts.hpp"
#include "rulesets/gridless/geometry/geometry.hpp"

namespace sortie::gridless {

enum class Verb : std::uint8_t {
    hit,
    push,
    repair,
    apply,
    remove,
    become,
    refresh,
    summon,
    reshape,
    add,
    set,
    say,
};
constexpr auto keywords_of(Verb) {
    return keyword_list("hit", "push", "repair", "apply", "remove", "become", "refresh", "summon",
                        "terrain", "add", "set", "say");
}
constexpr bool acts_on_pieces(Verb verb) { return verb <= Verb::refresh; }
constexpr bool has_area(Verb verb) { return verb <= Verb::summon; }
constexpr bool moves_pieces(Verb verb) {
    return verb == Verb::push || verb == Verb::become || verb == Verb::summon;
}

enum class Area : std::uint8_t { target, self, other, sides, around, chain, all };
constexpr auto keywords_of(Area) {
    return keyword_list("target", "self", "other", "sides", "around", "chain", "all");
}

enum class Way : std::uint8_t { forward, back, outward, inward, onward };
constexpr auto keywords_of(Way) {
    return keyword_list("forward", "back", "outward", "inward", "onward");
}

/// What a `terrain` effect can leave.
enum class Cleared : std::uint8_t { ground };
constexpr auto keywords_of(Cleared) { return keyword_list("ground"); }

struct Effect {
    Verb verb = Verb::hit;
    Area area = Area::target;
    Amount amount = 0;      ///< HP, metres, stacks, AP or a counter's number, as the verb has it.
    Length radius = metre;  ///< Of `around`, and of each step of a `chain`.
    Way way = Way::forward;
    bool bumps = true;
    UnitId unit = {};      ///< What is summoned, or what a piece becomes.
    bool neutral = false;  ///< Whether that joins no side.
    Expression condition = {};
    StatusId status = {};
    CounterId counter = {};
    Cleared terrain = Cleared::ground;
    std::string text = {};

    std::optional<RuleSource> rule_brought() const {
        return verb == Verb::apply ? std::optional<RuleSource>(status) : std::nullopt;
    }
    bool has_expression() const { return !condition.empty() || !amount.formula.empty(); }
};

using Trigger = TriggerOf<Effect>;
using Mechanic = MechanicOf<Effect>;
using StatusKind = StatusOf<Effect>;

/// A kind of ground that a shape of the terrain can be.
struct TileKind : Mechanic {
    std::string letter;
    int move_cost = 1;
};

}  // namespace sortie::gridless
