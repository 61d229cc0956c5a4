#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "base/id.hpp"
#include "base/keyword.hpp"
#include "mechanics/expression.hpp"
#include "mechanics/packed_counts.hpp"

// Rules as data. docs/mechanics.md says what each word means. An `Effect` is each ruleset's own.

namespace sortie {

using AbilityId = Id<struct AbilityTag>;
using TraitId = Id<struct TraitTag>;
using StatusId = Id<struct StatusTag>;
using CounterId = Id<struct CounterTag>;
/// Counted from 1.
enum class TileId : std::uint8_t { none };

/// What a trigger can wait for.
enum class On : std::uint8_t {
    damaged,
    hit,
    kill,
    death,
    spared,
    attack,
    attacked,
    repaired,
    stop,
    leave,
    turn_start,
    turn_end,
    gain,
    apply,
    expire,
    touch,
    struck,
    muster,
};
constexpr auto keywords_of(On) {
    return keyword_list("damaged", "hit", "kill", "death", "spared", "attack", "attacked",
                        "repaired", "stop", "leave", "turn-start", "turn-end", "gain", "apply",
                        "expire", "touch", "struck", "muster");
}

/// Whether the event can have another party.
constexpr bool has_other(On on) {
    return on <= On::repaired || on == On::gain || on == On::apply || on == On::struck;
}
constexpr bool is_of_the_turn(On on) {
    return on == On::turn_start || on == On::turn_end || on == On::muster;
}
constexpr bool is_of_a_move(On on) { return on == On::stop || on == On::leave || on == On::touch; }
constexpr bool is_of_a_status(On on) { return on >= On::gain && on <= On::expire; }

/// What a modifier can change.
enum class Stat : std::uint8_t {
    damage,
    damage_taken,
    armour,
    move,
    range,
    hp_ceiling,
    hp_floor,
    can_attack,
    pushable,
    flying,
    ap,
};
constexpr auto keywords_of(Stat) {
    return keyword_list("damage", "damage-taken", "armour", "move", "range", "max-hp", "min-hp",
                        "can-attack", "pushable", "flying", "ap");
}
constexpr bool is_length(Stat stat) { return stat == Stat::move || stat == Stat::range; }

enum class Whom : std::uint8_t { self, allies, foes, all };
constexpr auto keywords_of(Whom) { return keyword_list("self", "allies", "foes", "all"); }

/// The pieces that a rule is about, as seen from the piece that holds it.
struct Scope {
    Whom whom = Whom::self;
    std::optional<std::int64_t> within = {};  ///< In steps on a grid, and otherwise micrometres.
};

template <class Effect>
struct TriggerOf {
    On on = On::damaged;
    Scope of;
    bool is_instant = false;  ///< It runs in the middle of the action, and joins no queue.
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
    bool is_standard = false;  ///< It comes with the ruleset, and the pack has not replaced it.
};

constexpr int max_stacks = 255;
constexpr int max_status_turns = 255;

/// The stacks and the turns left of each status, for one piece.
using StatusCounts = PackedCounts<3>;

template <class Effect>
struct StatusOf : MechanicOf<Effect> {
    int most = 1;              ///< Stacks.
    int turns = 0;             ///< 0 if it stays until it is removed.
    bool is_guard = false;     ///< Each stack stops some damage entirely, once.
    std::optional<int> worth;  ///< For the enemies and the bots. The rules never read it.
    BitField stacks_field;
    BitField turns_field;
};

constexpr std::size_t max_counters = 32;
using Counts = std::array<std::int16_t, max_counters>;

/// A number that belongs to the battle as a whole.
struct Counter : Labelled {
    std::string art;
    int start = 0;
    int most = 9'999;
};

/// The rules of one battle alone.
template <class Effect>
struct EncounterRules {
    std::vector<Counter> counters;
    std::vector<TriggerOf<Effect>> triggers;
    Expression win;  ///< If there is one, it takes the place of the usual ways to win.
    Expression lose;
    std::string goal;  ///< Those two in words.

    bool has_conditions() const { return !win.empty() || !lose.empty(); }
};

/// Where a trigger or a modifier is written.
struct RuleSource {
    enum class Kind : std::uint8_t { trait, status, tile, encounter };

    constexpr RuleSource() = default;
    constexpr RuleSource(TraitId id) : RuleSource(Kind::trait, id.index()) {}
    constexpr RuleSource(StatusId id) : RuleSource(Kind::status, id.index()) {}
    constexpr RuleSource(TileId id) : RuleSource(Kind::tile, static_cast<std::size_t>(id)) {}
    constexpr RuleSource(Kind of, std::size_t number)
        : kind(of), index(static_cast<std::uint16_t>(number)) {}

    Kind kind = Kind::encounter;
    std::uint16_t index = 0;

    friend constexpr bool operator==(RuleSource, RuleSource) = default;
};
constexpr auto keywords_of(RuleSource::Kind) {
    return keyword_list("trait", "status", "tile", "encounter");
}

/// A few values of an enum, one bit each.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) insert(value);
    }

    constexpr void insert(Enum value) { bits_ |= bit(value); }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }

private:
    static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }

    unsigned bits_ = 0;
};

}  // namespace sortie
