#include "run/format/rule_schema.hpp"

#include <fmt/core.h>

#include "mechanics/format/effect_schema.hpp"
#include "rulesets/grid/format/board_codecs.hpp"

namespace sortie::run {
namespace {

void test_run_effect(const Node& node, const RunEffect& effect, Reader& reader) {
    using V = RunVerb;
    if (reader.sound(node, "do") == nullptr) return;
    const auto need = [&](std::string_view key, EnumSet<V> verbs) {
        need_key(node, effect, key, verbs.contains(effect.verb), reader);
    };
    need("counter", {V::add, V::set});
    need("amount", {V::add, V::set});
    need("damage", {V::hit});
    need("hp", {V::repair});
    need("xp", {V::train});
    need("relic", {V::remove});
    need("unit", {V::recruit});
    need("layout", {V::battle});
    need("event", {V::event});
    const auto kinds = std::span(keywords<WareKind>).first(3);
    const auto is_named = [&](std::string_view key) { return node.find(key) != nullptr; };
    if (effect.verb == V::give && std::count_if(kinds.begin(), kinds.end(), is_named) != 1)
        reader.fault(node.place, "a 'give' effect needs one of 'ware', 'relic' and 'perk'");
    if (effect.verb == V::train && effect.area == RunArea::cargo)
        complain(node, "area", "cargo gains no experience", reader);
}

Table<RunEffect> run_effect_fields(const RunNames& names) {
    using V = RunVerb;
    using E = RunEffect;
    const auto amount = [&](std::string_view key, int least, std::string_view help) {
        return field(key, &E::amount, names.amount(least, max_scrap), optional, help);
    };
    const auto gift = [&](WareKind kind, std::string_view help) {
        return field(keyword(kind), &E::ware, maybe(names.ware(kind)), optional, help);
    };
    return {
        field("do", &E::verb, one_of<V>(), required, "what it does"),
        only_for<E>({V::hit, V::repair, V::train},
                    field("area", &E::area, one_of<RunArea>(), optional, "whom it acts on"),
                    "'area' is for hit, repair and train only"),
        field("if", &E::condition, names.condition(), optional,
              "tested for each member of the area"),
        only_for<E>({V::add, V::set},
                    field("counter", &E::resource, names.resource(), optional,
                          "the resource that is changed"),
                    "'counter' is for add and set only"),
        only_for<E>({V::add, V::set},
                    amount("amount", -max_scrap, "what is added to it, or what it is set to"),
                    "'amount' is for add and set only"),
        only_for<E>({V::hit}, amount("damage", 0, "the HP that each loses, short of its last"),
                    "'damage' is for a hit only"),
        only_for<E>({V::repair}, amount("hp", 0, "the HP that each regains"),
                    "'hp' is for a repair only"),
        only_for<E>({V::train}, amount("xp", 0, "the experience that each gains"),
                    "'xp' is for train only"),
        only_for<E>({V::give}, gift(WareKind::ware, "a ware to offer"), "'ware' is for give only"),
        only_for<E>({V::give, V::remove}, gift(WareKind::relic, "a relic to offer or take away"),
                    "'relic' is for give and remove only"),
        only_for<E>({V::give}, gift(WareKind::perk, "a perk to offer"), "'perk' is for give only"),
        only_for<E>({V::recruit},
                    field("unit", &E::unit, unit_reference(names.content()), optional, "who joins"),
                    "'unit' is for recruit only"),
        only_for<E>({V::battle},
                    field("layout", &E::layout, names.layout(), optional, "where it is fought"),
                    "'layout' is for a battle only"),
        only_for<E>({V::event},
                    field("event", &E::event, names.event(), optional, "the one that comes next"),
                    "'event' is for an event only"),
    };
}

void test_recruit(const grid::Content& content, const Node& node, const RunEffect& effect,
                  Reader& reader) {
    if (effect.verb != RunVerb::recruit || reader.sound(node, "unit") == nullptr) return;
    const grid::Unit& unit = content.units[effect.unit.index()];
    if (unit.cargo || unit.size > 1)
        complain(node, "unit", "a recruit cannot be cargo, or have a 'size'", reader);
}

}  // namespace

Codec<RunEffects> run_effect_list(const RunNames& names) {
    const auto test = [&content = names.content()](const Node& node, const RunEffect& effect,
                                                   Reader& reader) {
        test_run_effect(node, effect, reader);
        test_recruit(content, node, effect, reader);
    };
    return list_of(tested(table_of(run_effect_fields(names)), test), max_effects);
}

void test_run_effects(const RunEffects& effects, const Context& context, bool is_of_choice,
                      const Node& table, Reader& reader) {
    for_each_written(effects, table, "effects", [&](const RunEffect& effect, const Node& node) {
        if (reader.sound(node, "do") == nullptr) return;
        Context own = context;
        own.it = effect.has_area() && effect.area != RunArea::cargo;
        test_words(effect.condition, own, node, "if", reader);
        for (const char* key : {"amount", "damage", "hp", "xp"})
            test_words(effect.amount.formula, own, node, key, reader);
        if ((effect.area == RunArea::self && !context.self) ||
            (effect.area == RunArea::other && !context.other))
            complain(node, "area",
                     fmt::format("the 'area' is '{}', and {} has none", keyword(effect.area),
                                 context.place),
                     reader);
        if (!is_of_choice && (effect.verb == RunVerb::battle || effect.verb == RunVerb::prize))
            complain(node, "do",
                     in_quotes(keyword(effect.verb)) +
                         " is for an event's choices; a trigger can lead to such an 'event'",
                     reader);
    });
}

Table<RunRules> run_rule_fields(const RunNames& names) {
    const Table<RunTrigger> trigger{
        field("on", &RunTrigger::on, one_of<RunOn>(), required, "the moment that it waits for"),
        field("if", &RunTrigger::condition, names.condition(), optional,
              "tested as it is about to fire"),
        field("effects", &RunTrigger::effects, run_effect_list(names), required,
              "what it does, in order"),
    };
    const Table<RunModifier> modifier{
        field("stat", &RunModifier::stat, one_of<RunStat>(), required,
              "the number that it changes"),
        field("add", &RunModifier::add, names.amount(-max_scrap, max_scrap), optional,
              "what it adds"),
        field("times", &RunModifier::times, names.amount(0, max_scrap), optional,
              "what it then multiplies by"),
        field("if", &RunModifier::condition, names.condition(), optional, "while it applies"),
    };
    return {field("triggers", &RunRules::triggers, sparse(list_of(table_of(trigger), max_rules)),
                  optional, "what it does between battles"),
            field("modifiers", &RunRules::modifiers, sparse(list_of(table_of(modifier), max_rules)),
                  optional, "the numbers of the run that it changes")};
}

void test_run_rules(const RunRules& rules, bool has_self, const Node& table, Reader& reader) {
    for_each_written(rules.triggers, table, "triggers", [&](const auto& trigger, const Node& node) {
        if (reader.sound(node, "on") == nullptr) return;
        const std::string place = fmt::format("this '{}' trigger", keyword(trigger.on));
        const Context context{place, has_self, trigger.on == RunOn::level};
        test_words(trigger.condition, context, node, "if", reader);
        test_run_effects(trigger.effects, context, false, node, reader);
    });
    for_each_written(rules.modifiers, table, "modifiers", [&](const auto& each, const Node& node) {
        if (reader.sound(node, "stat") == nullptr) return;
        if (node.find("add") == nullptr && node.find("times") == nullptr)
            reader.fault(node.place, "a modifier needs 'add' or 'times'");
        const std::string place = fmt::format("this '{}' modifier", keyword(each.stat));
        const bool is_of_member = each.stat == RunStat::xp || each.stat == RunStat::perk_choices;
        const Context context{place, has_self, false, is_of_member, false, true};
        test_words(each.condition, context, node, "if", reader);
        test_words(each.add.formula, context, node, "add", reader);
        test_words(each.times.formula, context, node, "times", reader);
    });
}

}  // namespace sortie::run
