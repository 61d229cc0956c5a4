#pragma once

#include <fmt/core.h>

#include "mechanics/format/effect_schema.hpp"

// Triggers, traits, statuses and tiles, for a ruleset's `Dialect`. That names its `Content` and
// `Effect`, and has these:
//
// - `names(pack)` and `names(content, own_counters)`, which make its `PackNames`.
// - `effects(names)`, the codec of a list of them.
// - `test_pairing(trigger, effect, context, node, reader)`, which reports an effect that could
//   never do anything in that trigger.

namespace sortie {

/// Whether the effect needs a piece as `other` which the event has removed.
template <class Effect>
bool is_on_the_fallen(const TriggerOf<Effect>& trigger, const Effect& effect) {
    using Verb = decltype(Effect::verb);
    constexpr EnumSet<Verb> of_pieces{Verb::hit,    Verb::repair, Verb::apply,
                                      Verb::remove, Verb::become, Verb::refresh};
    const auto summons = [](const Effect& each) { return each.verb == Verb::summon; };
    return trigger.on == (trigger.of.whom == Whom::self ? On::kill : On::death) &&
           effect.area == decltype(Effect::area)::other && of_pieces.contains(effect.verb) &&
           std::none_of(trigger.effects.begin(), trigger.effects.end(), summons);
}

/// Reports each of the rule's triggers whose event `is_impossible` for it, with that reason.
template <class Effect, class Predicate>
void refuse_events(const MechanicOf<Effect>& rule, const Node& node, Predicate is_impossible,
                   std::string_view reason, Reader& reader) {
    for_each_written(rule.triggers, node, "triggers", [&](const auto& trigger, const Node& item) {
        if (reader.sound(item, "on") != nullptr && is_impossible(trigger.on))
            complain(item, "on",
                     fmt::format("'{}' can never happen, as {}", keyword(trigger.on), reason),
                     reader);
    });
}

/// Left out when it is empty, as are the catalogues below.
template <class Dialect>
auto trigger_list(const PackNames& names, RuleSource::Kind holder) {
    using Trigger = TriggerOf<typename Dialect::Effect>;
    Table<Trigger> fields{field("on", &Trigger::on, one_among(names.vocabulary().events), required,
                                "the event that it waits for")};
    if (holder != RuleSource::Kind::encounter) {
        for (const auto& each :
             scope_fields(names.vocabulary(), "of", "the pieces whose events it hears"))
            fields.push_back(lifted<Trigger>(&Trigger::of, each));
        fields.push_back(field("instant", &Trigger::is_instant, sparse(flag()), optional,
                               "whether it runs in the middle of the action, and not after it"));
    }
    fields.push_back(field("if", &Trigger::condition, names.condition(), optional,
                           "tested as it is about to fire"));
    fields.push_back(field("effects", &Trigger::effects, Dialect::effects(names), required,
                           "what it does, in order"));
    const auto test = [holder](const Node& node, Trigger& trigger, Reader& reader) {
        if (reader.sound(node, "on") == nullptr || reader.is_unsound(node, "of")) return;
        if (trigger.on == On::apply) trigger.is_instant = true;
        const std::string place = fmt::format("this '{}' trigger", keyword(trigger.on));
        Context context =
            test_trigger_head(holder, trigger.on, trigger.of, trigger.is_instant, node, reader);
        context.place = place;
        test_words(trigger.condition, context, node, "if", reader);
        test_effect_words(trigger.effects, context, node, reader);
        for_each_written(
            trigger.effects, node, "effects", [&](const auto& effect, const Node& item) {
                if (reader.sound(item, "do") == nullptr || reader.is_unsound(item, "area")) return;
                if (trigger.is_instant && moves_pieces(effect.verb))
                    complain(item, "do",
                             in_quotes(keyword(effect.verb)) +
                                 " changes where pieces are, which an instant trigger cannot do",
                             reader);
                if (is_on_the_fallen(trigger, effect))
                    complain(item, "area", "'other' is gone by the time that this trigger fires",
                             reader);
                Dialect::test_pairing(trigger, effect, context, item, reader);
            });
    };
    return sparse(list_of(tested(table_of(std::move(fields)), test), max_rules));
}

/// Adds the keys that a trait, a status and a tile all have to their own.
template <class Dialect, class T>
Codec<T> mechanic_table(const PackNames& names, RuleSource::Kind holder, Table<T> fields,
                        std::span<const std::string_view> pictures = built_in_icons) {
    fields.push_back(field<T>("art", &T::art, known_art(pictures), optional,
                              "a built-in picture, or an SVG or PNG file of the pack's"));
    fields.push_back(field<T>("triggers", &T::triggers, trigger_list<Dialect>(names, holder),
                              optional, "what it does when something happens"));
    fields.push_back(field<T>("modifiers", &T::modifiers, modifier_list(names, holder), optional,
                              "the numbers that it changes"));
    return table_of(labelled<T>(fields));
}

/// It is read over the standard rules that its list starts with, and is written without them.
template <class T>
Codec<std::vector<T>> rule_catalogue(std::string_view what, const Codec<T>& codec,
                                     const Lexicon::Words& words, Vocabulary::Ids standard,
                                     std::size_t most) {
    const Codec<std::vector<T>> written = sparse(catalogue_of(what, codec));
    return {
        [=, &words](const Node& node, std::string_view key, std::vector<T>& all, Reader& reader) {
            std::vector<T> items;
            const bool is_whole = written.read(node, key, items, reader);
            test_ids(node, what, words, standard, most, reader);
            all.resize(standard.size());
            for (T& item : items) {
                const auto found = std::find(standard.begin(), standard.end(), folded(item.id));
                if (found != standard.end()) item.id = *found;
                const auto index = static_cast<std::size_t>(found - standard.begin());
                (found != standard.end() ? all[index] : all.emplace_back()) = std::move(item);
            }
            return is_whole;
        },
        [=](const std::vector<T>& all) {
            std::vector<T> own;
            std::copy_if(all.begin(), all.end(), std::back_inserter(own),
                         [](const T& each) { return !each.is_standard; });
            return written.write(own);
        },
        written.form};
}

template <class Dialect>
auto trait_catalogue(const PackNames& names) {
    using Mechanic = MechanicOf<typename Dialect::Effect>;
    const Vocabulary& vocabulary = names.vocabulary();
    return rule_catalogue("the trait",
                          mechanic_table<Dialect, Mechanic>(names, RuleSource::Kind::trait, {}),
                          vocabulary.words.properties, vocabulary.traits, max_definitions);
}

template <class Dialect>
auto status_catalogue(const PackNames& names) {
    using Status = StatusOf<typename Dialect::Effect>;
    const Table<Status> own{
        field("max_stacks", &Status::most, whole(1, max_stacks), optional,
              "the most that one piece can have"),
        field("turns", &Status::turns, sparse(whole(0, max_status_turns)), optional,
              "how long it lasts; 0 for until it is removed"),
        field("guard", &Status::is_guard, sparse(flag()), optional,
              "whether a stack is used up to stop the next damage entirely"),
        field("worth", &Status::worth, maybe(whole(-100, 100)), optional,
              "the HP that enemies and bots take each stack to be worth to its holder"),
    };
    const Vocabulary& vocabulary = names.vocabulary();
    const auto test = [](const Node& node, const Status& status, Reader& reader) {
        if (status.turns > 0 || reader.is_unsound(node, "turns")) return;
        refuse_events(
            status, node, [](On on) { return on == On::expire; }, "this status has no 'turns'",
            reader);
    };
    return rule_catalogue(
        "the status", tested(mechanic_table<Dialect>(names, RuleSource::Kind::status, own), test),
        vocabulary.words.properties, vocabulary.statuses, StatusCounts::bits);
}

/// A catalogue that names things before they are read, so it takes their ids from the pack's keys.
/// `make` takes the names, or the content so far and the names.
template <class Dialect, class Member, class MakeCodec, class Content = typename Dialect::Content>
Field<Content> cross_referring(std::string_view key, Member member, MakeCodec make,
                               std::string_view help) {
    const auto codec_for = [make](const Content& content, const PackNames& names) {
        if constexpr (std::is_invocable_v<MakeCodec, PackNames>) {
            return make(names);
        } else {
            return make(content, names);
        }
    };
    return {
        key,
        optional,
        help,
        [=](const Node& node, const Node& pack, Content& content, Reader& reader) {
            const bool is_whole =
                codec_for(content, Dialect::names(pack)).read(node, key, content.*member, reader);
            const std::size_t fitted = index_mechanics(content);
            const bool all_fit = fitted == content.statuses.size();
            if (key == "statuses")
                test_status_ids(pack, all_fit ? "" : content.statuses[fitted].id, reader);
            return is_whole;
        },
        [=](const Content& content) {
            // Most packs have no rules of their own, and a codec takes long to make.
            if (key != "abilities" && key != "units" && !content.index.is_used &&
                !content.index.is_narrowed)
                return Json();
            return codec_for(content, Dialect::names(content, {})).write(content.*member);
        },
        [=](const Content& content) {
            return codec_for(content, Dialect::names(content, {})).form(content.*member);
        }};
}

/// A pack's `traits`, `statuses`, `tiles` and `counters`.
template <class Dialect, class MakeTiles, class Content = typename Dialect::Content>
Table<Content> rulebook_fields(MakeTiles tiles) {
    const auto counters = [](const PackNames& names) {
        return counter_catalogue(names.vocabulary());
    };
    return {
        cross_referring<Dialect>("traits", &Content::traits, trait_catalogue<Dialect>,
                                 "rules that belong to units"),
        cross_referring<Dialect>("statuses", &Content::statuses, status_catalogue<Dialect>,
                                 "rules that come and go on pieces"),
        cross_referring<Dialect>("tiles", &Content::tiles, tiles, "kinds of ground"),
        cross_referring<Dialect>("counters", &Content::counters, counters,
                                 "numbers that every battle keeps"),
    };
}

/// A unit's `traits` and `immune`.
template <class Unit>
Field<Unit> traits_field(const PackNames& names) {
    return field("traits", &Unit::traits, sparse(list_of(names.trait(), max_rules)), optional,
                 "the rules that it always has");
}
template <class Unit>
Field<Unit> immune_field(const PackNames& names) {
    return field("immune", &Unit::immune, sparse(list_of(names.status_or_tile(), max_rules)),
                 optional, "statuses that it never gets, and tiles whose rules pass it by");
}

/// A field whose rules may name the encounter's own counters. Its codec is made only when needed.
template <class Dialect, class Setup, class Member, class MakeCodec>
Field<Setup> naming_counters(const typename Dialect::Content& content, std::string_view key,
                             Member member, MakeCodec make, std::string_view help) {
    Field<Setup> made = field<Setup>(
        key, member,
        [&content, make](const Setup& setup) {
            return make(Dialect::names(content, setup.counters));
        },
        optional, help);
    made.write = [member, write = made.write](const Setup& setup) {
        return (setup.*member).empty() ? Json() : write(setup);
    };
    return made;
}

/// The keys of `EncounterRules`.
template <class Dialect, class Setup>
Table<Setup> encounter_rule_fields(const typename Dialect::Content& content) {
    const auto triggers = [](const PackNames& names) {
        return trigger_list<Dialect>(names, RuleSource::Kind::encounter);
    };
    const auto condition = [](const PackNames& names) { return names.condition(); };
    return {
        field<Setup>("counters", &Setup::counters, counter_catalogue(Dialect::vocabulary()),
                     optional, "numbers that only this battle keeps"),
        naming_counters<Dialect, Setup>(content, "triggers", &Setup::triggers, triggers,
                                        "rules of this battle alone"),
        naming_counters<Dialect, Setup>(content, "win", &Setup::win, condition,
                                        "wins the battle, in place of the usual ways"),
        naming_counters<Dialect, Setup>(content, "lose", &Setup::lose, condition,
                                        "loses the battle"),
        field<Setup>("goal", &Setup::goal, prose(200), optional,
                     "how the battle is won, in words for players"),
    };
}

template <class Content, class Setup>
void test_encounter_rules(const Content& content, const Setup& setup, const Node& encounter,
                          Reader& reader) {
    test_words(setup.win, {"an encounter"}, encounter, "win", reader);
    test_words(setup.lose, {"an encounter"}, encounter, "lose", reader);
    test_own_counters(content.counters, setup.counters.size(), encounter, reader);
}

}  // namespace sortie
