#include "run/rules/journey.hpp"

#include <numeric>

#include "run/rules/map.hpp"
#include "sortie/parts/assert.hpp"

namespace sortie::run {

const Stop* Journey::here() const {
    const auto last =
        std::find_if(map().rbegin(), map().rend(), [](const Stop& each) { return each.visited; });
    return last == map().rend() ? nullptr : &*last;
}

const Stop& Journey::stop() const {
    const Stop* last = here();
    SORTIE_ASSERT(last != nullptr);
    return *last;
}

bool Journey::can_reach(const Stop& next) const {
    const Stop* from = here();
    return from == nullptr ? next.row == 0 : leads_to(*from, next);
}

int Journey::cargo_hp() const { return std::accumulate(cargo.begin(), cargo.end(), 0); }

Journey set_out(const World& world, SquadId squad, DifficultyId difficulty, std::uint64_t seed) {
    Journey journey;
    journey.seed = seed;
    journey.squad = squad;
    journey.difficulty = difficulty;
    journey.scrap = world.terms().scrap;
    for (const UnitId unit : world.terms().cargo) journey.cargo.push_back(world[unit].hp);
    for (const UnitId unit : world[squad].units)
        journey.vehicles.push_back({unit, world[unit].abilities, {}});
    for (std::size_t region = 0; region < world.campaign.regions.size(); ++region)
        journey.maps.push_back(draw_map(world, journey, region));
    return journey;
}

int full_cargo_hp(const World& world) {
    int total = 0;
    for (const UnitId unit : world.terms().cargo) total += world[unit].hp;
    return total;
}

grid::Unit fitted_unit(const World& world, const Vehicle& vehicle) {
    constexpr int most = 1'000;  // Keeps a heap of fittings within what a pack may say of a unit.
    const auto raise = [&](int& value, int by) {
        value = std::max(value, std::min(value + by, most));
    };
    grid::Unit unit = world[vehicle.unit];
    unit.abilities = vehicle.abilities;
    for (const WareId fitting : vehicle.fittings) {
        raise(unit.hp, world[fitting].hp);
        raise(unit.move, world[fitting].move);
        raise(unit.armour, world[fitting].armour);
    }
    return unit;
}

}  // namespace sortie::run
