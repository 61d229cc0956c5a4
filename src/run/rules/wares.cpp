#include "run/rules/wares.hpp"

#include "run/rules/evaluator.hpp"

namespace sortie::run {
namespace {

bool has_it_or_better(const World& world, AbilityId ability, const Member& member) {
    const auto is_owned_upgrade = [&](const Ware& ware) {
        return ware.upgrades == ability && ware.ability && holds(member.abilities, *ware.ability);
    };
    const std::vector<Ware>& wares = world.campaign.wares;
    return holds(member.abilities, ability) ||
           std::any_of(wares.begin(), wares.end(), is_owned_upgrade);
}

bool has(const World& world, WareId id, const Member& member) {
    const auto& ability = world[id].ability;
    return holds(member.fittings, id) || (ability && has_it_or_better(world, *ability, member));
}

/// After a change of anyone's maximum HP. Cargo gains what its maximum did.
void keep_hp_in_bounds(const World& world, Journey& journey, int cargo_gain) {
    for (Member& member : journey.members)
        member.wounds = std::min(member.wounds, fitted_unit(world, journey, member).hp - 1);
    for (std::size_t i = 0; i < journey.cargo.size(); ++i) {
        const int most = fitted_unit(world, journey, world.terms().cargo[i], Bearer::cargo).hp;
        if (journey.cargo[i] > 0)
            journey.cargo[i] = std::min(journey.cargo[i] + std::max(cargo_gain, 0), most);
    }
}

}  // namespace

bool suits(const World& world, const Journey& journey, WareId id, const Member& member) {
    const Ware& ware = world[id];
    if (ware.upgrades && !holds(member.abilities, *ware.upgrades)) return false;
    if (has(world, id, member) || holds(journey.relics, id)) return false;
    if (ware.kind == WareKind::perk && needs_room(world, id, member)) return false;
    return RunEvaluator(world, journey).holds(ware.condition, {member.unit});
}

bool is_useful(const World& world, const Journey& journey, WareId id) {
    if (!world[id].needs_member())
        return !holds(journey.relics, id) &&
               RunEvaluator(world, journey).holds(world[id].condition);
    return std::any_of(journey.members.begin(), journey.members.end(),
                       [&](const Member& member) { return suits(world, journey, id, member); });
}

bool is_owned(const World& world, const Journey& journey, WareId id) {
    return holds(journey.relics, id) ||
           std::any_of(journey.members.begin(), journey.members.end(),
                       [&](const Member& member) { return has(world, id, member); });
}

bool needs_room(const World& world, WareId id, const Member& member) {
    return world[id].ability && !world[id].upgrades &&
           member.abilities.size() >= static_cast<std::size_t>(world.terms().slots);
}

bool is_drawn_as(const World& world, const Journey& journey, WareId id, WareKind kind) {
    return world[id].kind == kind && !world[id].is_forced() && !holds(journey.locked, id);
}

std::vector<WareId> useful_wares(const World& world, const Journey& journey, WareKind kind) {
    std::vector<WareId> wares;
    for (std::size_t i = 0; i < world.campaign.wares.size(); ++i) {
        const WareId id(i);
        if (is_drawn_as(world, journey, id, kind) && is_useful(world, journey, id))
            wares.push_back(id);
    }
    return wares;
}

void fit(const World& world, Journey& journey, WareId id, Member* member,
         std::optional<AbilityId> dropped) {
    const Ware& ware = world[id];
    if (ware.is_relic()) journey.relics.push_back(id);
    if (member != nullptr && !ware.is_plain_ability()) member->fittings.push_back(id);
    if (member != nullptr && ware.ability) {
        std::vector<AbilityId>& abilities = member->abilities;
        const auto replaced = ware.upgrades ? ware.upgrades : dropped;
        const auto slot = std::find(abilities.begin(), abilities.end(), replaced);
        (slot != abilities.end() ? *slot : abilities.emplace_back()) = *ware.ability;
    }
    keep_hp_in_bounds(world, journey, ware.to == Bearer::cargo ? ware.hp : 0);
}

void remove_relic(const World& world, Journey& journey, WareId id) {
    std::erase(journey.relics, id);
    for (Member& member : journey.members) std::erase(member.fittings, id);
    keep_hp_in_bounds(world, journey, 0);
}

}  // namespace sortie::run
