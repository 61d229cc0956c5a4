#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/id.hpp"
#include "base/keyword.hpp"
#include "mechanics/expression.hpp"

// A pack's own rules as data. docs/mechanics.md says what each word means.

namespace sortie {

using TraitId = Id<struct TraitTag>;
using CounterId = Id<struct CounterTag>;

/// What a trigger can wait for.
enum class On : std::uint8_t {
    damaged,
    hit,
    kill,
    death,
    spared,
    attack,
    stop,
    leave,
    turn_start,
    turn_end,
    gain,
    expire,
};
constexpr auto keywords_of(On) {
    return keyword_list("damaged", "hit", "kill", "death", "spared", "attack", "stop", "leave",
                        "turn-start", "turn-end", "gain", "expire");
}

/// Whether the event can have another party.
constexpr bool has_other(On on) { return on <= On::attack || on == On::gain; }
constexpr bool is_of_the_turn(On on) { return on == On::turn_start || on == On::turn_end; }

/// What a modifier can change.
enum class Stat : std::uint8_t {
    damage,
    damage_taken,
    move,
    range,
    hp_ceiling,
    hp_floor,
    can_attack,
    pushable,
};
constexpr auto keywords_of(Stat) {
    return keyword_list("damage", "damage-taken", "move", "range", "max-hp", "min-hp", "can-attack",
                        "pushable");
}

enum class Whom : std::uint8_t { self, allies, foes, all };
constexpr auto keywords_of(Whom) { return keyword_list("self", "allies", "foes", "all"); }

/// The pieces that a rule is about, as seen from the piece that holds it.
struct Scope {
    Whom whom = Whom::self;
    std::optional<int> within = {};
};

template <class Effect>
struct TriggerOf {
    On on = On::damaged;
    Scope of;
    Expression condition;
    std::vector<Effect> effects;
};

struct Modifier {
    Stat stat = Stat::damage;
    Scope to;
    Expression condition;
    Amount add = 0;
    Amount times = 1;

    template <class Predicate>
    bool any_expression(Predicate matches) const {
        return matches(condition) || matches(add.formula) || matches(times.formula);
    }
};

/// What a trait, a status and a tile all have.
template <class Effect>
struct MechanicOf : Labelled {
    std::string art;
    std::vector<TriggerOf<Effect>> triggers;
    std::vector<Modifier> modifiers;
};

/// A number that belongs to the battle as a whole.
struct Counter : Labelled {
    int start = 0;
    int most = 9'999;
};

/// A few values of an enum, one bit each.
template <class Enum>
class EnumSet {
public:
    void insert(Enum value) { bits_ |= bit(value); }
    bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }
    bool empty() const { return bits_ == 0; }

private:
    static unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }

    unsigned bits_ = 0;
};

}  // namespace sortie
