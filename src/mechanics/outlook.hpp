#pragma once

#include "mechanics/evaluator.hpp"

namespace sortie {

/// An outlook is counted in these parts of one HP.
constexpr int parts_of_hp = 4;

/// Of the modifiers on one piece, tried on a usual blow.
template <class Space>
int worth_of_stats(const typename Space::Scenario& scenario, const EvaluatorOf<Space>& evaluator,
                   const typename Space::Piece& piece) {
    if (!Space::may_hold(scenario, evaluator.state(), piece, scenario.content.index.modifying) &&
        scenario.content.index.by_aura.empty())
        return 0;
    const auto gain = [&](Stat stat, std::int64_t base) {
        const std::int64_t change = evaluator.with_modifiers(stat, base, piece).value - base;
        return static_cast<int>(
            std::clamp<std::int64_t>(change / (is_length(stat) ? Space::length_unit : 1), -10, 10));
    };
    const auto& unit = scenario.unit(piece.unit);
    const int in_attack = 3 * gain(Stat::damage, 2) + 6 * std::min(gain(Stat::can_attack, 1), 0);
    return (unit.is_armed() ? in_attack : 0) - 2 * gain(Stat::damage_taken, 2) +
           2 * std::min(gain(Stat::armour, 0), 2) + gain(Stat::move, unit.move) +
           3 * std::min(gain(Stat::hp_floor, 0), 1) + 3 * gain(Stat::ap, 2);
}

/// For each stack of a status that some ability of the piece needs, or that bars one.
template <class Space>
int worth_as_meter(const typename Space::Scenario& scenario, const EvaluatorOf<Space>& evaluator,
                   typename Space::Piece piece, StatusId status) {
    int worth = 0;
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        const auto is_usable_with = [&](int stacks) {
            set_stacks(scenario.content, piece, status, stacks);
            return evaluator.holds(scenario.ability(id).condition, {&piece}) ? 1 : 0;
        };
        worth += is_usable_with(scenario.content[status].most) - is_usable_with(0);
    }
    return std::clamp(worth, -1, 1) * parts_of_hp / 2;
}

/// How near the counters are to what the encounter's `win` reads them for, in parts of an HP.
template <class Scenario, class State>
int counter_progress(const Scenario& scenario, const State& state) {
    int total = 0;
    const std::vector<Term>& terms = scenario.setup.win.terms;
    for (const Term& term : terms) {
        if (term.operation < Operation::equal || term.operation > Operation::at_least) continue;
        const Term& left = terms[term.operands[0]];
        const Term& right = terms[term.operands[1]];
        if (left.operation == Operation::query && left.query.is(Fact::counter) &&
            right.operation == Operation::number && term.operation != Operation::unequal) {
            const int gap = right.number - state.counters[left.query.index];
            const int up = term.operation == Operation::less || term.operation == Operation::at_most
                               ? 0
                               : std::max(gap, 0);
            const int down = term.operation >= Operation::greater ? 0 : std::max(-gap, 0);
            total -= 2 * parts_of_hp * std::min(up + down, 1'000);
        }
    }
    return total;
}

/// False only if the mere passing of turns would change nobody's HP.
template <class Space>
bool may_time_tell(const typename Space::Scenario& scenario, const typename Space::State& state) {
    const auto waits = [](const auto& trigger) {
        return is_of_the_turn(trigger.on) || trigger.on == On::expire;
    };
    const auto bears_up = [](const Modifier& each) {
        return each.stat == Stat::hp_ceiling || each.stat == Stat::flying;
    };
    const MechanicIndex& index = scenario.content.index;
    if (index.modified[Stat::hp_ceiling] != 0) return true;
    Slots slots = index.timed.empty() ? 0 : slots_of(RuleSource::Kind::status);
    for (const On on : {On::turn_start, On::turn_end, On::muster})
        slots |= index.queued[on] | index.instant[on];
    bool may = std::any_of(scenario.setup.triggers.begin(), scenario.setup.triggers.end(), waits);
    for (const auto& piece : state.pieces) {
        if (may || !Space::may_hold(scenario, state, piece, slots)) continue;
        Space::for_each_held(scenario, state, piece, slots, [&](const auto& held) {
            const auto& rule = held.mechanic;
            may = may || std::any_of(rule.triggers.begin(), rule.triggers.end(), waits) ||
                  std::any_of(rule.modifiers.begin(), rule.modifiers.end(), bears_up);
        });
    }
    return may;
}

/// What a pack's own traits, statuses and tiles will be worth in the next turns, which is found by
/// running their rules on a copy. `sign_of(piece)` is 1 for a friend, -1 for a foe, or else 0.
template <class Space, class Sign>
int outlook_of(const typename Space::Scenario& scenario, const typename Space::State& state,
               Sign sign_of) {
    constexpr int turns_ahead = 2;
    constexpr int later_hp_worth = 3;  // Less than a whole HP, as it may be moved or cured first.
    const auto& content = scenario.content;
    auto later = state;
    int total = 0;
    for (auto& piece : later.pieces) {
        content.for_each_status_of(piece, [&](StatusId id, const auto& status, int stacks) {
            const int guarding = status.is_guard && !status.is_standard ? 1 : 0;
            total += sign_of(piece) * status.worth.value_or(guarding) * parts_of_hp * stacks;
            // The standard ones have weights of their own.
            if (status.worth || status.is_standard) return set_stacks(content, piece, id, 0);
            total += sign_of(piece) * stacks *
                     worth_as_meter<Space>(scenario, {scenario, later}, piece, id);
            // What it does as it runs out counts, however far off that is.
            if (turns_left(content, piece, id) > turns_ahead)
                set_stacks(content, piece, id, stacks, turns_ahead);
        });
    }
    for (const auto& piece : later.pieces) {
        if (sign_of(piece) != 0)
            total += sign_of(piece) * worth_of_stats<Space>(scenario, {scenario, later}, piece);
    }
    if (!may_time_tell<Space>(scenario, later)) return total;
    for (int turn = 0; turn < turns_ahead; ++turn) pass_time(scenario, later);
    for (const auto& piece : state.pieces) {
        const auto* survivor = later.find(piece.id);
        const int hp = survivor != nullptr ? survivor->hp : 0;
        total += sign_of(piece) * later_hp_worth * (hp - piece.hp);
    }
    return total;
}

}  // namespace sortie
