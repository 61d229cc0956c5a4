#pragma once

#include "base/columns.hpp"
#include "mechanics/format/plain_words.hpp"
#include "mechanics/in_play.hpp"

// What a rule does, in sentences that are made from it. Beside a ruleset's `Content` are
// `effect_text(content, effect)` for an effect of a trigger, `length_text(content, length)` and
// `length_unit(content)`.

namespace sortie {

/// `reach` is its `within` in words, if it has one. `unit` is empty unless lengths are in metres.
std::string modifier_text(const Modifier& modifier, const std::string& reach, std::string_view unit,
                          bool is_of_tile = false);
std::string trigger_text(On on, Whom whom, bool is_of_tile, const std::string& reach,
                         const Expression& condition, const std::vector<std::string>& effects);
/// `+2 armour`. The amount has its sign.
std::string change_words(const std::string& amount, const std::string& name);
/// `+2`, `-2` or `+(its stacks)`
std::string signed_words(const Amount& amount);
std::string metres_words(const std::string& length);

/// What an effect acts on, in words. Both are empty for what was aimed at.
struct Affected {
    bool is_own = false;
    std::string whom;   ///< `both sides`
    std::string where;  ///< `to both sides`

    /// The effect, and where it happens.
    std::string placed(const std::string& effect) const;
    /// `whom`, or else `the target`.
    std::string object() const;
};

/// For the verbs that every ruleset has.
template <class Content, class Effect>
std::string common_effect_text(const Content& content, const Effect& effect, const Affected& on) {
    using Verb = decltype(Effect::verb);
    const auto stacks = [&](int unsaid) {
        const std::string& name = content[effect.status].title();
        return effect.amount.fixed == unsaid ? name : quantity_words(effect.amount, name);
    };
    const auto unit = [&] { return content.units[effect.unit.index()].title(); };
    const auto does = [](Message message, const std::string& thing) {
        return tr(message, {{"thing", thing}});
    };
    // TRANSLATORS: Each "effect" is an item in a list of what a piece does, with no subject.
    // {thing} is a status or a counter, maybe with a number.
    constexpr Message gains = tr_noop_in("effect", "gains {thing}");
    const std::size_t index = effect.counter.index();
    const std::string counter =
        index < content.counters.size() ? content.counters[index].title() : tr("a counter");
    switch (effect.verb) {
        case Verb::hit:
            if (amount_words(effect.amount) == "0") return "";
            if (!on.is_own) return on.placed(damage_words(effect.amount));
            // TRANSLATORS: {thing} is such as "2 damage".
            return does(tr_noop_in("effect", "takes {thing}"), damage_words(effect.amount));
        case Verb::repair:
            if (on.is_own)
                // TRANSLATORS: {thing} is such as "2 HP".
                return does(tr_noop_in("effect", "regains {thing}"), hp_words(effect.amount));
            // TRANSLATORS: {thing} is such as "2 HP".
            return on.placed(
                does(tr_noop_in("effect", "repairs {thing}"), hp_words(effect.amount)));
        case Verb::summon: {
            // TRANSLATORS: It summons a unit.
            const std::string text = tr_in("effect", "sets down {name}", {{"name", unit()}});
            return on.is_own ? text : on.placed(text);
        }
        case Verb::become:
            if (on.is_own) return tr_in("effect", "turns into {name}", {{"name", unit()}});
            return tr_in("effect", "turns {target} into {name}",
                         {{"target", on.object()}, {"name", unit()}});
        case Verb::apply:
            if (on.is_own) return does(gains, stacks(1));
            // TRANSLATORS: {thing} is a status, maybe with a number.
            return on.placed(does(tr_noop_in("effect", "gives {thing}"), stacks(1)));
        case Verb::remove:
            if (on.is_own) return does(tr_noop_in("effect", "loses {thing}"), stacks(max_stacks));
            // TRANSLATORS: {thing} is a status, maybe with a number.
            return tr_in("effect", "clears {target} of {thing}",
                         {{"target", on.object()}, {"thing", stacks(max_stacks)}});
        case Verb::set:
            return tr_in("effect", "sets {name} to {amount}",
                         {{"name", counter}, {"amount", amount_words(effect.amount)}});
        case Verb::add:
            if (effect.amount.fixed >= 0)
                return does(gains, quantity_words(effect.amount, counter));
            // TRANSLATORS: {thing} is so much of a counter, such as "2 mana".
            return does(tr_noop_in("effect", "spends {thing}"),
                        quantity_words(-effect.amount.fixed, counter));
        default: return "";
    }
}

/// Each effect that has something to tell of, by `text_of(effect)`, with its condition.
template <class Effect, class TextOf>
std::vector<std::string> effect_texts(const std::vector<Effect>& effects, TextOf text_of) {
    std::vector<std::string> parts;
    for (const Effect& effect : effects) {
        const std::string text = text_of(effect);
        if (!text.empty()) parts.push_back(with_condition(text, effect.condition));
    }
    return parts;
}

/// What limits an ability, besides its aim.
template <class Ability>
void add_limits(std::vector<std::string>& parts, const Ability& ability) {
    if (!ability.target.empty())
        parts.push_back(
            // TRANSLATORS: Where an ability can be aimed.
            tr("only where {condition}", {{"condition", condition_words(ability.target)}}));
    if (!ability.condition.empty())
        parts.push_back(
            tr("only if {condition}", {{"condition", condition_words(ability.condition)}}));
    if (ability.cooldown > 0)
        parts.push_back(tr("cooldown {turns}", {{"turns", ability.cooldown}}));
}

/// A designer's own words are better than those that are made from an expression.
template <class Ability>
bool is_told_by_description(const Ability& ability) {
    const auto has_expression = [](const auto& effect) { return effect.has_expression(); };
    return !ability.description.empty() &&
           (!ability.condition.empty() || !ability.target.empty() ||
            std::any_of(ability.effects.begin(), ability.effects.end(), has_expression));
}

/// A sentence for each of its rules.
template <class Content, class Effect>
std::string summary(const Content& content, const MechanicOf<Effect>& mechanic,
                    bool is_of_tile = false) {
    const auto reach = [&](const Scope& scope) {
        return scope.within ? length_text(content, *scope.within) : "";
    };
    std::vector<std::string> parts;
    parts.reserve(mechanic.modifiers.size() + mechanic.triggers.size());
    for (const Modifier& modifier : mechanic.modifiers)
        parts.push_back(
            modifier_text(modifier, reach(modifier.to), length_unit(content), is_of_tile));
    for (const TriggerOf<Effect>& trigger : mechanic.triggers) {
        const auto effects = effect_texts(
            trigger.effects, [&](const Effect& effect) { return effect_text(content, effect); });
        parts.push_back(trigger_text(trigger.on, trigger.of.whom, is_of_tile, reach(trigger.of),
                                     trigger.condition, effects));
    }
    return passage_text(parts);
}

template <class Content, class Effect>
std::string summary(const Content& content, const StatusOf<Effect>& status) {
    return passage_text({status.is_guard ? tr("Stops the next damage.") : "",
                         summary(content, static_cast<const MechanicOf<Effect>&>(status)),
                         status.turns == 0 ? ""
                                           : tr_plural("Lasts {count} turn.",
                                                       "Lasts {count} turns.", status.turns)});
}

/// Its own description, or else its summary.
template <class Content, class T>
std::string described(const Content& content, const T& mechanic) {
    return mechanic.description.empty() ? summary(content, mechanic)
                                        : translated(mechanic.description);
}

/// The pack's own rules that take part in the battle, for the terminal. Empty if there are none.
template <class Scenario>
std::string rules_briefing(const Scenario& scenario, const InPlayOf<Scenario>& used) {
    using Kind = RuleSource::Kind;
    const auto& content = scenario.content;
    std::vector<Row> rows;
    const auto add = [&](const std::string& lead, const auto& rule) {
        rows.push_back({lead + rule.id, printable(described(content, rule))});
    };
    for (const Kind kind : {Kind::trait, Kind::status, Kind::tile}) {
        for (const RuleSource source : used.rules) {
            if (source.kind != kind) continue;
            if (kind == Kind::trait) add("", content[TraitId(source.index)]);
            if (kind == Kind::status) add("", content[StatusId(source.index)]);
            if (kind != Kind::tile) continue;
            const auto& tile = content[static_cast<TileId>(source.index)];
            add(tile.letter.empty() ? "" : tile.letter + " ", tile);
        }
    }
    return rows.empty() ? "" : tr("Rules") + "\n" + align_columns(rows);
}

}  // namespace sortie
