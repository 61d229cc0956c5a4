#pragma once

#include <fmt/format.h>

#include "base/columns.hpp"
#include "mechanics/format/plain_words.hpp"
#include "mechanics/in_play.hpp"

// What a rule does, in sentences that are made from it. Beside a ruleset's `Content` are
// `effect_text(content, effect)` for an effect of a trigger, and `length_text(content, length)`.

namespace sortie {

std::string sentences(std::vector<std::string> parts);
/// `reach` is its `within` in words, and `unit` is what follows a length.
std::string modifier_text(const Modifier& modifier, const std::string& reach,
                          std::string_view unit);
std::string trigger_text(On on, Whom whom, bool is_of_tile, const std::string& reach,
                         const Expression& condition, const std::vector<std::string>& effects);

/// For the verbs that every ruleset has. `whom` follows a verb, and `where` a noun.
template <class Content, class Effect>
std::string common_effect_text(const Content& content, const Effect& effect, std::string_view whom,
                               std::string_view where) {
    using Verb = decltype(Effect::verb);
    const std::string amount = amount_words(effect.amount);
    const auto stacks = [&](int unsaid) {
        const std::string& name = content[effect.status].title();
        return effect.amount.fixed == unsaid ? name : quantity_words(effect.amount, name);
    };
    const auto some = [&](const std::string& noun) { return quantity_words(effect.amount, noun); };
    const bool is_own = whom == " itself";
    const auto unit = [&] { return content.units[effect.unit.index()].title(); };
    const std::size_t index = effect.counter.index();
    const std::string counter =
        index < content.counters.size() ? content.counters[index].title() : "a counter";
    switch (effect.verb) {
        case Verb::hit:
            if (amount == "0") return "";
            return is_own ? "takes " + some("damage") : some("damage").append(where);
        case Verb::repair:
            return is_own ? "regains " + some("HP") : "repairs " + some("HP").append(where);
        case Verb::summon: return fmt::format("sets down a {}{}", unit(), is_own ? "" : where);
        case Verb::become: return fmt::format("turns{} into a {}", is_own ? "" : whom, unit());
        case Verb::apply: return is_own ? "gains " + stacks(1) : "gives " + stacks(1).append(where);
        case Verb::remove:
            if (is_own) return "loses " + stacks(max_stacks);
            return fmt::format("clears{}{} {}", whom, whom.empty() ? "" : " of",
                               stacks(max_stacks));
        case Verb::set: return fmt::format("sets {} to {}", counter, amount);
        case Verb::add:
            return effect.amount.fixed < 0
                       ? fmt::format("spends {} {}", -effect.amount.fixed, counter)
                       : "gains " + some(counter);
        default: return "";
    }
}

/// Each effect that has something to tell of, by `text_of(effect)`, with its condition.
template <class Effect, class TextOf>
std::vector<std::string> effect_texts(const std::vector<Effect>& effects, TextOf text_of) {
    std::vector<std::string> parts;
    for (const Effect& effect : effects) {
        const std::string text = text_of(effect);
        if (!text.empty()) parts.push_back(text + if_words(effect.condition));
    }
    return parts;
}

/// What limits an ability, besides its aim.
template <class Ability>
void add_limits(std::vector<std::string>& parts, const Ability& ability) {
    if (!ability.target.empty()) parts.push_back("only where " + condition_words(ability.target));
    if (!ability.condition.empty()) parts.push_back("only" + if_words(ability.condition));
    if (ability.cooldown > 0) parts.push_back(fmt::format("cooldown {}", ability.cooldown));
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
        return scope.within ? " within " + length_text(content, *scope.within) : "";
    };
    const std::string unit = length_text(content, 0).substr(1);
    std::vector<std::string> parts;
    parts.reserve(mechanic.modifiers.size() + mechanic.triggers.size());
    for (const Modifier& modifier : mechanic.modifiers)
        parts.push_back(modifier_text(
            modifier, is_of_tile && modifier.to.whom == Whom::self ? " here" : reach(modifier.to),
            unit));
    for (const TriggerOf<Effect>& trigger : mechanic.triggers) {
        const auto effects = effect_texts(
            trigger.effects, [&](const Effect& effect) { return effect_text(content, effect); });
        parts.push_back(trigger_text(trigger.on, trigger.of.whom, is_of_tile, reach(trigger.of),
                                     trigger.condition, effects));
    }
    return sentences(std::move(parts));
}

template <class Content, class Effect>
std::string summary(const Content& content, const StatusOf<Effect>& status) {
    return sentences({status.is_guard ? "Stops the next damage." : "",
                      summary(content, static_cast<const MechanicOf<Effect>&>(status)),
                      status.turns == 0 ? ""
                                        : fmt::format("Lasts {} turn{}.", status.turns,
                                                      status.turns == 1 ? "" : "s")});
}

/// Its own description, or else its summary.
template <class Content, class T>
std::string described(const Content& content, const T& mechanic) {
    return mechanic.description.empty() ? summary(content, mechanic) : mechanic.description;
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
    return rows.empty() ? "" : "Rules\n" + align_columns(rows);
}

}  // namespace sortie
