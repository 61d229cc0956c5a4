#include "mechanics/format/rule_schema.hpp"

#include <fmt/core.h>

#include "media/paths.hpp"
#include "media/presentation_schema.hpp"

namespace sortie {
namespace {

using Holder = RuleSource::Kind;

void test_scope(const Scope& scope, const Node& node, std::string_view key, Reader& reader) {
    if (scope.within && scope.whom == Whom::self && !reader.is_unsound(node, key))
        complain(node, "within", fmt::format("'within' needs '{}' to be allies, foes or all", key),
                 reader);
}

void test_modifier(Holder holder, const Node& node, const Modifier& modifier, Reader& reader) {
    if (reader.sound(node, "stat") == nullptr) return;
    const auto refuse = [&](std::string_view key, const char* message) {
        complain(node, key, message, reader);
    };
    if (node.find("add") == nullptr && node.find("times") == nullptr)
        reader.fault(node.place, "a modifier needs 'add' or 'times'");
    test_scope(modifier.to, node, "to", reader);
    const std::string place =
        fmt::format("a {}'s '{}' modifier", keyword(holder), keyword(modifier.stat));
    const bool is_of_blow = modifier.stat <= Stat::armour || modifier.stat == Stat::hp_floor;
    const Context context{place, true, is_of_blow, true, holder == Holder::status, true};
    test_words(modifier.condition, context, node, "if", reader);
    test_words(modifier.add.formula, context, node, "add", reader);
    test_words(modifier.times.formula, context, node, "times", reader);
    if (modifier.add.millionths != 0 && !is_length(modifier.stat))
        refuse("add", "'add' must be a whole number, except for 'move' and 'range'");
    if (modifier.stat == Stat::hp_ceiling &&
        modifier.any_expression([](const Expression& each) { return each.asks_about(Fact::hp); }))
        refuse("stat", "a 'max-hp' modifier changes HP, so it cannot depend on 'hp'");
    if (modifier.stat == Stat::flying &&
        (holder != Holder::status || modifier.to.whom != Whom::self ||
         modifier.any_expression([](const Expression& each) { return !each.empty(); })))
        refuse("stat",
               "only a status can change 'flying', for its own piece and by a plain number");
}

void refuse_id(const Node& entry, std::string_view what, Reader& reader) {
    reader.fault(
        entry.key_place,
        fmt::format("{} cannot be called {}, which expressions would take for something else", what,
                    in_quotes(entry.key)));
}

}  // namespace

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

void complain(const Node& table, std::string_view key, std::string message, Reader& reader) {
    const Node* node = table.find(key);
    reader.fault(node != nullptr ? node->place : table.place, std::move(message));
}

void test_words(const Expression& expression, const Context& context, const Node& table,
                std::string_view key, Reader& reader) {
    const Node* node = reader.sound(table, key);
    if (node == nullptr) return;
    const std::array<std::pair<std::string_view, bool>, 7> misused{
        {{"self", !context.self && expression.names(Subject::self)},
         {"other", !context.other && expression.names(Subject::other)},
         {"it", !context.it && expression.names(Subject::it)},
         {"stacks", !context.stacks && expression.asks_about(Fact::stacks)},
         {"amount", !context.amount && expression.asks_about(Fact::amount)},
         {"dealt", !context.dealt && expression.asks_about(Fact::dealt)},
         {"empty", !context.empty && expression.asks_about(Fact::own)}}};
    for (const auto& [word, is_misused] : misused) {
        if (is_misused)
            reader.fault(node->place, in_quotes(key) + " names " + in_quotes(word) + ", and " +
                                          std::string(context.place) + " has none");
    }
}

Context test_trigger_head(Holder holder, On on, const Scope& of, bool is_instant, const Node& node,
                          Reader& reader) {
    const bool overhears = of.whom != Whom::self;
    const std::string event = in_quotes(keyword(on));
    if (is_of_a_status(on) && (holder != Holder::status || overhears))
        complain(node, "on", event + " is for a status, about the piece that has it", reader);
    if (on == On::struck && (holder != Holder::tile || overhears))
        complain(node, "on", event + " is for a tile, about its own cell", reader);
    if (is_instant && overhears && on != On::apply)
        complain(node, "instant", "an instant trigger hears only its own piece, so it has no 'of'",
                 reader);
    if (is_instant && on == On::leave)
        complain(node, "instant",
                 "a 'leave' trigger cannot be instant, as its piece is still on its way", reader);
    test_scope(of, node, "of", reader);
    return {"",
            holder != Holder::encounter || !is_of_the_turn(on),
            overhears || has_other(on),
            false,
            holder == Holder::status,
            on <= On::hit || on == On::spared || is_of_a_status(on)};
}

Table<Scope> scope_fields(const Vocabulary& vocabulary, std::string_view key,
                          std::string_view help) {
    return {field(key, &Scope::whom, one_of<Whom>(), optional, help),
            field("within", &Scope::within, maybe(vocabulary.length), optional,
                  "only those that are at most this far away")};
}

Codec<std::vector<Modifier>> modifier_list(const PackNames& names, Holder holder) {
    Table<Modifier> fields{
        field("stat", &Modifier::stat, one_among(names.vocabulary().stats), required,
              "the number that it changes"),
        field("add", &Modifier::add, names.length(-max_hp, max_hp), optional, "what it adds"),
        field("times", &Modifier::times, names.amount(0, max_hp), optional,
              "what it then multiplies by"),
        field("if", &Modifier::condition, names.condition(), optional, "while it applies"),
    };
    for (const auto& each : scope_fields(names.vocabulary(), "to", "the pieces that it applies to"))
        fields.push_back(lifted<Modifier>(&Modifier::to, each));
    const auto test = [holder](const Node& node, const Modifier& modifier, Reader& reader) {
        test_modifier(holder, node, modifier, reader);
    };
    return sparse(list_of(tested(table_of(std::move(fields)), test), max_rules));
}

Codec<std::vector<Counter>> counter_catalogue(const Vocabulary& vocabulary) {
    const int most = Counter().most;
    const Table<Counter> fields = labelled<Counter>({
        field("art", &Counter::art, known_art(built_in_icons), optional,
              "a built-in icon, or an SVG or PNG file of the pack's"),
        field("start", &Counter::start, whole(0, most), optional,
              "what it is when a battle begins"),
        field("max", &Counter::most, whole(1, most), optional,
              "the most that it can be; the least is 0"),
    });
    const Lexicon& words = vocabulary.words;
    const auto test = [&words](const Node& node, const Counter& counter, Reader& reader) {
        const std::string id = folded(counter.id);
        if (is_reserved_word(id) || words.relations.contains(id) || words.tests.contains(id) ||
            (!id.empty() && id.front() >= '0' && id.front() <= '9'))
            refuse_id(node, "the counter", reader);
        if (counter.start > counter.most)
            complain(node, "start", "'start' is more than 'max'", reader);
    };
    return sparse(tested(catalogue_of("the counter", tested(table_of(fields), test)),
                         [&words](const Node& node, const auto& /*counters*/, Reader& reader) {
                             test_ids(node, "the counter", words.values, {}, max_counters, reader);
                         }));
}

void test_ids(const Node& catalogue, std::string_view what, const Lexicon::Words& words,
              Vocabulary::Ids standard, std::size_t most, Reader& reader) {
    if (catalogue.type != Node::Type::table) return;
    std::size_t count = 0;
    for (const Node& entry : catalogue.children) {
        const std::string id = folded(trimmed(entry.key));
        if (std::find(standard.begin(), standard.end(), id) != standard.end()) continue;
        if (words.contains(id)) refuse_id(entry, what, reader);
        if (count++ == most)
            reader.fault(entry.key_place, fmt::format("{} {} is one too many: there may be {}",
                                                      what, in_quotes(entry.key), most));
    }
}

void test_status_ids(const Node& pack, std::string_view unfitted, Reader& reader) {
    const Node* traits = pack.find("traits");
    for (const Node& entry : pack.find("statuses")->children) {
        if (traits != nullptr && !entry.key.empty() && traits->find(entry.key) != nullptr)
            reader.fault(
                entry.key_place,
                in_quotes(entry.key) +
                    " is both a status and a trait, which expressions could not tell apart");
        if (unfitted.empty() || !same_word(trimmed(entry.key), unfitted)) continue;
        reader.fault(entry.key_place,
                     fmt::format("the status {} does not fit: a pack's statuses share {} bits, so "
                                 "lower some 'max_stacks' or 'turns'",
                                 in_quotes(unfitted), StatusCounts::bits));
        return;
    }
}

void test_own_counters(const std::vector<Counter>& shared, std::size_t own, const Node& encounter,
                       Reader& reader) {
    const Node* counters = reader.sound(encounter, "counters");
    if (counters == nullptr) return;
    if (shared.size() + own > max_counters)
        reader.fault(counters->place,
                     fmt::format("with the pack's, these are more than {} counters", max_counters));
    for (const Counter& counter : shared) {
        if (counters->find(counter.id) != nullptr)
            reader.fault(counters->place,
                         "the pack already has the counter " + in_quotes(counter.id));
    }
}

}  // namespace sortie
