#pragma once

#include <optional>

#include "mechanics/piece_counts.hpp"

// The templates of this folder learn about a ruleset from its `Space`. That names its `Scenario`,
// `State`, `Piece`, `Effect`, `Sink`, `Place`, `Heading` and `Cause`, and has these:
//
// - `length_unit`: what a modifier's 1 adds to a length.
// - `may_hold(scenario, state, piece, slots)`: false only if the piece holds none of those.
// - `for_each_held(scenario, state, piece, slots, visit)`: in the order that triggers take.
// - `is_within(scenario, one, other, length)`, and `answer` for the ruleset's own facts.
// - `look_at(sink, piece)` and `look_at_ground(sink, state, slots)`, which tell a search that where
//   this piece stands, or who stands on that ground, has mattered.
// - `look_for(sink, slots)`, which tells it that it has mattered who holds one of those rules.
// - `inspect(sink, piece)`, which tells it that how this piece is doing has mattered, though
//   perhaps not where it stands.

namespace sortie {

/// What an expression's own words stand for, where it is evaluated.
template <class Piece, class Place>
struct BindingsOf {
    const Piece* self = nullptr;
    const Piece* other = nullptr;
    const Piece* it = nullptr;
    int stacks = 0;
    int amount = 0;
    int dealt = 0;
    std::optional<Place> place = {};  ///< That `empty` is about.
};

template <class Piece>
bool are_foes(const Piece& one, const Piece& other) {
    constexpr auto neutral = decltype(Piece::side)::neutral;
    return one.side != other.side && one.side != neutral && other.side != neutral;
}

/// Reads a state for the rules that are data.
template <class Space>
class EvaluatorOf {
public:
    using Scenario = typename Space::Scenario;
    using State = typename Space::State;
    using Piece = typename Space::Piece;
    using Sink = typename Space::Sink;
    using Bindings = BindingsOf<Piece, typename Space::Place>;

    /// A number after its modifiers.
    struct Modified {
        std::int64_t value = 0;
        std::optional<RuleSource> stopper = {};  ///< The first that multiplied it by 0.
    };

    EvaluatorOf(const Scenario& scenario, const State& state, Sink sink = {})
        : scenario_(scenario), state_(state), sink_(sink) {}

    const State& state() const { return state_; }

    /// Nothing if it names a piece that is not there.
    std::optional<int> value(const Amount& amount, const Bindings& bindings) const {
        return amount.formula.empty() ? amount.fixed : value(amount.formula, bindings);
    }
    /// An empty condition holds.
    bool holds(const Expression& condition, const Bindings& bindings = {}) const {
        return condition.empty() || value(condition, bindings).value_or(0) != 0;
    }

    /// `base` after every modifier of that stat which applies to the piece.
    Modified with_modifiers(Stat stat, std::int64_t base, const Piece& piece,
                            const Piece* other = nullptr) const {
        const MechanicIndex& index = scenario_.content.index;
        const Slots slots = index.modified[stat];
        if (slots == 0 ||
            (index.by_aura[stat] == 0 && !Space::may_hold(scenario_, state_, piece, slots)))
            return {base};
        return consult(stat, base, piece, other);
    }
    int modified(Stat stat, int base, const Piece& piece, const Piece* other = nullptr) const {
        return static_cast<int>(with_modifiers(stat, base, piece, other).value);
    }
    int most_hp(const Piece& piece) const {
        return std::clamp(modified(Stat::hp_ceiling, scenario_.unit(piece.unit).hp, piece), 1,
                          INT16_MAX);
    }

    bool is_in_scope(const Scope& scope, const Piece& holder, const Piece& piece) const;

private:
    /// The battle as `evaluate` takes it.
    struct World {
        const EvaluatorOf& evaluator;
        const Bindings& bindings;

        const auto& pieces() const {
            Space::look_for(evaluator.sink_, roster_slot);
            return evaluator.state_.pieces;
        }
        int answer(Question query, const Piece* one, const Piece* other) const {
            // Whatever led to a piece has said what unit it is, but not how it is doing.
            if (query.is(Fact::hp) || query.is(Fact::status) || query.is(Fact::aiming))
                Space::inspect(evaluator.sink_, *one);
            return evaluator.answer(query, one, other, bindings);
        }
    };

    std::optional<int> value(const Expression& expression, const Bindings& bindings) const;
    int answer(Question query, const Piece* one, const Piece* other, const Bindings& with) const;
    bool is_so(Question query, const Piece& one, const Piece* other) const;
    Modified consult(Stat stat, std::int64_t base, const Piece& piece, const Piece* other) const;

