#include "rulesets/grid/format/effect_schema.hpp"

#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t max_effects = 16;
constexpr int max_count = 9'999;

Field<Effect> only_for(std::initializer_list<Verb> verbs, const Field<Effect>& plain,
                       std::string_view objection) {
    EnumSet<Verb> allowed;
    for (const Verb verb : verbs) allowed.insert(verb);
    return only_if(
        plain, "do", [allowed](const Effect& effect) { return allowed.contains(effect.verb); },
        objection);
}

void test_effect(const Node& node, Effect& effect, Reader& reader) {
    if (reader.sound(node, "do") == nullptr) return;
    const auto need = [&](std::string_view key, std::initializer_list<Verb> verbs,
                          bool is_needed = false) {
        if ((is_needed || std::count(verbs.begin(), verbs.end(), effect.verb) > 0) &&
            node.find(key) == nullptr)
            reader.fault(node.place, in_quotes(key) + " is missing from this " +
                                         in_quotes(keyword(effect.verb)) + " effect");
    };
    need("damage", {Verb::hit});
    need("hp", {Verb::repair});
    need("unit", {Verb::summon, Verb::become});
    need("terrain", {Verb::reshape});
    need("status", {Verb::apply, Verb::remove});
    need("tile", {Verb::tile, Verb::teleport});
    need("counter", {Verb::add, Verb::set});
    need("amount", {Verb::add, Verb::set});
    need("way", {Verb::turn});
    need("text", {Verb::say});
    need("pattern", {}, effect.area == Area::pattern);
    need("cells", {}, effect.area == Area::cells);
    if (effect.verb == Verb::toss && node.find("distance") == nullptr) effect.amount = 1;
    if (effect.verb == Verb::apply && node.find("stacks") == nullptr) effect.amount = 1;
    if (effect.verb == Verb::remove && node.find("stacks") == nullptr) effect.amount = max_stacks;
    if (effect.verb == Verb::apply && effect.status == Status::webbed)
        reader.fault(node.find("status")->place,
                     "'webbed' cannot be applied: give the ability 'webs = true'");
    if (effect.verb == Verb::turn && reader.sound(node, "way") != nullptr &&
        (effect.way == PushKind::none || effect.way == PushKind::forward))
        reader.fault(node.find("way")->place, "this 'way' would leave the attack as it is");
}

Table<Effect> place_fields(const PackNames& names) {
    const auto has_area = [](const Effect& each) { return operand_of(each.verb) <= Operand::cell; };
    return {
        field("do", &Effect::verb, one_of<Verb>(), required, "what the effect does"),
        only_if(field("area", &Effect::area, one_of<Area>(), optional, "the cells that it acts on"),
                "do", has_area,
                "a dash, a leap, and an effect that counts or speaks have no 'area'"),
        only_if(
            field("pattern", &Effect::pattern, list_of(offset(), max_pattern_cells), optional,
                  "cells ahead of and to the right of the target cell"),
            "do", [](const Effect& each) { return each.area == Area::pattern; },
            R"('pattern' needs area = "pattern")"),
        only_if(
            field("cells", &Effect::cells, cell_set(), optional, "fixed cells of the board"), "do",
            [](const Effect& each) { return each.area == Area::cells; },
            R"('cells' needs area = "cells")"),
        field("if", &Effect::condition, names.condition(), optional,
              "tested for each cell of the area"),
    };
}

