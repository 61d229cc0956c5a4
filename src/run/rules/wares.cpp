#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

bool has_it_or_better(const World& world, AbilityId ability, const Vehicle& vehicle) {
    const auto is_owned_upgrade = [&](const Ware& ware) {
        return ware.upgrades == ability && ware.ability && holds(vehicle.abilities, *ware.ability);
    };
    const std::vector<Ware>& wares = world.campaign.wares;
    return holds(vehicle.abilities, ability) ||
           std::any_of(wares.begin(), wares.end(), is_owned_upgrade);
}

}  // namespace

bool suits(const World& world, WareId id, const Vehicle& vehicle) {
    const Ware& ware = world[id];
    if (!ware.ability) return !holds(vehicle.fittings, id);
    if (ware.upgrades && !holds(vehicle.abilities, *ware.upgrades)) return false;
    return !has_it_or_better(world, *ware.ability, vehicle);
}

bool needs_room(const World& world, WareId id, const Vehicle& vehicle) {
    return world[id].ability && !world[id].upgrades &&
           vehicle.abilities.size() >= static_cast<std::size_t>(world.terms().slots);
}

std::vector<WareId> useful_wares(const World& world, const Journey& journey) {
    std::vector<WareId> wares;
    for (std::size_t i = 0; i < world.campaign.wares.size(); ++i) {
        const auto takes_it = [&](const Vehicle& vehicle) {
            return suits(world, WareId(i), vehicle);
        };
        if (std::any_of(journey.vehicles.begin(), journey.vehicles.end(), takes_it))
            wares.emplace_back(i);
    }
    return wares;
}

void fit(const World& world, WareId id, Vehicle& vehicle, std::optional<AbilityId> dropped) {
    const Ware& ware = world[id];
    const auto replaced = ware.upgrades ? ware.upgrades : dropped;
    if (!ware.ability) {
        vehicle.fittings.push_back(id);
    } else if (replaced) {
        std::replace(vehicle.abilities.begin(), vehicle.abilities.end(), *replaced, *ware.ability);
    } else {
        vehicle.abilities.push_back(*ware.ability);
    }
}

}  // namespace sortie::run
