#include <algorithm>

#include "run/rules/map.hpp"
#include "run/rules/stages.hpp"
#include "run/rules/wares.hpp"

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

template <class T>
bool has_repeats(const std::vector<T>& items) {
    return std::any_of(items.begin(), items.end(),
                       [&](T item) { return std::count(items.begin(), items.end(), item) > 1; });
}

Breach check_member(const World& world, const Journey& journey, const Member& member) {
    if (journey.member(member.unit) != &member) return "two members have one unit";
    if (!holds(world[journey.squad].units, member.unit)) {
        const auto effects = world.campaign.effects();
        const auto recruits_it = [&](const RunEffect* effect) {
            return effect->verb == RunVerb::recruit && effect->unit == member.unit;
        };
        if (std::none_of(effects.begin(), effects.end(), recruits_it))
            return "the members are not the squad's";
    }
    if (member.abilities.size() > static_cast<std::size_t>(world.terms().slots))
        return "a member has more abilities than slots";
    if (has_repeats(member.abilities)) return "a member has an ability twice";
    const auto is_odd = [&](WareId id) {
        return world[id].is_plain_ability() || !world[id].needs_member();
    };
    if (has_repeats(member.fittings) ||
        std::any_of(member.fittings.begin(), member.fittings.end(), is_odd))
        return "a member has a fitting that it could not have bought";
    if (member.wounds >= fitted_unit(world, journey, member).hp) return "a member has no HP";
    if (static_cast<std::size_t>(member.level) > world.terms().levels.size() + 1)
        return "a member is above the last level";
    return std::nullopt;
}

Breach check_holdings(const World& world, const Journey& journey) {
    if (journey.scrap < 0) return "scrap is negative";
    if (journey.resources.size() != world.campaign.resources.size())
        return "the resources are not the run's";
    const auto is_relic = [&](WareId id) { return world[id].is_relic(); };
    if (has_repeats(journey.relics) ||
        !std::all_of(journey.relics.begin(), journey.relics.end(), is_relic))
        return "a relic could not have been found";
    const std::vector<UnitId>& cargo = world.terms().cargo;
    if (journey.cargo.size() != cargo.size()) return "the cargo is not the run's";
    for (std::size_t i = 0; i < cargo.size(); ++i) {
        if (journey.cargo[i] < 0 ||
            journey.cargo[i] > fitted_unit(world, journey, cargo[i], Bearer::cargo).hp)
            return "cargo HP is outside 0 to its maximum";
    }
    if (journey.stage != Stage::lost && world.has_cargo() && journey.cargo_hp() == 0)
        return "the run goes on without cargo";
    if (journey.stage != Stage::lost && journey.members.empty())
        return "the run goes on without a squad";
    if (!world.terms().deaths_last && journey.members.size() < world[journey.squad].units.size())
        return "the members are not the squad's";
    for (const Member& member : journey.members) {
        if (const Breach breach = check_member(world, journey, member)) return breach;
    }
    return std::nullopt;
}

bool fits_stage(const World& world, const Journey& journey) {
    const Stop* here = journey.here();
    const auto is_at = [&](StopKind kind) { return here != nullptr && here->kind == kind; };
    const bool has_battle = journey.ambush || (here != nullptr && here->is_battle());
    const auto suits_promoted = [&](WareId id) {
        const Member* member = journey.promoted ? journey.member(*journey.promoted) : nullptr;
        return member != nullptr && world[id].kind == WareKind::perk &&
               suits(world, journey, id, *member);
    };
    switch (journey.stage) {
        case Stage::map: return !is_at(StopKind::boss);
        case Stage::battle: return has_battle;
        case Stage::shop: return is_at(StopKind::shop);
        case Stage::repair: return is_at(StopKind::repair);
        case Stage::event: return journey.event || is_at(StopKind::event);
        case Stage::salvage: return journey.stock.size() == 1;
        case Stage::level:
            return !journey.stock.empty() && journey.stock.size() <= max_choices &&
                   std::all_of(journey.stock.begin(), journey.stock.end(), suits_promoted);
        case Stage::won: return is_at(StopKind::boss) || !world.terms().win.empty();
        default: return has_battle || journey.is_lost_by_rule;
    }
}

}  // namespace

std::optional<std::string_view> broken_invariant(const World& world, const Journey& journey) {
    if (const Breach breach = check_maps(world, journey)) return breach;
    if (const Breach breach = check_holdings(world, journey)) return breach;
    if (!fits_stage(world, journey)) return "the stage does not fit the stop";
    const bool is_in_last_region = journey.region + 1 == journey.maps.size();
    if (journey.stage == Stage::won && !is_in_last_region && world.terms().win.empty())
        return "the run is won before its end";
    if (is_in_last_region && journey.map().back().visited && !journey.is_over() &&
        (journey.stage != Stage::battle || journey.ambush))
        return "the run goes on after its end";
    if (!journey.stock.empty() && !journey.is_trading() && journey.stage != Stage::level)
        return "there is stock without a shop";
    if (journey.resets > resets_for(world, journey))
        return "there are more resets than the difficulty gives";
    return std::nullopt;
}

}  // namespace sortie::run