    const Scenario& scenario_;
    const State& state_;
    Sink sink_;
};

template <class Space>
std::optional<int> EvaluatorOf<Space>::value(const Expression& expression,
                                             const Bindings& bindings) const {
    return evaluate(expression, World{*this, bindings},
                    Subjects<Piece>{bindings.self, bindings.other, bindings.it});
}

template <class Space>
int EvaluatorOf<Space>::answer(Question query, const Piece* one, const Piece* other,
                               const Bindings& with) const {
    if (query.kind >= static_cast<std::uint8_t>(Fact::own))
        return Space::answer(scenario_, state_, sink_, query, {one, other}, with.place);
    switch (static_cast<Fact>(query.kind)) {
        case Fact::turn: return state_.turn_in_view();
        case Fact::stacks: return with.stacks;
        case Fact::amount: return with.amount;
        case Fact::dealt: return with.dealt;
        case Fact::counter:
            Space::look_for(sink_, counters_slot);
            return state_.counters[query.index];
        case Fact::identity: return static_cast<int>(one->id.index()) + 1;
        case Fact::hp: return one->hp;
        case Fact::unit_hp: return scenario_.unit(one->unit).hp;
        case Fact::status: return stacks_of(scenario_.content, *one, StatusId(query.index));
        case Fact::trait: return scenario_.unit(one->unit).amount_of(TraitId(query.index));
        default: return is_so(query, *one, other) ? 1 : 0;
    }
}

template <class Space>
bool EvaluatorOf<Space>::is_so(Question query, const Piece& one, const Piece* other) const {
    const auto& unit = scenario_.unit(one.unit);
    switch (static_cast<Fact>(query.kind)) {
        case Fact::side: return static_cast<std::size_t>(one.side) == query.index;
        case Fact::aiming: return one.has_intent();
        case Fact::unit: return one.unit.index() == query.index;
        case Fact::immune_to_status: return is_immune(unit, StatusId(query.index));
        case Fact::immune_to_tile: return is_immune(unit, static_cast<TileId>(query.index));
        case Fact::allies: return one.side == other->side && one.id != other->id;
        default: return sortie::are_foes(one, *other);
    }
}

template <class Space>
bool EvaluatorOf<Space>::is_in_scope(const Scope& scope, const Piece& holder,
                                     const Piece& piece) const {
    const bool is_holder = holder.id == piece.id;
    if (scope.whom == Whom::self) return is_holder;
    if (scope.whom == Whom::allies && (is_holder || holder.side != piece.side)) return false;
    if (scope.whom == Whom::foes && !sortie::are_foes(holder, piece)) return false;
    if (!scope.within) return true;
    Space::look_at(sink_, holder);
    Space::look_at(sink_, piece);
    return Space::is_within(scenario_, holder, piece, *scope.within);
}

template <class Space>
auto EvaluatorOf<Space>::consult(Stat stat, std::int64_t base, const Piece& piece,
                                 const Piece* other) const -> Modified {
    const MechanicIndex& index = scenario_.content.index;
    const std::int64_t unit = is_length(stat) ? Space::length_unit : 1;
    const std::int64_t most = max_value * unit;
    Modified result{base};
    int factor = 1;
    std::vector<const Modifier*> counted;
    const auto count = [&](const Piece& holder, const auto& held, const Modifier& modifier) {
        if (modifier.stat != stat || !is_in_scope(modifier.to, holder, piece) ||
            std::find(counted.begin(), counted.end(), &modifier) != counted.end())
            return;
        const Bindings with{&holder, other, &piece, held.stacks, static_cast<int>(base / unit)};
        if (!holds(modifier.condition, with)) return;
        const auto add = value(modifier.add, with);
        const auto times = value(modifier.times, with);
        if (!add || !times) return;
        if (!held.mechanic.is_standard) counted.push_back(&modifier);
        result.value =
            std::clamp(result.value + *add * unit + modifier.add.millionths, -most, most);
        factor = calculate(Operation::multiply, factor, *times);
        if (*times == 0 && !result.stopper) result.stopper = held.source;
    };
    const auto consult_one = [&](const Piece& holder, Slots slots) {
        if (!Space::may_hold(scenario_, state_, holder, slots)) return;
        Space::for_each_held(scenario_, state_, holder, slots, [&](const auto& held) {
            for (const Modifier& modifier : held.mechanic.modifiers) count(holder, held, modifier);
        });
    };
    consult_one(piece, index.modified[stat]);
    if (const Slots auras = index.by_aura[stat]; auras != 0) {
        Space::look_at_ground(sink_, state_, auras);
        Space::look_for(sink_, auras);
        for (const Piece& holder : state_.pieces) {
            if (holder.id != piece.id) consult_one(holder, auras);
        }
    }
    result.value = std::clamp<std::int64_t>(result.value * factor, 0, most);
    return result;
}

}  // namespace sortie
