#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/dialect.hpp"
#include "run/format/rule_schema.hpp"

namespace sortie::run {
namespace {

Table<Ware> ware_fields(const RunNames& names, WareKind kind) {
    const grid::Content& content = names.content();
    Table<Ware> fields;
    if (kind != WareKind::perk)
        fields.push_back(field("price", &Ware::price, maybe(whole(0, max_scrap)),
                               kind == WareKind::ware ? required : optional,
                               kind == WareKind::ware
                                   ? "in a shop"
                                   : "in a shop; without one, only an effect can give it"));
    if (kind == WareKind::relic) {
        fields.push_back(field("to", &Ware::to, one_of<Bearer>(), optional,
                               "the pieces that it changes; the player picks the one"));
    } else {
        fields.push_back(field("ability", &Ware::ability, maybe(ability_reference(content)),
                               optional, "the ability that it gives"));
        fields.push_back(field("upgrades", &Ware::upgrades, maybe(ability_reference(content)),
                               optional, "the ability that this one takes the place of"));
    }
    const Codec<int> extra = whole(-max_extra, max_extra);
    const Table<Ware> common{
        field("hp", &Ware::hp, extra, optional, "what it adds to a piece's HP"),
        field("move", &Ware::move, extra, optional, "what it adds to its move"),
        field("armour", &Ware::armour, extra, optional, "what it adds to its armour"),
        field("traits", &Ware::traits,
              sparse(list_of(grid::Dialect::names(content).trait(), max_rules)), optional,
              "the rules that it gives the piece in battle"),
        field("if", &Ware::condition, names.condition(), optional, "whether it is offered"),
        field("worth", &Ware::worth, maybe(whole(-max_scrap, max_scrap)), optional,
              "the money that bots take it to be worth, if not its price"),
        unlock_field<Ware>(names),
    };
    fields.insert(fields.end(), common.begin(), common.end());
    inherit(fields, run_rule_fields(names));
    return pictured<Ware>(fields);
}

}  // namespace

Codec<std::vector<Ware>> ware_catalogue(const RunNames& names, WareKind kind) {
    const auto test = [kind](const Node& node, Ware& ware, Reader& reader) {
        ware.kind = kind;
        if (reader.is_unsound(node, "to")) return;
        test_words(ware.condition, {"a relic that is not for one member", ware.needs_member()},
                   node, "if", reader);
        test_run_rules(ware, ware.needs_member(), node, reader);
    };
    constexpr auto nouns = keyword_list("the ware", "the relic", "the perk");
    const auto written = sparse(catalogue_of(nouns[static_cast<std::size_t>(kind)],
                                             tested(table_of(ware_fields(names, kind)), test)));
    return {[=](const Node& node, std::string_view key, std::vector<Ware>& all, Reader& reader) {
                std::vector<Ware> own;
                const bool is_whole = written.read(node, key, own, reader);
                all.insert(all.end(), own.begin(), own.end());
                return is_whole;
            },
            [=](const std::vector<Ware>& all) {
                std::vector<Ware> own;
                std::copy_if(all.begin(), all.end(), std::back_inserter(own),
                             [kind](const Ware& each) { return each.kind == kind; });
                return written.write(own);
            },
            written.form};
}

}  // namespace sortie::run
