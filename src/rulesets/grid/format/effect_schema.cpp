#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/dialect.hpp"

namespace sortie::grid {
namespace {

void test_effect(const Node& node, Effect& effect, Reader& reader) {
    if (reader.sound(node, "do") == nullptr) return;
    test_common_effect(node, effect, reader);
    const auto need = [&](std::string_view key, bool is_needed) {
        need_key(node, effect, key, is_needed, reader);
    };
    need("terrain", effect.verb == Verb::reshape);
    need("tile", effect.verb == Verb::tile || effect.verb == Verb::teleport);
    need("way", effect.verb == Verb::turn);
    need("pattern", effect.area == Area::pattern);
    need("cells", effect.area == Area::cells);
    if (effect.verb == Verb::toss && node.find("distance") == nullptr) effect.amount = 1;
    if (effect.verb == Verb::apply && effect.status == standard::webbed)
        reader.fault(node.find("status")->place,
                     "'webbed' cannot be applied: give the ability 'webs = true'");
    if (effect.verb == Verb::turn && reader.sound(node, "way") != nullptr &&
        (effect.way == PushKind::none || effect.way == PushKind::forward))
        reader.fault(node.find("way")->place, "this 'way' would leave the attack as it is");
}

Table<Effect> place_fields() {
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
    };
}

Table<Effect> verb_fields(const PackNames& names) {
    using enum Verb;
    return {
        only_for({hit},
                 field("cause", &Effect::cause,
                       maybe(one_among<Cause>(
                           {Cause::fire, Cause::explosion, Cause::bump, Cause::hazard})),
                       optional, "what it counts as, if modifiers and armour are to pass it by"),
                 "'cause' is for a hit only"),
        only_for({toss},
                 field("distance", &Effect::amount, names.amount(1, max_board_side), optional,
                       "how far behind the attacker it lands"),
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
        only_for({refresh},
                 field("what", &Effect::refresh, one_of<Refresh>(), optional,
                       "what each squad piece may do again"),
                 "'what' is for a refresh only"),
        only_for({tile, teleport},
                 field("tile", &Effect::tile, names.tile(), optional,
                       "what is laid, or where a teleport leads"),
                 "'tile' is for tile and teleport only"),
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

Codec<std::vector<Effect>> Dialect::effects(const PackNames& names) {
    Table<Effect> fields = place_fields();
    for (const Table<Effect>& more : {common_effect_fields<Effect>(names), verb_fields(names)})
        fields.insert(fields.end(), more.begin(), more.end());
    return list_of(tested(table_of(std::move(fields)), test_effect), max_effects);
}

void Dialect::test_pairing(const Trigger& trigger, const Effect& effect, const Context& context,
                           const Node& node, Reader& reader) {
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
    } else if (!context.self && operand != Operand::battle &&
               (effect.area < Area::all || needs_user)) {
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

}  // namespace sortie::grid
