#include "rulesets/gridless/format/dialect.hpp"

#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/terrain_schema.hpp"
#include "rulesets/gridless/rules/evaluator.hpp"

namespace sortie::gridless {
namespace {

Codec<Amount> usually_one(Codec<Amount> codec) {
    codec.form = [form = codec.form](const Amount& /*usual*/) { return form(1); };
    return codec;
}

constexpr std::size_t max_tile_kinds = UINT8_MAX;

Lexicon arena_lexicon() {
    Lexicon made = common_lexicon();
    using F = ArenaFact;
    add_facts<F>(made.values,
                 {{"empty", F::empty}, {"blue_score", F::blue_score}, {"red_score", F::red_score}});
    add_facts<F>(made.properties, {{"ap", F::ap}, {"move", F::move}, {"x", F::x}, {"y", F::y}});
    add_words(made.properties, keywords<Side>, Fact::side);
    add_facts<F>(made.relations,
                 {{"distance", F::distance}, {"sees", F::sees}, {"behind", F::behind}});
    add_facts<F>(made.tests["on"], {{"objective", F::objective}});
    add_words(made.tests["on"], keywords<Terrain>, F::terrain);
    return made;
}

Table<Effect> own_effect_fields(const PackNames& names) {
    const auto farthest = static_cast<int>(max_impact_length / metre);
    return {
        only_if(
            field("radius", &Effect::radius, metres(0, max_impact_length), optional,
                  "the metres between bodies that count as beside each other"),
            "do",
            [](const Effect& each) {
                return each.area == Area::around || each.area == Area::chain;
            },
            R"('radius' needs area = "around" or area = "chain")"),
        only_for({Verb::push},
                 field("distance", &Effect::amount, usually_one(names.length(0, farthest)),
                       optional, "the metres that it pushes"),
                 "'distance' is for a push only"),
        only_for({Verb::push},
                 field("way", &Effect::way, one_of<Way>(), optional, "where it pushes"),
                 "'way' is for a push only"),
        only_for({Verb::push},
                 field("bump", &Effect::bumps, unless(true, flag()), optional,
                       "whether a push that is stopped costs both parties 1 HP"),
                 "'bump' is for a push only"),
        only_for({Verb::refresh},
                 field("ap", &Effect::amount, usually_one(names.amount(-max_ap, max_ap)), optional,
                       "the AP that each piece gains"),
                 "'ap' is for a refresh only"),
        only_for({Verb::reshape},
                 field("terrain", &Effect::terrain, one_of<Cleared>(), optional,
                       "what the tiles under the target become"),
                 "'terrain' is for a terrain effect only"),
    };
}

void test_arena_effect(const Node& node, Effect& effect, Reader& reader) {
    if (reader.sound(node, "do") == nullptr) return;
    test_common_effect(node, effect, reader);
    need_key(node, effect, "terrain", effect.verb == Verb::reshape, reader);
    if ((effect.verb == Verb::push && node.find("distance") == nullptr) ||
        (effect.verb == Verb::refresh && node.find("ap") == nullptr))
        effect.amount = 1;
    const bool radiates = effect.way == Way::outward || effect.way == Way::inward;
    if (radiates && effect.area == Area::target) effect.area = Area::around;
    if (effect.area == Area::sides && effect.verb != Verb::summon)
        complain(node, "area", R"('sides' is for a summon only: use area = "around")", reader);
    if (effect.area >= Area::chain && effect.verb == Verb::summon)
        complain(node, "area", "a summon needs a place, and this 'area' is of pieces", reader);
}

void test_arena_tile(const Node& node, const TileKind& tile, Reader& reader) {
    const auto clears = [](const Trigger& trigger) {
        return std::any_of(trigger.effects.begin(), trigger.effects.end(),
                           [](const Effect& effect) { return effect.verb == Verb::reshape; });
    };
    if (tile.move_cost > 1 && std::any_of(tile.triggers.begin(), tile.triggers.end(), clears))
        complain(node, "move_cost", "a tile with a 'move_cost' cannot be turned into ground",
                 reader);
    if (tile.letter.size() > 1)
        complain(node, "letter", "'letter' must be one letter, digit or sign of plain ASCII",
                 reader);
}

}  // namespace

const Vocabulary& Dialect::vocabulary() {
    static const Vocabulary words{arena_lexicon(), all_but<On>({On::touch, On::struck, On::muster}),
                                  all_but<Stat>({Stat::flying}), metres(0, max_length), true};
    return words;
}

PackNames Dialect::names(const Node& pack) {
    return {vocabulary(), Question::of(ArenaFact::tile), pack};
}

PackNames Dialect::names(const Content& content, const std::vector<Counter>& own) {
    return {vocabulary(), Question::of(ArenaFact::tile), content, own};
}

Codec<std::vector<Effect>> Dialect::effects(const PackNames& names) {
    Table<Effect> fields{
        field("do", &Effect::verb, one_of<Verb>(), required, "what the effect does"),
        only_if(
            field("area", &Effect::area, one_of<Area>(), optional, "the pieces that it acts on"),
            "do", [](const Effect& each) { return has_area(each.verb); },
            "an effect that clears ground, counts or speaks has no 'area'")};
    for (const Table<Effect>& more :
         {common_effect_fields<Effect>(names), own_effect_fields(names)})
        fields.insert(fields.end(), more.begin(), more.end());
    return list_of(tested(table_of(std::move(fields)), test_arena_effect), max_effects);
}

void Dialect::test_pairing(const Trigger& trigger, const Effect& effect, const Context& context,
                           const Node& node, Reader& reader) {
    const bool is_on_self = effect.area == Area::target || effect.area == Area::self;
    if (!context.self && effect.verb <= Verb::reshape && effect.area != Area::all) {
        complain(node, "area", R"(this trigger has no 'self' to act from: use area = "all")",
                 reader);
    } else if (trigger.on == On::death && trigger.of.whom == Whom::self &&
               acts_on_pieces(effect.verb) && (is_on_self || effect.area == Area::chain)) {
        complain(
            node, "do",
            in_quotes(keyword(effect.verb)) + " needs the piece that died, which is gone by then",
            reader);
    }
}

Codec<std::vector<TileKind>> tile_catalogue(const PackNames& names) {
    const Table<TileKind> own{
        field("letter", &TileKind::letter, prose(1), optional,
              "what stands for it in the terminal"),
        field("move_cost", &TileKind::move_cost, whole(1, max_slow_cost), optional,
              "the metres that a metre of it counts as"),
    };
    return rule_catalogue(
        "the tile",
        tested(mechanic_table<Dialect>(names, RuleSource::Kind::tile, own), test_arena_tile),
        Dialect::vocabulary().words.tests.at("on"), {}, max_tile_kinds);
}

}  // namespace sortie::gridless
