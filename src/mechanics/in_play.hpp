#pragma once

#include "mechanics/scenario.hpp"

namespace sortie {

/// All that can come to take part in one battle, each once. It leaves the standard rules out.
template <class Scenario>
class InPlayOf {
public:
    using Content = decltype(Scenario::content);
    using Effect = typename Content::Effect;

    /// The scenario must outlive it.
    explicit InPlayOf(const Scenario& scenario) : scenario_(scenario) {
        for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
            const auto& piece = scenario.placement(PieceId(i));
            add(piece.unit);
            for (const StatusId status : piece.statuses) add(status);
        }
        for (const RuleSource source : rules_from_the_start(scenario)) add(source);
        add(scenario.setup.triggers);
        // The list grows while it is read.
        for (std::size_t read = 0; read < effects.size();) {
            using Verb = decltype(Effect::verb);
            const Effect& effect = *effects[read++];
            if (effect.verb == Verb::summon || effect.verb == Verb::become) add(effect.unit);
            if (const auto brought = effect.rule_brought()) add(*brought);
        }
    }

    /// Those that something in the battle can change, which are the ones worth showing.
    std::vector<CounterId> counters() const {
        using Verb = decltype(Effect::verb);
        std::vector<CounterId> ids;
        for (const Effect* effect : effects) {
            if (effect->verb == Verb::add || effect->verb == Verb::set)
                is_new(effect->counter, ids);
        }
        return ids;
    }

    bool has(RuleSource source) const {
        return std::find(rules.begin(), rules.end(), source) != rules.end();
    }

    bool modifies(Stat stat) const {
        return std::any_of(rules.begin(), rules.end(), [&](RuleSource source) {
            const auto& modifiers = scenario_.content.mechanic_of(source)->modifiers;
            return std::any_of(modifiers.begin(), modifiers.end(),
                               [stat](const Modifier& each) { return each.stat == stat; });
        });
    }

    template <class Predicate>
    bool any_effect(Predicate matches) const {
        return std::any_of(effects.begin(), effects.end(),
                           [&](const Effect* effect) { return matches(*effect); });
    }

    template <class Predicate>
    bool any_expression(Predicate matches) const {
        bool does = matches(scenario_.setup.win) || matches(scenario_.setup.lose);
        for (const AbilityId id : abilities) {
            does = does || matches(scenario_.ability(id).condition) ||
                   matches(scenario_.ability(id).target);
        }
        for (const TriggerOf<Effect>* trigger : triggers)
            does = does || matches(trigger->condition);
        for (const RuleSource source : rules) {
            for (const Modifier& modifier : scenario_.content.mechanic_of(source)->modifiers)
                does = does || modifier.any_expression(matches);
        }
        return does || any_effect([&](const Effect& effect) {
                   return matches(effect.condition) || matches(effect.amount.formula);
               });
    }

    std::vector<UnitId> units;
    std::vector<AbilityId> abilities;
    std::vector<RuleSource> rules;  ///< Traits, statuses and tiles.
    std::vector<const TriggerOf<Effect>*> triggers;
    std::vector<const Effect*> effects;

private:
    template <class T>
    static bool is_new(T id, std::vector<T>& known) {
        if (std::find(known.begin(), known.end(), id) != known.end()) return false;
        known.push_back(id);
        return true;
    }

    void add(const std::vector<Effect>& list) {
        for (const Effect& effect : list) effects.push_back(&effect);
    }
    void add(const std::vector<TriggerOf<Effect>>& list) {
        for (const TriggerOf<Effect>& trigger : list) {
            triggers.push_back(&trigger);
            add(trigger.effects);
        }
    }
    void add(RuleSource source) {
        const MechanicOf<Effect>& mechanic = *scenario_.content.mechanic_of(source);
        if (!mechanic.is_standard && is_new(source, rules)) add(mechanic.triggers);
    }
    void add(UnitId unit) {
        if (!is_new(unit, units)) return;
        for (const AbilityId id : scenario_.unit(unit).abilities) {
            if (is_new(id, abilities)) add(scenario_.ability(id).effects);
        }
        for (const TraitId id : scenario_.unit(unit).traits) add(id);
    }

    const Scenario& scenario_;
};

}  // namespace sortie