Table<Effect> verb_fields(const PackNames& names) {
    using enum Verb;
    const auto amount = [&](std::string_view key, int least, int most, std::string_view help) {
        return field(key, &Effect::amount, names.amount(least, most), optional, help);
    };
    return {
        only_for({hit}, amount("damage", 0, max_hp, "the HP that each piece loses"),
                 "'damage' is for a hit only"),
        only_for({repair}, amount("hp", 0, max_hp, "the HP that each piece regains"),
                 "'hp' is for a repair only"),
        only_for({toss},
                 amount("distance", 1, max_board_side, "how far behind the attacker it lands"),
                 "'distance' is for a throw only"),
        only_for({push, turn},
                 field("way", &Effect::way, one_of<PushKind>(), optional,
                       "where a push or a turned attack goes"),
                 "'way' is for a push or a turn only"),
        only_for({push},
                 field("bump", &Effect::bumps, unless(true, flag()), optional,
                       "whether a push that is blocked is a bump"),
                 "'bump' is for a push only"),
        only_for({reshape},
                 field("terrain", &Effect::terrain, one_of<Terrain>(), optional,
                       "what the cells become"),
                 "'terrain' is for a terrain effect only"),
        only_for({summon, become},
                 field("unit", &Effect::unit, names.unit_but_cargo(), optional,
                       "what is summoned, or what each piece becomes"),
                 "'unit' is for summon and become only"),
        only_for({summon},
                 field("neutral", &Effect::neutral, flag(), optional, "whether it joins no side"),
                 "'neutral' is for a summon only"),
        only_for({apply, remove},
                 field("status", &Effect::status, names.status(), optional,
                       "what is applied or removed"),
                 "'status' is for apply and remove only"),
        only_for({apply, remove},
                 amount("stacks", 1, max_stacks,
                        "how many; without it, one is applied and all are removed"),
                 "'stacks' is for apply and remove only"),
        only_for({refresh},
                 field("what", &Effect::refresh, one_of<Refresh>(), optional,
                       "what each squad piece may do again"),
                 "'what' is for a refresh only"),
        only_for({tile, teleport},
                 field("tile", &Effect::tile, names.tile(), optional,
                       "what is laid, or where a teleport leads"),
                 "'tile' is for tile and teleport only"),
        only_for({add, set},
                 field("counter", &Effect::counter, names.counter(), optional, "what is changed"),
                 "'counter' is for add and set only"),
        only_for({add, set},
                 amount("amount", -max_count, max_count,
                        "what is added to the counter, or what it is set to"),
                 "'amount' is for add and set only"),
        only_for({say}, field("text", &Effect::text, prose(200), optional, "what is said"),
                 "'text' is for say only"),
    };
}

}  // namespace

Codec<Offset> offset() {
    return {
        [](const Node& node, std::string_view key, Offset& value, Reader& reader) {
            if (node.type != Node::Type::list || node.children.size() != 2)
                return reader.mismatch(node, key,
                                       "pairs of cells ahead and to the right, such as [1, -1]");
            const auto ahead = reader.whole(node.children[0], key, -max_board_side, max_board_side);
            const auto right = reader.whole(node.children[1], key, -max_board_side, max_board_side);
            value = {ahead.value_or(0), right.value_or(0)};
            return ahead && right;
        },
        [](const Offset& value) {
            return Json{value.ahead, value.right};
        },
        [](const Offset&) {
            const Form cells = whole(-max_board_side, max_board_side).form(0);
            return Form::pair_of(cells, "ahead", cells, "right");
        }};
}

Codec<std::vector<Effect>> effect_list(const PackNames& names) {
    Table<Effect> fields = place_fields(names);
    for (const Field<Effect>& each : verb_fields(names)) fields.push_back(each);
    return list_of(tested(table_of(std::move(fields)), test_effect), max_effects);
}

void test_words(const Expression& expression, const Context& context, const Node& table,
                std::string_view key, Reader& reader) {
    const Node* node = reader.sound(table, key);
    if (node == nullptr) return;
    const auto asks = [&](Fact fact) {
        return expression.asks(
            [fact](Question query) { return static_cast<Fact>(query.kind) == fact; });
    };
    const std::array<std::pair<std::string_view, bool>, 7> misused{
        {{"self", !context.self && expression.names(Subject::self)},
         {"other", !context.other && expression.names(Subject::other)},
         {"it", !context.it && expression.names(Subject::it)},
         {"stacks", !context.stacks && asks(Fact::stacks)},
         {"amount", !context.amount && asks(Fact::amount)},
         {"dealt", !context.dealt && asks(Fact::dealt)},
         {"empty", !context.empty && asks(Fact::empty)}}};
    for (const auto& [word, is_misused] : misused) {
        if (is_misused)
            reader.fault(node->place, in_quotes(key) + " names " + in_quotes(word) + ", and " +
                                          std::string(context.place) + " has none");
    }
}

void test_effect_words(const std::vector<Effect>& effects, const Context& context,
                       const Node& table, Reader& reader) {
    Context inner = context;
    inner.it = inner.empty = context.self;
    inner.dealt = true;
    for_each_written(effects, table, "effects", [&](const Effect& effect, const Node& node) {
        Context own = inner;
        if (effect.area >= Area::all) own.it = own.empty = true;
        test_words(effect.condition, own, node, "if", reader);
        for (const char* key : {"damage", "hp", "distance", "stacks", "amount"})
            test_words(effect.amount.formula, own, node, key, reader);
        if (effect.area == Area::other && !context.other)
            reader.fault(node.find("area")->place,
                         "the 'area' is 'other', and " + std::string(context.place) + " has none");
    });
}

}  // namespace sortie::grid
