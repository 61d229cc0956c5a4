#include "rulesets/grid/format/board_codecs.hpp"
#include "run/format/schema.hpp"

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

}  // namespace

Table<Journey> journey_fields(const World& world) {
    const Campaign& campaign = world.campaign;
    const auto ware = reference_to<WareId>("ware", campaign.wares);
    const auto lane = whole(0, max_lanes - 1);
    const Table<Stop> stop{
        stored("kind", &Stop::kind, one_of<StopKind>()),
        stored("row", &Stop::row, whole(0, max_rows - 1)),
        stored("lane", &Stop::lane, lane),
        stored("exits", &Stop::exits, list_of(lane, max_lanes)),
        stored("layout", &Stop::layout, maybe(reference_to<LayoutId>("layout", campaign.layouts)),
               optional),
        stored("event", &Stop::event, maybe(reference_to<EventId>("event", campaign.events)),
               optional),
        stored("prize", &Stop::prize, maybe(ware), optional),
        stored("pay", &Stop::pay, whole(0, 3 * max_scrap)),
        stored("visited", &Stop::visited, flag()),
    };
    const Table<Vehicle> vehicle{
        stored("unit", &Vehicle::unit, unit_reference(world.content)),
        stored("abilities", &Vehicle::abilities,
               list_of(ability_reference(world.content), grid::max_limited_abilities)),
        stored("fittings", &Vehicle::fittings, list_of(ware, max_definitions)),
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
        stored("vehicles", &Journey::vehicles, list_of(table_of(vehicle), max_vehicles)),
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
        stored("maps", &Journey::maps,
               list_of(list_of(table_of(stop), max_rows * max_lanes), max_regions)),
    };
}

}  // namespace sortie::run
