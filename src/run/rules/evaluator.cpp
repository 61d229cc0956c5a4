#include "run/rules/evaluator.hpp"

namespace sortie::run {
namespace {

/// A member, or a piece of cargo.
struct Traveller {
    UnitId unit;
    grid::Unit fitted;
    int hp = 0;
    const Member* member = nullptr;
};

std::vector<Traveller> travellers_of(const World& world, const Journey& journey) {
    std::vector<Traveller> all;
    for (const Member& member : journey.members) {
        all.push_back({member.unit, fitted_unit(world, journey, member), 0, &member});
        all.back().hp = all.back().fitted.hp - member.wounds;
    }
    for (std::size_t i = 0; i < journey.cargo.size(); ++i) {
        const UnitId unit = world.terms().cargo[i];
        if (journey.cargo[i] > 0)
            all.push_back(
                {unit, fitted_unit(world, journey, unit, Bearer::cargo), journey.cargo[i]});
    }
    return all;
}

/// The journey as `evaluate` takes it.
struct Facts {
    const World& world;
    const Journey& journey;
    const RunBindings& with;
    std::vector<Traveller> travellers;

    const std::vector<Traveller>& pieces() const { return travellers; }

    const Traveller* find(std::optional<UnitId> unit) const {
        const auto found = std::find_if(travellers.begin(), travellers.end(),
                                        [&](const Traveller& each) { return each.unit == unit; });
        return found == travellers.end() ? nullptr : &*found;
    }

    int answer(Question query, const Traveller* one, const Traveller* /*other*/) const {
        if (query.is(Fact::amount)) return with.amount;
        if (query.is(Fact::counter))
            return std::min(amount_of(world, journey, ResourceId(query.index)), max_value);
        const bool is_of_piece = query.kind <= static_cast<std::uint8_t>(RunFact::fitting);
        return is_of_piece ? about(*one, query) : about_run(query);
    }

    int about(const Traveller& one, Question query) const {
        if (query.is(Fact::identity)) return static_cast<int>(&one - travellers.data()) + 1;
        if (query.is(Fact::hp)) return one.hp;
        if (query.is(Fact::unit_hp)) return one.fitted.hp;
        if (query.is(Fact::trait)) return one.fitted.amount_of(TraitId(query.index));
        if (query.is(Fact::unit)) return one.unit.index() == query.index ? 1 : 0;
        if (query.is(Fact::side)) return (one.member != nullptr) == (query.index == 0) ? 1 : 0;
        if (query.is(RunFact::move)) return one.fitted.move;
        if (one.member == nullptr) return 0;
        if (query.is(RunFact::level)) return one.member->level;
        if (query.is(RunFact::xp)) return one.member->xp;
        const WareId id(query.index);
        const Ware& ware = world[id];
        const bool has = holds(one.member->fittings, id) ||
                         (ware.ability && holds(one.member->abilities, *ware.ability)) ||
                         (ware.to == Bearer::squad && holds(journey.relics, id));
        return has ? 1 : 0;
    }

    int about_run(Question query) const {
        const Stop* stop = with.stop != nullptr ? with.stop : journey.here();
        const Statistics& totals = journey.statistics;
        const auto truth = [](bool is_so) { return is_so ? 1 : 0; };
        switch (static_cast<RunFact>(query.kind)) {
            case RunFact::relic: return truth(holds(journey.relics, WareId(query.index)));
            case RunFact::relics: return static_cast<int>(journey.relics.size());
            case RunFact::members: return static_cast<int>(journey.members.size());
            case RunFact::cargo_hp: return journey.cargo_hp();
            case RunFact::full_cargo_hp: return full_cargo_hp(world, journey);
            case RunFact::region: return static_cast<int>(journey.region) + 1;
            case RunFact::row: return stop != nullptr ? stop->row + 1 : 0;
            case RunFact::difficulty: return static_cast<int>(journey.difficulty.index()) + 1;
            case RunFact::squad: return truth(journey.squad.index() == query.index);
            case RunFact::won: return truth(journey.stage == Stage::won);
            case RunFact::lost: return truth(journey.stage == Stage::lost);
            case RunFact::elite: return truth(stop != nullptr && stop->kind == StopKind::elite);
            case RunFact::boss: return truth(stop != nullptr && stop->kind == StopKind::boss);
            case RunFact::battles: return totals.battles;
            case RunFact::kills: return totals.kills;
            case RunFact::turns: return totals.turns;
            case RunFact::bonuses: return totals.bonuses;
            case RunFact::wrecks: return totals.wrecks;
            case RunFact::cargo_lost: return totals.cargo_lost;
            case RunFact::battle_kills: return with.battle.kills;
            case RunFact::battle_turns: return with.battle.turns;
            case RunFact::battle_wrecks: return with.battle.wrecks;
            default: return with.battle.damage;
        }
    }
};

}  // namespace

std::vector<HeldRules> rules_in_force(const World& world, const Journey& journey) {
    std::vector<HeldRules> all{{&world.terms()}};
    for (const WareId relic : journey.relics) {
        if (!world[relic].needs_member()) all.push_back({&world[relic]});
    }
    for (const Member& member : journey.members) {
        for (const WareId fitting : member.fittings) all.push_back({&world[fitting], member.unit});
    }
    return all;
}

std::optional<int> RunEvaluator::value(const Expression& expression,
                                       const RunBindings& with) const {
    Facts facts{world_, journey_, with, {}};
    if (expression.counts() || expression.needs != std::array<bool, 3>{})
        facts.travellers = travellers_of(world_, journey_);
    return evaluate(
        expression, facts,
        Subjects<Traveller>{facts.find(with.self), facts.find(with.other), facts.find(with.it)});
}

std::optional<int> RunEvaluator::value(const Amount& amount, const RunBindings& with) const {
    return amount.formula.empty() ? amount.fixed : value(amount.formula, with);
}

bool RunEvaluator::holds(const Expression& condition, const RunBindings& with) const {
    return condition.empty() || value(condition, with).value_or(0) != 0;
}

int RunEvaluator::modified(RunStat stat, int base, RunBindings with) const {
    with.amount = base;
    int sum = base;
    int factor = 1;
    for (const HeldRules& held : rules_in_force(world_, journey_)) {
        with.self = held.holder;
        for (const RunModifier& modifier : held.rules->modifiers) {
            if (modifier.stat != stat || !holds(modifier.condition, with)) continue;
            sum = calculate(Operation::add, sum, value(modifier.add, with).value_or(0));
            factor =
                calculate(Operation::multiply, factor, value(modifier.times, with).value_or(1));
        }
    }
    const int result = calculate(Operation::multiply, sum, factor);
    const bool is_change = stat == RunStat::enemies || stat == RunStat::arrivals;
    return is_change ? std::clamp(result, -max_extra, max_extra) : std::max(result, 0);
}

}  // namespace sortie::run
