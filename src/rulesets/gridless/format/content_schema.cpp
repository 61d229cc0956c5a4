#include <fmt/core.h>

#include "media/presentation_schema.hpp"
#include "rulesets/gridless/format/dialect.hpp"
#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "schema/codecs.hpp"

namespace sortie::gridless {
namespace {

constexpr std::size_t max_unit_abilities = 6;
constexpr int max_weight = 10'000;

Table<Impact> impact_fields() {
    return {
        field("damage", &Impact::damage, whole(0, max_hp), optional, "the HP that it takes"),
        field("blast", &Impact::blast, metres(0, max_impact_length), optional,
              "the radius that it catches bodies in"),
        field("push", &Impact::push, metres(0, max_impact_length), optional,
              "the metres that it knocks them back"),
        field("bump", &Impact::bump, whole(0, max_hp), optional,
              "the HP that both lose when a push is stopped"),
    };
}

Codec<std::vector<Ability>> ability_catalogue(const PackNames& names) {
    Table<Ability> fields{
        field("kind", &Ability::kind, one_of<Flight>(), required, "shot or lob"),
        field("ap", &Ability::ap, whole(1, max_ap), optional, "what it costs"),
        field("range", &Ability::range, metres(0, max_ability_range), required, "in metres"),
        field("announced", &Ability::announced, flag(), optional,
              "whether it fires only after the other side has acted"),
    };
    for (const auto& each : impact_fields())
        fields.push_back(lifted<Ability>(&Ability::impact, each));
    fields.push_back(field("effects", &Ability::effects, sparse(Dialect::effects(names)), optional,
                           "what it does after that, in order"));
    for (const auto& each : common_ability_fields<Ability>(names)) fields.push_back(each);
    return sparse(catalogue_of("the ability",
                               tested(table_of(labelled(fields)), test_ability_words<Ability>)));
}

void test_no_repeats(const Node& list, const std::vector<AbilityId>& /*abilities*/,
                     Reader& reader) {
    if (list.children.size() > max_unit_abilities) return;
    for (std::size_t i = 0; i < list.children.size(); ++i) {
        const Node& item = list.children[i];
        for (std::size_t before = 0; before < i && item.type == Node::Type::text; ++before) {
            if (same_word(item.text, list.children[before].text))
                return void(reader.fault(item.place,
                                         "'abilities' lists " + in_quotes(item.text) + " twice"));
        }
    }
}

Table<Unit> unit_fields(const Content& content, const PackNames& names) {
    const auto ability = reference<AbilityId>(Names("ability").add(content.abilities));
    return labelled<Unit>({
        field("art", &Unit::art, art_name(built_in_pictures), optional,
              "a built-in picture, or an SVG or PNG file of the pack's"),
        field("hp", &Unit::hp, whole(1, max_hp), required, "its hit points when unhurt"),
        field("ap", &Unit::ap, whole(0, max_ap), required, "its action points for each activation"),
        field("move", &Unit::move, metres(0, max_length), required,
              "the metres that it moves for 1 AP"),
        field("range", &Unit::range, metres(0, max_length), required,
              "the metres that its shot carries"),
        field("damage", &Unit::damage, whole(0, max_hp), required, "the HP that its shot takes"),
        field("radius", &Unit::radius, sparse(metres(0, max_body_radius)), optional,
              "of its body, in metres"),
        field("abilities", &Unit::abilities,
              sparse(tested(list_of(ability, max_unit_abilities), test_no_repeats)), optional,
              "the ids of its other attacks"),
        field("pushable", &Unit::pushable, unless(true, flag()), optional,
              "whether a push moves it"),
        field("explode", &Unit::explode, maybe(table_of(impact_fields())), optional,
              "what it does to those around it as it is destroyed"),
        traits_field<Unit>(names),
        immune_field<Unit>(names),
    });
}

Field<CustomBrain> kind_of_brain() {
    constexpr auto first = static_cast<std::size_t>(Brain::hunter);
    return {"kind",
            required,
            "hunter, skirmisher or tactician: the weights to start from",
            [](const Node& node, const Node&, CustomBrain& brain, Reader& reader) {
                const auto index =
                    reader.choice(node, "kind", std::span(keywords<Brain>).subspan(first));
                if (!index) return false;
                brain.kind = static_cast<Brain>(first + *index);
                brain.weights = weights_of(brain.kind).value_or(Weights{});
                return true;
            },
            [](const CustomBrain& brain) { return Json(keyword(brain.kind)); },
            always(Form::of_words(Form::Type::keyword, std::span(keywords<Brain>).subspan(first)))};
}

/// A weight's default is that of the brain's `kind`.
Form weight_form(int Weights::*member) {
    Form form{Form::Type::whole, 0, max_weight};
    form.decided_by = "kind";
    for (const std::string_view kind : keywords<Brain>) {
        if (const auto weights = weights_of(*find_keyword<Brain>(kind)))
            form.usual_for[std::string(kind)] = std::to_string((*weights).*member);
    }
    return form;
}

Table<CustomBrain> brain_fields() {
    const auto weight = [](std::string_view key, int Weights::*member, std::string_view help) {
        Field<Weights> plain = field<Weights>(key, member, whole(0, max_weight), optional, help);
        plain.form = [member](const Weights&) { return weight_form(member); };
        return lifted<CustomBrain>(&CustomBrain::weights, plain);
    };
    return labelled<CustomBrain>({
        kind_of_brain(),
        weight("damage", &Weights::damage, "for each HP that a foe loses"),
        weight("kill", &Weights::kill, "for each foe that is removed"),
        weight("harm", &Weights::harm, "against each HP that its own side loses"),
        weight("hold", &Weights::hold, "for each objective held, and against each of the foe's"),
        weight("approach", &Weights::approach, "against each metre of the way to an objective"),
        weight("pursue", &Weights::pursue,
               "against each metre of the way to a foe, beyond 'distance'"),
        weight("shun", &Weights::shun, "against each metre that a foe is nearer than 'distance'"),
        weight("danger", &Weights::danger, "against each HP that the foes could take from it"),
        weight("whim", &Weights::whim, "the most that chance adds to a score"),
        lifted<CustomBrain>(&CustomBrain::weights,
                            field("distance", &Weights::distance, maybe(metres(0, max_length)),
                                  optional, "the metres that it likes to keep from a foe")),
    });
}

void test_brain_id(const Node& node, const CustomBrain& brain, Reader& reader) {
    if (find_keyword<Brain>(brain.id))
        reader.fault(node.key_place,
                     fmt::format("{} is a built-in brain, so give this one another id",
                                 in_quotes(brain.id)));
}

}  // namespace

Table<Content> content_fields(Rules /*ruleset*/) {
    const auto units = [](const Content& content, const PackNames& names) {
        return catalogue_of("the unit",
                            tested(table_of(unit_fields(content, names)), forgive_hp<Unit>));
    };
    Table<Content> fields{
        field("range_between", &Content::range_between, unless(Measure::centres, one_of<Measure>()),
              optional, "centres or edges"),
        field("long_moves", &Content::long_moves, sparse(flag()), optional,
              "whether one move may spend several AP"),
        cross_referring<Dialect>("abilities", &Content::abilities, ability_catalogue,
                                 "the attacks that units may have besides their shot"),
    };
    for (const auto& each : rulebook_fields<Dialect>(tile_catalogue)) fields.push_back(each);
    fields.push_back(
        cross_referring<Dialect>("units", &Content::units, units, "the kinds of piece"));
    fields.push_back(
        field("brains", &Content::brains,
              sparse(catalogue_of("the brain", tested(table_of(brain_fields()), test_brain_id))),
              optional, "the pack's own ways of playing red"));
    return fields;
}

}  // namespace sortie::gridless
