#include "run/rules/journey.hpp"

#include <numeric>

#include "run/rules/map.hpp"
#include "sortie/parts/assert.hpp"

namespace sortie::run {
namespace {

void improve(grid::Unit& unit, const Ware& ware) {
    // These keep a heap of fittings within what a pack may say of a unit.
    constexpr int most = 1'000;
    constexpr std::size_t most_traits = 32;
    const auto raise = [&](int& value, int by, int least) {
        value = std::clamp(value + by, least, std::max(value, most));
    };
    raise(unit.hp, ware.hp, 1);
    raise(unit.move, ware.move, 0);
    raise(unit.armour, ware.armour, 0);
    for (const TraitId trait : ware.traits) {
        if (!holds(unit.traits, trait) && unit.traits.size() < most_traits)
            unit.traits.push_back(trait);
    }
}

}  // namespace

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

const Member* Journey::member(UnitId unit) const {
    const auto found = std::find_if(members.begin(), members.end(),
                                    [unit](const Member& each) { return each.unit == unit; });
    return found == members.end() ? nullptr : &*found;
}

int amount_of(const World& world, const Journey& journey, ResourceId resource) {
    return world.is_money(resource) ? journey.scrap : journey.resources[resource.index() - 1];
}

bool add_to_resource(const World& world, Journey& journey, ResourceId resource, int amount) {
    const bool is_money = world.is_money(resource);
    int& held = is_money ? journey.scrap : journey.resources[resource.index() - 1];
    const int wanted = held + amount;
    held = std::clamp(wanted, 0, world[resource].most);
    if (is_money && amount > 0)
        journey.statistics.scrap = std::min(journey.statistics.scrap + amount, 1'000'000'000);
    return wanted >= 0;
}

std::optional<ResourceId> resource_named(const World& world, std::string_view id) {
    for (std::size_t i = 0; i < world.campaign.resources.size(); ++i) {
        if (same_word(world.campaign.resources[i].id, id)) return ResourceId(i + 1);
    }
    return std::nullopt;
}

int full_cargo_hp(const World& world, const Journey& journey) {
    int total = 0;
    for (const UnitId unit : world.terms().cargo)
        total += fitted_unit(world, journey, unit, Bearer::cargo).hp;
    return total;
}

int missing_hp(const World& world, const Journey& journey) {
    int missing = full_cargo_hp(world, journey) - journey.cargo_hp();
    for (const Member& member : journey.members) missing += member.wounds;
    return missing;
}

grid::Unit fitted_unit(const World& world, const Journey& journey, const Member& member) {
    grid::Unit unit = fitted_unit(world, journey, member.unit, Bearer::squad);
    unit.abilities = member.abilities;
    for (const WareId fitting : member.fittings) improve(unit, world[fitting]);
    return unit;
}

grid::Unit fitted_unit(const World& world, const Journey& journey, UnitId unit, Bearer bearer) {
    grid::Unit fitted = world[unit];
    for (const WareId relic : journey.relics) {
        if (world[relic].to == bearer) improve(fitted, world[relic]);
    }
    return fitted;
}

}  // namespace sortie::run
