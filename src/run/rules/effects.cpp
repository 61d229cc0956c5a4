#include "run/rules/effects.hpp"

#include "run/rules/offers.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

using Verdict = std::optional<Refusal>;

int hp_of(const World& world, const Journey& journey, const Member& member) {
    return fitted_unit(world, journey, member).hp - member.wounds;
}

/// The worst hurt piece that still runs, or else a wreck. False if the cargo is whole.
bool mend_cargo(const World& world, Journey& journey) {
    int* worst = nullptr;
    for (std::size_t i = 0; i < journey.cargo.size(); ++i) {
        int& hp = journey.cargo[i];
        if (hp == fitted_unit(world, journey, world.terms().cargo[i], Bearer::cargo).hp) continue;
        if (worst == nullptr || (hp > 0 && (*worst == 0 || hp < *worst))) worst = &hp;
    }
    if (worst != nullptr) ++*worst;
    return worst != nullptr;
}

class EffectRunner {
public:
    EffectRunner(const World& world, Journey& journey)
        : world_(world), journey_(journey), evaluator_(world, journey) {}

    Verdict run(const RunEffect& effect, const RunBindings& with) {
        if (effect.has_area() && effect.area != RunArea::cargo) {
            for (Member& member : journey_.members) run_on(member, effect, with);
            return std::nullopt;
        }
        const auto amount = evaluator_.value(effect.amount, with);
        if (!amount || !evaluator_.holds(effect.condition, with)) return std::nullopt;
        switch (effect.verb) {
            case RunVerb::add: return add(effect.resource, *amount);
            case RunVerb::set:
                add(effect.resource, *amount - amount_of(world_, journey_, effect.resource));
                break;
            case RunVerb::hit: return hurt_cargo(*amount);
            case RunVerb::repair:
                for (int left = *amount; left > 0 && mend_cargo(world_, journey_);) --left;
                break;
            case RunVerb::recruit: return recruit(effect.unit);
            case RunVerb::remove:
                remove_relic(world_, journey_, effect.ware.value_or(WareId()));
                break;
            default: follow_up(effect);
        }
        return std::nullopt;
    }

private:
    void run_on(Member& member, const RunEffect& effect, RunBindings with) {
        if (&member == journey_.members.data()) {
            // It is settled before anyone's HP changes.
            only_ = effect.area == RunArea::self    ? with.self
                    : effect.area == RunArea::other ? with.other
                                                    : member_in(world_, journey_, effect.area);
        }
        with.it = member.unit;
        if (effect.area != RunArea::squad && only_ != member.unit) return;
        if (!evaluator_.holds(effect.condition, with)) return;
        const int amount = std::max(evaluator_.value(effect.amount, with).value_or(0), 0);
        if (effect.verb == RunVerb::hit)
            member.wounds += std::min(amount, hp_of(world_, journey_, member) - 1);
        if (effect.verb == RunVerb::repair) member.wounds -= std::min(amount, member.wounds);
        if (effect.verb == RunVerb::train) member.xp = calculate(Operation::add, member.xp, amount);
    }

    Verdict add(ResourceId resource, int amount) {
        return add_to_resource(world_, journey_, resource, amount) ? Verdict() : Refusal::no_scrap;
    }

    Verdict hurt_cargo(int amount) {
        for (; amount > 0 && journey_.cargo_hp() > 1; --amount) {
            --*std::max_element(journey_.cargo.begin(), journey_.cargo.end());
            ++journey_.statistics.cargo_lost;
        }
        return amount > 0 ? Refusal::no_cargo : Verdict();
    }

    Verdict recruit(UnitId unit) {
        if (journey_.members.size() == max_members || journey_.member(unit) != nullptr)
            return Refusal::no_room;
        journey_.members.push_back({unit, world_[unit].abilities});
        return std::nullopt;
    }

    void follow_up(const RunEffect& effect) {
        if (journey_.follow_ups == max_follow_ups) return;
        ++journey_.follow_ups;
        if (effect.verb == RunVerb::battle) journey_.ambush = effect.layout;
        if (effect.verb == RunVerb::event) journey_.next_event = effect.event;
        const auto gift =
            effect.verb == RunVerb::prize ? event_prize(world_, journey_) : effect.ware;
        if (gift) journey_.gifts.push_back(*gift);
    }

    const World& world_;
    Journey& journey_;
    RunEvaluator evaluator_;
    std::optional<UnitId> only_;  ///< The one member of the present effect's area.
};

void fire(const World& world, Journey& journey, const RunRules& rules, RunOn on,
          const RunBindings& with) {
    for (const RunTrigger& trigger : rules.triggers) {
        if (trigger.on == on && RunEvaluator(world, journey).holds(trigger.condition, with))
            run_effects(world, journey, trigger.effects, with);
    }
}

}  // namespace

std::optional<Refusal> run_effects(const World& world, Journey& journey, const RunEffects& effects,
                                   const RunBindings& with) {
    EffectRunner runner(world, journey);
    Verdict first;
    for (const RunEffect& effect : effects) {
        const Verdict shortfall = runner.run(effect, with);
        if (!first) first = shortfall;
    }
    return first;
}

void fire_triggers(const World& world, Journey& journey, RunOn on, RunBindings with) {
    for (const HeldRules& held : rules_in_force(world, journey)) {
        with.self = held.holder;
        fire(world, journey, *held.rules, on, with);
    }
}

void gain(const World& world, Journey& journey, WareId id, std::optional<UnitId> member,
          std::optional<AbilityId> dropped) {
    fit(world, journey, id, member ? journey.member(*member) : nullptr, dropped);
    fire(world, journey, world[id], RunOn::gain, {member});
}

void mend_one(const World& world, Journey& journey) {
    if (mend_cargo(world, journey)) return;
    Member* worst = nullptr;
    for (Member& member : journey.members) {
        if (member.wounds > 0 &&
            (worst == nullptr || hp_of(world, journey, member) < hp_of(world, journey, *worst)))
            worst = &member;
    }
    if (worst != nullptr) --worst->wounds;
}

std::optional<UnitId> member_in(const World& world, const Journey& journey, RunArea area) {
    if (area < RunArea::weakest || journey.members.empty()) return std::nullopt;
    const int sign = area == RunArea::weakest ? 1 : -1;
    const auto comes_first = [&](const Member& one, const Member& other) {
        return sign * hp_of(world, journey, one) < sign * hp_of(world, journey, other);
    };
    return std::min_element(journey.members.begin(), journey.members.end(), comes_first)->unit;
}

}  // namespace sortie::run
