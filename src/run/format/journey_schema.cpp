#include "rulesets/grid/format/board_codecs.hpp"
#include "run/format/schema.hpp"

namespace sortie::run {
namespace {

constexpr int largest_count = 1'000'000'000;

/// A stored value needs no help text, and is always there.
template <class T, class Member, class V>
Field<T> stored(std::string_view key, Member member, const Codec<V>& codec, Need need = required) {
    return field<T>(key, member, codec, need, "it is part of every saved run");
}

template <class T>
Codec<T> counts(std::initializer_list<std::pair<std::string_view, int T::*>> members) {
    Table<T> fields;
    for (const auto& [key, member] : members)
        fields.push_back(stored<T>(key, member, whole(0, largest_count)));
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
        stored<Stop>("kind", &Stop::kind, one_of<StopKind>()),
        stored<Stop>("row", &Stop::row, whole(0, max_rows - 1)),
        stored<Stop>("lane", &Stop::lane, lane),
        stored<Stop>("exits", &Stop::exits, list_of(lane, max_lanes)),
        stored<Stop>("layout", &Stop::layout,
                     maybe(reference_to<LayoutId>("layout", campaign.layouts)), optional),
        stored<Stop>("event", &Stop::event, maybe(reference_to<EventId>("event", campaign.events)),
                     optional),
        stored<Stop>("prize", &Stop::prize, maybe(ware), optional),
        stored<Stop>("pay", &Stop::pay, whole(0, 3 * max_scrap)),
        stored<Stop>("visited", &Stop::visited, flag()),
    };
    const Table<Vehicle> vehicle{
        stored<Vehicle>("unit", &Vehicle::unit, unit_reference(world.content)),
        stored<Vehicle>("abilities", &Vehicle::abilities,
                        list_of(ability_reference(world.content), grid::max_limited_abilities)),
        stored<Vehicle>("fittings", &Vehicle::fittings, list_of(ware, max_definitions)),
    };
    using J = Journey;
    using S = Statistics;
    return {
        stored<J>("seed", &J::seed, seed()),
        stored<J>("squad", &J::squad, reference_to<SquadId>("squad", campaign.squads)),
        stored<J>("difficulty", &J::difficulty,
                  reference_to<DifficultyId>("difficulty", campaign.difficulties)),
        stored<J>("stage", &J::stage, one_of<Stage>()),
        stored<J>("region", &J::region, whole<std::size_t>(0, max_regions - 1)),
        stored<J>("scrap", &J::scrap, whole(0, largest_count)),
        stored<J>("cargo", &J::cargo, list_of(whole(0, max_hp), max_cargo)),
        stored<J>("vehicles", &J::vehicles, list_of(table_of(vehicle), max_vehicles)),
        stored<J>("stock", &J::stock, list_of(ware, max_stock)),
        stored<J>("resets", &J::resets, whole(0, max_turns)),
        stored<J>("payout", &J::payout,
                  counts<Payout>({{"pay", &Payout::pay},
                                  {"bonuses", &Payout::bonuses},
                                  {"wrecks", &Payout::wrecks}})),
        stored<J>("statistics", &J::statistics,
                  counts<S>({{"battles", &S::battles},
                             {"turns", &S::turns},
                             {"kills", &S::kills},
                             {"cargo_lost", &S::cargo_lost},
                             {"wrecks", &S::wrecks},
                             {"bonuses", &S::bonuses},
                             {"scrap", &S::scrap}})),
        stored<J>("maps", &J::maps,
                  list_of(list_of(table_of(stop), max_rows * max_lanes), max_regions)),
    };
}

}  // namespace sortie::run
