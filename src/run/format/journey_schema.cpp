#include "rulesets/grid/format/board_codecs.hpp"
#include "run/format/schema.hpp"
#include "run/rules/effects.hpp"

namespace sortie::run {
namespace {

constexpr int largest_count = 1'000'000'000;

/// A stored value needs no help text, and is always there.
template <class T, class V>
Field<T> stored(std::string_view key, V T::*member, const Codec<V>& codec, Need need = required) {
    return field(key, member, codec, need, "it is part of every saved run");
}

template <class T>
Codec<T> counts(std::initializer_list<std::pair<std::string_view, int T::*>> members) {
    Table<T> fields;
    for (const auto& [key, member] : members)
        fields.push_back(stored(key, member, whole(0, largest_count)));
    return table_of(fields);
}

/// As text, since many JSON tools round large numbers.
Codec<std::uint64_t> seed() {
    return {[](const Node& node, std::string_view key, std::uint64_t& value, Reader& reader) {
                const auto read = reader.seed(node, key);
                value = read.value_or(0);
                return read.has_value();
            },
            [](const std::uint64_t& value) { return Json(std::to_string(value)); }};
}

/// By id, without the money.
Codec<std::vector<int>> resource_amounts(const World& world) {
    const std::vector<Resource>& resources = world.campaign.resources;
    Table<std::vector<int>> fields;
    for (std::size_t i = 0; i < resources.size(); ++i) {
        if (world.is_money(ResourceId(i + 1))) continue;
        fields.push_back(field<std::vector<int>>(
            resources[i].id, [i](auto& all) -> auto& { return all[i]; },
            whole(0, resources[i].most), required, "it is one of the run's resources"));
    }
    const Codec<std::vector<int>> table = table_of(fields);
    return {
        [table, count = resources.size()](const Node& node, std::string_view key,
                                          std::vector<int>& all, Reader& reader) {
            all.resize(count);
            return table.read(node, key, all, reader);
        },
        [table](const std::vector<int>& all) { return all.empty() ? Json() : table.write(all); }};
}

}  // namespace

Table<Journey> journey_fields(const World& world) {
    const Campaign& campaign = world.campaign;
    const auto ware = reference_to<WareId>("ware", campaign.wares);
    const auto wares = sparse(list_of(ware, 3 * max_definitions));
    const auto event = reference_to<EventId>("event", campaign.events);
    const auto layout = reference_to<LayoutId>("layout", campaign.layouts);
    const auto lane = whole(0, max_lanes - 1);
    const Table<Stop> stop{
        stored("kind", &Stop::kind, one_of<StopKind>()),
        stored("row", &Stop::row, whole(0, max_rows - 1)),
        stored("lane", &Stop::lane, lane),
        stored("exits", &Stop::exits, list_of(lane, max_lanes)),
        stored("layout", &Stop::layout, maybe(layout), optional),
        stored("event", &Stop::event, maybe(event), optional),
        stored("prize", &Stop::prize, maybe(ware), optional),
        stored("pay", &Stop::pay, whole(0, max_value)),
        stored("visited", &Stop::visited, flag()),
    };
    const Table<Member> member{
        stored("unit", &Member::unit, unit_reference(world.content)),
        stored("abilities", &Member::abilities,
               list_of(ability_reference(world.content), grid::max_limited_abilities)),
        stored("fittings", &Member::fittings, list_of(ware, 3 * max_definitions)),
        stored("wounds", &Member::wounds, sparse(whole(0, max_hp)), optional),
        stored("xp", &Member::xp, sparse(whole(0, max_value)), optional),
        stored("level", &Member::level, unless(1, whole(1, max_value)), optional),
    };
    return {
        stored("seed", &Journey::seed, seed()),
        stored("squad", &Journey::squad, reference_to<SquadId>("squad", campaign.squads)),
        stored("difficulty", &Journey::difficulty,
               reference_to<DifficultyId>("difficulty", campaign.difficulties)),
        stored("stage", &Journey::stage, one_of<Stage>()),
        stored("region", &Journey::region, whole<std::size_t>(0, max_regions - 1)),
        stored("scrap", &Journey::scrap, whole(0, largest_count)),
        stored("cargo", &Journey::cargo, list_of(whole(0, max_hp), max_cargo)),
        stored("vehicles", &Journey::members, list_of(table_of(member), max_members)),
        stored("stock", &Journey::stock, list_of(ware, max_stock)),
        stored("resets", &Journey::resets, whole(0, max_turns)),
        stored("payout", &Journey::payout,
               counts<Payout>({{"pay", &Payout::pay},
                               {"bonuses", &Payout::bonuses},
                               {"wrecks", &Payout::wrecks}})),
        stored("statistics", &Journey::statistics,
               counts<Statistics>({{"battles", &Statistics::battles},
                                   {"turns", &Statistics::turns},
                                   {"kills", &Statistics::kills},
                                   {"cargo_lost", &Statistics::cargo_lost},
                                   {"wrecks", &Statistics::wrecks},
                                   {"bonuses", &Statistics::bonuses},
                                   {"scrap", &Statistics::scrap}})),
        stored("resources", &Journey::resources, resource_amounts(world), optional),
        stored("relics", &Journey::relics, wares, optional),
        stored("locked", &Journey::locked, wares, optional),
        stored("achievements", &Journey::achievements,
               sparse(list_of(reference_to<AchievementId>("achievement", campaign.achievements),
                              max_definitions)),
               optional),
        stored("news", &Journey::news, prose(1'000), optional),
        stored("lost_by_rule", &Journey::is_lost_by_rule, sparse(flag()), optional),
        stored("met", &Journey::met, sparse(list_of(event, max_definitions)), optional),
        stored("ambush", &Journey::ambush, maybe(layout), optional),
        stored("promoted", &Journey::promoted, maybe(unit_reference(world.content)), optional),
        stored("gifts", &Journey::gifts, wares, optional),
        stored("next_event", &Journey::next_event, maybe(event), optional),
        stored("event", &Journey::event, maybe(event), optional),
        stored("follow_ups", &Journey::follow_ups, sparse(whole(0, max_follow_ups)), optional),
        stored("maps", &Journey::maps,
               list_of(list_of(table_of(stop), max_rows * max_lanes), max_regions)),
    };
}

}  // namespace sortie::run
