#include "rulesets/grid/format/mechanic_schema.hpp"

#include <fmt/core.h>

#include "media/paths.hpp"
#include "media/presentation_schema.hpp"
#include "rulesets/grid/format/effect_schema.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {
namespace {

using Holder = RuleSource::Kind;

constexpr std::size_t max_rules = 32;
constexpr int max_move_cost = 1'000;

void complain(const Node& table, std::string_view key, std::string message, Reader& reader) {
    const Node* node = table.find(key);
    reader.fault(node != nullptr ? node->place : table.place, std::move(message));
}

Codec<std::string> known_art(std::span<const std::string_view> built_in) {
    return tested(
        art_name(built_in), [built_in](const Node& node, std::string& art, Reader& reader) {
            if (art.empty() || is_media_path(art)) return;
            art = folded(art);
            if (std::find(built_in.begin(), built_in.end(), art) == built_in.end())
                reader.fault(node.place, in_quotes(node.text) +
                                             " is no built-in 'art', and no path of a file" +
                                             spelling_hint(art, built_in));
        });
}

/// Pairings of an effect and an event that could never do anything.
void test_pairing(const Trigger& trigger, const Effect& effect, bool has_self, const Node& node,
                  Reader& reader) {
    if (reader.sound(node, "do") == nullptr || reader.is_unsound(node, "area")) return;
    const Operand operand = operand_of(effect.verb);
    const bool is_on_self = effect.area == Area::target || effect.area == Area::self;
    const bool radiates = effect.verb == Verb::push &&
                          (effect.way == PushKind::outward || effect.way == PushKind::inward);
    const bool needs_user =
        effect.verb == Verb::pull || effect.verb == Verb::swap || effect.verb == Verb::toss;
    const bool is_gone = trigger.on == On::death && trigger.of.whom == Whom::self;
    const std::string verb = in_quotes(keyword(effect.verb));
    if (operand == Operand::user) {
        complain(node, "do", verb + " goes to an ability's target cell, so a trigger cannot do it",
                 reader);
    } else if (!has_self && operand != Operand::battle && (effect.area < Area::all || needs_user)) {
        complain(node, "area",
                 R"(this trigger has no 'self' to act from: use area = "all" or area = "cells")",
                 reader);
    } else if (is_gone && (needs_user || (operand == Operand::piece && is_on_self && !radiates))) {
        complain(node, "do", verb + " needs the piece that died, which is gone by then", reader);
    } else if (needs_user && is_on_self) {
        complain(node, "do", verb + R"( needs another piece to act on, such as area = "other")",
                 reader);
    }
}

void test_scope(const Scope& scope, const Node& node, std::string_view key, Reader& reader) {
    if (scope.within && scope.whom == Whom::self && !reader.is_unsound(node, key))
        complain(node, "within", fmt::format("'within' needs '{}' to be allies, foes or all", key),
                 reader);
}

void test_trigger(Holder holder, const Node& node, const Trigger& trigger, Reader& reader) {
    if (reader.sound(node, "on") == nullptr || reader.is_unsound(node, "of")) return;
    const bool overhears = trigger.of.whom != Whom::self;
    const bool is_of_status = trigger.on == On::gain || trigger.on == On::expire;
    if (is_of_status && (holder != Holder::status || overhears))
        complain(node, "on",
                 in_quotes(keyword(trigger.on)) + " is for a status, about the piece that has it",
                 reader);
    test_scope(trigger.of, node, "of", reader);
    const std::string place = fmt::format("this '{}' trigger", keyword(trigger.on));
    Context context{place,
                    holder != Holder::encounter || !is_of_the_turn(trigger.on),
                    overhears || has_other(trigger.on),
                    false,
                    holder == Holder::status,
                    trigger.on <= On::hit || trigger.on == On::spared || is_of_status};
    test_words(trigger.condition, context, node, "if", reader);
    test_effect_words(trigger.effects, context, node, reader);
    for_each_written(trigger.effects, node, "effects", [&](const Effect& effect, const Node& item) {
        test_pairing(trigger, effect, context.self, item, reader);
    });
}

void test_modifier(Holder holder, const Node& node, const Modifier& modifier, Reader& reader) {
    if (reader.sound(node, "stat") == nullptr) return;
    if (node.find("add") == nullptr && node.find("times") == nullptr)
        reader.fault(node.place, "a modifier needs 'add' or 'times'");
    test_scope(modifier.to, node, "to", reader);
    const std::string place =
        fmt::format("a {}'s '{}' modifier", keyword(holder), keyword(modifier.stat));
    const bool is_of_blow = modifier.stat <= Stat::damage_taken || modifier.stat == Stat::hp_floor;
    const Context context{place, true, is_of_blow, true, holder == Holder::status, true};
    test_words(modifier.condition, context, node, "if", reader);
    test_words(modifier.add.formula, context, node, "add", reader);
    test_words(modifier.times.formula, context, node, "times", reader);
    const auto reads_hp = [](const Expression& expression) {
        return expression.asks(
            [](Question query) { return static_cast<Fact>(query.kind) == Fact::hp; });
    };
    if (modifier.stat == Stat::hp_ceiling && modifier.any_expression(reads_hp))
        complain(node, "stat", "a 'max-hp' modifier changes HP, so it cannot depend on 'hp'",
                 reader);
}

template <class Rule>
void add_scope(Table<Rule>& fields, std::string_view key, Scope Rule::*scope,
               std::string_view help) {
    fields.push_back(lifted<Rule>(scope, field(key, &Scope::whom, one_of<Whom>(), optional, help)));
    fields.push_back(
        lifted<Rule>(scope, field("within", &Scope::within, maybe(whole(1, any_distance)), optional,
                                  "only those that are at most this many steps away")));
}

Codec<std::vector<Modifier>> modifier_list(const PackNames& names, Holder holder) {
    Table<Modifier> fields{
        field("stat", &Modifier::stat, one_of<Stat>(), required, "the number that it changes"),
        field("add", &Modifier::add, names.amount(-max_hp, max_hp), optional, "what it adds"),
        field("times", &Modifier::times, names.amount(0, max_hp), optional,
              "what it then multiplies by"),
        field("if", &Modifier::condition, names.condition(), optional, "while it applies"),
    };
    add_scope(fields, "to", &Modifier::to, "the pieces that it applies to");
    const auto test = [holder](const Node& node, const Modifier& modifier, Reader& reader) {
        test_modifier(holder, node, modifier, reader);
    };
    return sparse(list_of(tested(table_of(std::move(fields)), test), max_rules));
}

template <class T>
Codec<T> mechanic_table(const PackNames& names, Holder holder, Table<T> fields) {
    const bool is_tile = holder == Holder::tile;
    const Table<Mechanic> shared{
        field("art", &Mechanic::art, is_tile ? known_art(built_in_tiles) : icon_name(), optional,
              "a built-in picture, or an SVG or PNG file of the pack's"),
        field("triggers", &Mechanic::triggers, trigger_list(names, holder), optional,
              "what it does when something happens"),
        field("modifiers", &Mechanic::modifiers, modifier_list(names, holder), optional,
              "the numbers that it changes"),
    };
    for (const Field<Mechanic>& each : shared)
        fields.push_back(lifted<T>(
            [](auto& whole) -> auto& { return whole; }, each));
    return table_of(labelled<T>(fields));
}

/// A catalogue of at most `most`, whose ids expressions can tell from their own words.
template <class T>
Codec<std::vector<T>> named_catalogue(std::string_view what, const Codec<T>& codec,
                                      std::size_t most, bool (*is_taken)(std::string_view)) {
    const auto test = [=](const Node& node, std::vector<T>& items, Reader& reader) {
        if (node.type != Node::Type::table) return;
        for (const Node& child : node.children) {
            if (const std::string id = folded(trimmed(child.key)); !id.empty() && is_taken(id))
                reader.fault(
                    child.key_place,
                    fmt::format(
                        "{} cannot be called {}, which expressions would take for something else",
                        what, in_quotes(child.key)));
        }
        if (items.size() > most)
            reader.fault(node.children[most].key_place,
                         fmt::format("{} {} is one too many: there may be {}", what,
                                     in_quotes(node.children[most].key), most));
    };
    return sparse(tested(catalogue_of(what, codec), test));
}

void test_letters(const Node& node, const std::vector<TileKind>& tiles, Reader& reader) {
    std::string taken = folded(terrain_symbols);
    for (const TileKind& tile : tiles) {
        const Node* table = node.find(tile.id);
        const Node* letter = table != nullptr ? reader.sound(*table, "letter") : nullptr;
        if (letter == nullptr) continue;
        const std::string own = folded(tile.letter);
        if (own.size() != 1 || own[0] <= ' ' || own[0] > '~')
            reader.fault(letter->place,
                         "'letter' must be one letter, digit or sign of plain ASCII");
        else if (taken.find(own) != std::string::npos)
            reader.fault(
                letter->place,
                fmt::format("the 'letter' {} already stands for other ground, in either case",
                            in_quotes(tile.letter)));
        taken += own;
    }
}

}  // namespace

