#include <algorithm>

#include "run/rules/map.hpp"

namespace sortie::run {
namespace {

using Breach = std::optional<std::string_view>;

Breach check_stop(const Map& map, const Stop& stop) {
    const bool fights = stop.kind == StopKind::battle || stop.kind == StopKind::elite ||
                        stop.kind == StopKind::boss;
    if (fights != stop.is_battle() || (stop.kind == StopKind::event) != stop.event.has_value())
        return "a stop does not hold what its kind needs";
    if (find_stop(map, stop.row, stop.lane) != &stop) return "two stops share a place";
    if (&stop != &map.front() && stop.row < (&stop - 1)->row)
        return "a map's stops are out of order";
    if ((stop.kind == StopKind::boss) != (&stop == &map.back()))
        return "a map does not end with its one boss";
    if (stop.exits.empty() && stop.kind != StopKind::boss) return "a stop is a dead end";
    for (const int lane : stop.exits) {
        if (find_stop(map, stop.row + 1, lane) == nullptr) return "a road leads nowhere";
    }
    const auto enters = [&](const Stop& from) {
        return leads_to(from, stop) && (from.visited || !stop.visited);
    };
    if (stop.row > 0 && std::none_of(map.begin(), map.end(), enters))
        return "no road leads to a stop";
    return std::nullopt;
}

/// One stop a row, up to the boss in regions that are passed, and none in those to come.
bool fits_route(const Map& map, std::size_t region, std::size_t reached) {
    int rows = 0;
    for (const Stop& stop : map) {
        if (stop.visited && stop.row != rows++) return false;
    }
    return region < reached ? map.back().visited : region == reached || rows == 0;
}

Breach check_maps(const World& world, const Journey& journey) {
    if (journey.maps.size() != world.campaign.regions.size() ||
        journey.region >= journey.maps.size())
        return "the maps do not fit the regions";
    for (std::size_t region = 0; region < journey.maps.size(); ++region) {
        const Map& map = journey.maps[region];
        if (map.empty()) return "a map is empty";
        for (const Stop& stop : map) {
            if (const Breach breach = check_stop(map, stop)) return breach;
        }
        if (!fits_route(map, region, journey.region)) return "the visited stops make no route";
    }
    return std::nullopt;
}

Breach check_vehicle(const World& world, const Vehicle& vehicle) {
    const auto& abilities = vehicle.abilities;
    const auto& fittings = vehicle.fittings;
    if (abilities.size() > static_cast<std::size_t>(world.terms().slots))
        return "a vehicle has more abilities than slots";
    for (const AbilityId ability : abilities) {
        if (std::count(abilities.begin(), abilities.end(), ability) > 1)
            return "a vehicle has an ability twice";
    }
    for (const WareId fitting : fittings) {
        if (world[fitting].ability || std::count(fittings.begin(), fittings.end(), fitting) > 1)
            return "a vehicle has a fitting that it could not have bought";
    }
    return std::nullopt;
}

Breach check_convoy(const World& world, const Journey& journey) {
    const RunOptions& terms = world.terms();
    if (journey.scrap < 0) return "scrap is negative";
    if (journey.cargo.size() != terms.cargo.size()) return "the cargo is not the run's";
    for (std::size_t i = 0; i < terms.cargo.size(); ++i) {
        if (journey.cargo[i] < 0 || journey.cargo[i] > world[terms.cargo[i]].hp)
            return "cargo HP is outside 0 to its maximum";
    }
    if (journey.cargo_hp() == 0 && journey.stage != Stage::lost)
        return "the run goes on without cargo";
    const std::vector<UnitId>& units = world[journey.squad].units;
    if (journey.vehicles.size() != units.size()) return "the vehicles are not the squad's";
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (journey.vehicles[i].unit != units[i]) return "the vehicles are not the squad's";
        if (const Breach breach = check_vehicle(world, journey.vehicles[i])) return breach;
    }
    return std::nullopt;
}

bool fits_stage(const Stop* here, Stage stage) {
    if (here == nullptr) return stage == Stage::map;
    switch (stage) {
        case Stage::map: return here->kind != StopKind::boss;
        case Stage::shop: return here->kind == StopKind::shop;
        case Stage::repair: return here->kind == StopKind::repair;
        case Stage::event: return here->kind == StopKind::event;
        case Stage::salvage: return here->prize.has_value();
        case Stage::won: return here->kind == StopKind::boss;
        default: return here->is_battle();
    }
}

}  // namespace

std::optional<std::string_view> broken_invariant(const World& world, const Journey& journey) {
    if (const Breach breach = check_maps(world, journey)) return breach;
    if (const Breach breach = check_convoy(world, journey)) return breach;
    if (!fits_stage(journey.here(), journey.stage)) return "the stage does not fit the stop";
    const bool is_in_last_region = journey.region + 1 == journey.maps.size();
    if (journey.stage == Stage::won && !is_in_last_region) return "the run is won before its end";
    if (journey.stage == Stage::salvage && is_in_last_region &&
        journey.stop().kind == StopKind::boss)
        return "the run goes on after its end";
    if (!journey.stock.empty() && !journey.is_trading()) return "there is stock without a shop";
    if (journey.resets > world[journey.difficulty].resets)
        return "there are more resets than the difficulty gives";
    return std::nullopt;
}

}  // namespace sortie::run
