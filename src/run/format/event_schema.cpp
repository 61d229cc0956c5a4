#include <fmt/core.h>

#include "run/format/rule_schema.hpp"

namespace sortie::run {
namespace {

constexpr std::size_t max_lines = 24;

Codec<std::string> words_of(std::size_t most) {
    return tested(prose(most), [](const Node& node, const std::string& text, Reader& reader) {
        if (text.empty() && node.type == Node::Type::text && trimmed(node.text).empty())
            reader.fault(node.place, "'text' is empty");
    });
}

Table<Consequence> consequence_fields(const RunNames& names) {
    return {field("result", &Consequence::result, prose(400), optional,
                  "what the player is told afterwards"),
            field("effects", &Consequence::effects, sparse(run_effect_list(names)), optional,
                  "what it does, in order")};
}

void test_consequence(const Node& node, const Consequence& each, Reader& reader) {
    test_run_effects(each.effects, {"a choice"}, true, node, reader);
}

void test_choice(const Node& node, const Choice& choice, Reader& reader) {
    test_consequence(node, choice, reader);
    test_words(choice.condition, {"a choice"}, node, "if", reader);
    if (!choice.needs.empty() && node.find("if") == nullptr)
        complain(node, "needs", "'needs' puts an 'if' into words, and this choice has none",
                 reader);
    int total = 0;
    for (const Consequence& each : choice.odds) total += each.chance;
    if (!choice.odds.empty() && total != 100 && reader.sound(node, "odds") != nullptr)
        complain(node, "odds", fmt::format("the chances in 'odds' add up to {}, not 100", total),
                 reader);
}

Codec<Choice> choice_table(const RunNames& names) {
    Table<Consequence> outcome = consequence_fields(names);
    outcome.insert(outcome.begin(),
                   field("chance", &Consequence::chance, whole(0, 100), required, "in percent"));
    Table<Choice> fields{
        field("text", &Choice::text, words_of(200), required, "what the player does"),
        field("if", &Choice::condition, names.condition(), optional, "whether it can be chosen"),
        field("needs", &Choice::needs, prose(100), optional,
              "that condition in words; without them, the choice is hidden until it holds"),
        field("scrap", &Choice::scrap, whole(-max_scrap, max_scrap), optional,
              "money gained or paid"),
        field("cargo", &Choice::cargo, whole(-max_hp, max_hp), optional, "cargo HP mended or lost"),
        field("salvage", &Choice::salvage, flag(), optional, "whether it gives the stop's prize"),
    };
    inherit(fields, consequence_fields(names));
    fields.push_back(
        field("odds", &Choice::odds,
              sparse(list_of(tested(table_of(outcome), test_consequence), max_choices)), optional,
              "outcomes, of which the seed picks one"));
    return tested(table_of(fields), test_choice);
}

}  // namespace

Codec<Event> event_table(const RunNames& names) {
    const Table<Line> line{
        field("speaker", &Line::speaker, maybe(names.speaker()), optional, "who says it"),
        field("text", &Line::text, words_of(400), required, "what is said"),
    };
    const Table<Event> fields = pictured<Event>({
        field("if", &Event::condition, names.condition(), optional, "whether it can happen"),
        field("prize", &Event::prize,
              unless(WareKind::ware, one_among<WareKind>({WareKind::ware, WareKind::relic})),
              optional, "the kind of prize that its choices give"),
        field("lines", &Event::lines, sparse(list_of(table_of(line), max_lines)), optional,
              "a conversation that comes before the choices"),
        field("choices", &Event::choices, some(choice_table(names), max_choices), required,
              "what the player can do"),
    });
    return tested(table_of(fields), [](const Node& node, const Event& event, Reader& reader) {
        test_words(event.condition, {"an event"}, node, "if", reader);
    });
}

}  // namespace sortie::run