Codec<std::string> icon_name() { return known_art(built_in_icons); }

Codec<std::vector<Trigger>> trigger_list(const PackNames& names, RuleSource::Kind holder) {
    Table<Trigger> fields{
        field("on", &Trigger::on, one_of<On>(), required, "the event that it waits for")};
    if (holder != Holder::encounter)
        add_scope(fields, "of", &Trigger::of, "the pieces whose events it hears");
    fields.push_back(field("if", &Trigger::condition, names.condition(), optional,
                           "tested as it is about to fire"));
    fields.push_back(field("effects", &Trigger::effects, effect_list(names), required,
                           "what it does, in order"));
    const auto test = [holder](const Node& node, const Trigger& trigger, Reader& reader) {
        test_trigger(holder, node, trigger, reader);
    };
    return sparse(list_of(tested(table_of(std::move(fields)), test), max_rules));
}

Codec<std::vector<Mechanic>> trait_catalogue(const PackNames& names) {
    return named_catalogue("the trait", mechanic_table<Mechanic>(names, Holder::trait, {}),
                           max_definitions, is_property_word);
}

Codec<std::vector<StatusKind>> status_catalogue(const PackNames& names) {
    const Table<StatusKind> own{
        field("max_stacks", &StatusKind::most, whole(1, max_stacks), optional,
              "the most that one piece can have"),
        field("turns", &StatusKind::turns, sparse(whole(0, max_status_turns)), optional,
              "how long it lasts; 0 for until it is removed"),
        field("worth", &StatusKind::worth, maybe(whole(-100, 100)), optional,
              "the HP that enemies and bots take each stack to be worth to its holder"),
    };
    return named_catalogue("the status", mechanic_table(names, Holder::status, own),
                           StatusCounts::bits, is_property_word);
}

