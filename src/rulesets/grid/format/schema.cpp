#include "rulesets/grid/format/schema.hpp"

#include "media/presentation_schema.hpp"
#include "rulesets/grid/format/ability_schema.hpp"
#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/mechanic_schema.hpp"
#include "rulesets/grid/format/planner_weights.hpp"
#include "schema/codecs.hpp"

namespace sortie::grid {
namespace {

constexpr int max_move = 1'000;
constexpr int max_weight = 1'000'000;
constexpr std::size_t max_unit_abilities = 32;

constexpr std::size_t max_immunities = keywords<Affliction>.size();

void test_statuses(const Content& content, std::size_t fitted, const Node& node, const Node& pack,
                   Reader& reader) {
    const Node* traits = pack.find("traits");
    for (std::size_t i = 0; i < content.statuses.size() && i <= fitted; ++i) {
        const std::string& id = content.statuses[i].id;
        const Node* own = node.find(id);
        if (own == nullptr) continue;
        if (traits != nullptr && traits->find(id) != nullptr)
            reader.fault(
                own->key_place,
                in_quotes(id) +
                    " is both a status and a trait, which expressions could not tell apart");
        if (i == fitted)
            reader.fault(own->key_place, "the status " + in_quotes(id) +
                                             " does not fit: a pack's statuses share " +
                                             std::to_string(StatusCounts::bits) +
                                             " bits, so lower some 'max_stacks' or 'turns'");
    }
}

/// A catalogue that names things before they are read, so it takes their ids from the pack's keys.
template <class T, class MakeCodec>
Field<Content> cross_referring(std::string_view key, std::vector<T> Content::*member,
                               MakeCodec make, std::string_view help) {
    const auto codec_for = [make](const Content& content, const PackNames& names) {
        if constexpr (std::is_invocable_v<MakeCodec, PackNames>) {
            return make(names);
        } else {
            return make(content, names);
        }
    };
    const bool is_core = key == "abilities" || key == "units";
    return {key,
            optional,
            help,
            [=](const Node& node, const Node& pack, Content& content, Reader& reader) {
                const bool is_whole =
                    codec_for(content, PackNames(pack)).read(node, key, content.*member, reader);
                const std::size_t fitted = index_mechanics(content);
                if (key == "statuses") test_statuses(content, fitted, node, pack, reader);
                return is_whole;
            },
            [=](const Content& content) {
                if (!is_core && (content.*member).empty()) return Json();
                return codec_for(content, PackNames(content)).write(content.*member);
            },
            [=](const Content& content) {
                return codec_for(content, PackNames(content)).form(content.*member);
            }};
}

void test_unit(const Content& content, const Node& node, Unit& unit, Reader& reader) {
    forgive_hp(node, unit, reader);
    if (reader.is_unsound(node, "flying")) unit.flying = true;
    if (reader.sound(node, "abilities") == nullptr) return;
    const auto limit = [&](int Ability::*member, std::size_t most, std::string_view key) {
        const auto has_it = [&](AbilityId id) { return content.abilities[id.index()].*member > 0; };
        if (static_cast<std::size_t>(
                std::count_if(unit.abilities.begin(), unit.abilities.end(), has_it)) > most)
            reader.fault(node.find("abilities")->place, "'abilities' may list at most " +
                                                            std::to_string(most) + " that have " +
                                                            in_quotes(key));
    };
    limit(&Ability::uses, max_limited_abilities, "uses");
    limit(&Ability::cooldown, max_cooling_abilities, "cooldown");
    for_each_written(unit.abilities, node, "abilities", [&](const AbilityId& id, const Node& item) {
        if (&*std::find(unit.abilities.begin(), unit.abilities.end(), id) == &id) return;
        reader.fault(item.place, "'abilities' lists " + in_quotes(item.text) + " twice");
    });
}

Codec<std::vector<Unit>> units(const Content& content, const PackNames& names) {
    const Table<Unit> fields = labelled<Unit>({
        field("art", &Unit::art, art_name(built_in_pictures), optional,
              "a built-in picture, or an SVG or PNG file of the pack's"),
        field("hp", &Unit::hp, whole(1, max_hp), required, "its hit points when unhurt"),
        field("move", &Unit::move, whole(0, max_move), optional,
              "the steps that it takes in one move"),
        field("flying", &Unit::flying, flag(), optional, "passes over everything, and never falls"),
        field("pushable", &Unit::pushable, flag(), optional, "whether a push affects it"),
        field("cargo", &Unit::cargo, flag(), optional, "losing all cargo loses the battle"),
        field("explode", &Unit::explode, whole(0, max_hp), optional,
              "the HP that its neighbours lose when it dies"),
        field("armour", &Unit::armour, sparse(whole(0, max_hp)), optional,
              "how much less each hit takes"),
        field("immune", &Unit::immune, sparse(list_of(one_of<Affliction>(), max_immunities)),
              optional, "any of fire, frozen, webbed, smoke and water"),
        field("ward", &Unit::ward, maybe(names.unit()), optional,
              "while a piece of this unit is on its side, it gets a shield each turn"),
        field("abilities", &Unit::abilities,
              list_of(ability_reference(content), max_unit_abilities), optional,
              "the attacks that it can make"),
        field("size", &Unit::size, unless(1, whole(1, max_body_size)), optional,
              "the cells along each side of its body"),
        field("traits", &Unit::traits, sparse(list_of(names.trait(), max_unit_abilities)), optional,
              "the rules that it always has"),
    });
    const auto test = [&content](const Node& node, Unit& unit, Reader& reader) {
        test_unit(content, node, unit, reader);
    };
    return catalogue_of("the unit", tested(table_of(fields), test));
}

Table<PlannerWeights> weight_fields() {
    Table<PlannerWeights> fields;
    for (const auto& [key, member, help] : planner_weights)
        fields.push_back(field<PlannerWeights>(key, member, whole(0, max_weight), optional, help));
    return fields;
}

Table<Options> option_fields() {
    return {
        field("bump_damage", &Options::bump_damage, whole(0, max_hp), optional,
              "the HP that a bump takes from each piece"),
        field("edge_bumps", &Options::edge_bumps, flag(), optional,
              "whether a push off the board is a bump"),
    };
}

}  // namespace

Table<Content> content_fields(Rules /*ruleset*/) {
    return {
        cross_referring("abilities", &Content::abilities, ability_catalogue, "the attacks"),
        cross_referring("traits", &Content::traits, trait_catalogue, "rules that belong to units"),
        cross_referring("statuses", &Content::statuses, status_catalogue,
                        "rules that come and go on pieces"),
        cross_referring("tiles", &Content::tiles, tile_catalogue, "kinds of ground"),
        cross_referring(
            "counters", &Content::counters, [](const PackNames&) { return counter_catalogue(); },
            "numbers that every battle keeps"),
        cross_referring("units", &Content::units, units, "the kinds of piece"),
        field("rules", &Content::rules, table_of(option_fields()), optional,
              "changes to the rules"),
        field("ai", &Content::ai, table_of(weight_fields()), optional,
              "what the enemy planner values"),
        field("fair_turns", &Content::fair_turns, flag(), optional,
              "whether enemies hold back until the squad has a lossless plan"),
        field("fair_opening", &Content::fair_opening, flag(), optional,
              "the same for a turn 1 that would otherwise lose the battle unless the squad acts"),
    };
}

}  // namespace sortie::grid