Codec<std::vector<TileKind>> tile_catalogue(const PackNames& names) {
    const Table<TileKind> own{
        field("letter", &TileKind::letter, prose(1), required, "what stands for it in a map"),
        field("terrain", &TileKind::terrain, one_of<Terrain>(), optional,
              "the ground that it lies on"),
        field("move_cost", &TileKind::move_cost, names.amount(1, max_move_cost), optional,
              "for a walker to enter"),
        field("fly_cost", &TileKind::fly_cost, names.amount(1, max_move_cost), optional,
              "for a flyer to enter"),
    };
    const auto test = [](const Node& node, const TileKind& tile, Reader& reader) {
        test_words(tile.move_cost.formula, {"a tile's cost", true}, node, "move_cost", reader);
        test_words(tile.fly_cost.formula, {"a tile's cost", true}, node, "fly_cost", reader);
    };
    return tested(
        named_catalogue("the tile", tested(mechanic_table(names, Holder::tile, own), test),
                        max_tile_kinds, is_ground_word),
        test_letters);
}

Codec<std::vector<Counter>> counter_catalogue() {
    const int most = Counter().most;
    const Table<Counter> fields = labelled<Counter>({
        field("start", &Counter::start, whole(0, most), optional,
              "what it is when a battle begins"),
        field("max", &Counter::most, whole(1, most), optional,
              "the most that it can be; the least is 0"),
    });
    const auto test = [](const Node& node, const Counter& counter, Reader& reader) {
        if (counter.start > counter.most)
            complain(node, "start", "'start' is more than 'max'", reader);
    };
    return named_catalogue("the counter", tested(table_of(fields), test), max_counters,
                           is_value_word);
}

}  // namespace sortie::grid
