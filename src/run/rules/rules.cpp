#include "run/rules/rules.hpp"

#include "base/overloaded.hpp"
#include "run/rules/draws.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/map.hpp"
#include "run/rules/stages.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_go(const Journey& journey, Go go) {
    if (journey.stage != Stage::map) return Refusal::not_here;
    const Stop* stop = find_stop(journey.map(), go.row, go.lane);
    return stop != nullptr && journey.can_reach(*stop) ? Verdict() : Refusal::no_road;
}

Verdict check_buy(const World& world, const Journey& journey, const Buy& buy) {
    if (!journey.is_trading()) return Refusal::not_here;
    if (!holds(journey.stock, buy.ware)) return Refusal::not_in_stock;
    if (world[buy.ware].needs_member() != buy.member.has_value() ||
        buy.member >= journey.members.size())
        return Refusal::unsuited;
    const Member* member = buy.member ? &journey.members[*buy.member] : nullptr;
    if (member != nullptr ? !suits(world, journey, buy.ware, *member)
                          : !is_useful(world, journey, buy.ware))
        return Refusal::unsuited;
    if (journey.scrap < price_of(world, journey, buy.ware)) return Refusal::no_scrap;
    if (member == nullptr || !needs_room(world, buy.ware, *member))
        return buy.dropped ? Refusal::unsuited : Verdict();
    return buy.dropped && holds(member->abilities, *buy.dropped) ? Verdict() : Refusal::slots_full;
}

Verdict check_repair(const World& world, const Journey& journey) {
    if (journey.stage != Stage::shop) return Refusal::not_here;
    if (missing_hp(world, journey) == 0) return Refusal::no_damage;
    return journey.scrap < repair_price(world, journey) ? Refusal::no_scrap : Verdict();
}

Verdict check_choice(const World& world, const Journey& journey, Choose choose) {
    const std::vector<Choice> choices = choices_of(world, journey);
    if (choices.empty()) return Refusal::not_here;
    if (choose.index >= choices.size()) return Refusal::no_choice;
    const Choice& choice = choices[choose.index];
    if (!RunEvaluator(world, journey).holds(choice.condition)) return Refusal::unmet;
    Journey trial = journey;
    return run_effects(world, trial, choice.sure_effects());
}

Verdict check_leave(const World& world, const Journey& journey) {
    if (!journey.is_trading()) return Refusal::not_here;
    const bool is_forced = journey.stage == Stage::salvage && world[journey.stock[0]].is_forced() &&
                           is_useful(world, journey, journey.stock[0]);
    return is_forced ? Refusal::must_take : Verdict();
}

void buy_ware(const World& world, Journey& journey, const Buy& buy) {
    journey.scrap -= price_of(world, journey, buy.ware);
    std::erase(journey.stock, buy.ware);
    const auto member =
        buy.member ? std::optional(journey.members[*buy.member].unit) : std::nullopt;
    gain(world, journey, buy.ware, member, buy.dropped);
    if (journey.stage == Stage::salvage) advance(world, journey);
}

/// Each choice has a roll of its own, so that a failed one tells nothing of the others.
const Consequence& roll(const Journey& journey, const Choice& choice, std::size_t index) {
    Random random = stream_at(Stream::odds, journey, journey.here(),
                              static_cast<std::uint64_t>(journey.follow_ups) * max_choices + index);
    auto left = static_cast<int>(random.below(100));
    for (const Consequence& each : choice.odds) {
        left -= each.chance;
        if (left < 0) return each;
    }
    return choice.odds.back();
}

void make_choice(const World& world, Journey& journey, std::size_t index) {
    if (journey.stage == Stage::level)
        return gain(world, journey, journey.stock[index], journey.promoted);
    const Choice choice = choices_of(world, journey)[index];
    const Consequence* rolled = choice.odds.empty() ? nullptr : &roll(journey, choice, index);
    run_effects(world, journey, choice.sure_effects());
    journey.news = choice.result;
    if (rolled == nullptr) return;
    run_effects(world, journey, rolled->effects);
    journey.news += (journey.news.empty() || rolled->result.empty() ? "" : "\n") + rolled->result;
}

}  // namespace

Journey set_out(const World& world, SquadId squad, DifficultyId difficulty, std::uint64_t seed,
                std::vector<WareId> locked) {
    Journey journey;
    journey.seed = seed;
    journey.squad = squad;
    journey.difficulty = difficulty;
    journey.locked = std::move(locked);
    const Resource& money = world[ResourceId()];
    journey.scrap = std::min(world.terms().scrap + money.start, money.most);
    for (const Resource& resource : world.campaign.resources)
        journey.resources.push_back(&resource == &money ? 0 : resource.start);
    for (const UnitId unit : world.terms().cargo) journey.cargo.push_back(world[unit].hp);
    for (const UnitId unit : world[squad].units)
        journey.members.push_back({unit, world[unit].abilities});
    for (const auto* relics : {&world[squad].relics, &world[difficulty].relics}) {
        for (const WareId relic : *relics) {
            if (holds(journey.relics, relic)) continue;
            fit(world, journey, relic,
                world[relic].needs_member() ? journey.members.data() : nullptr);
        }
    }
    // A ware's `if` may ask about the map while the prizes are drawn.
    journey.maps.resize(world.campaign.regions.size());
    for (std::size_t region = 0; region < journey.maps.size(); ++region)
        journey.maps[region] = draw_map(world, journey, region);
    fire_triggers(world, journey, RunOn::gain);
    fire_triggers(world, journey, RunOn::region);
    advance(world, journey);
    return journey;
}

std::optional<Refusal> check(const World& world, const Journey& journey, const Action& action) {
    if (journey.is_over()) return Refusal::run_over;
    return visit_cases(
        action, [&](Go go) { return check_go(journey, go); },
        [&](const Buy& buy) { return check_buy(world, journey, buy); },
        [&](Repair) { return check_repair(world, journey); },
        [&](Choose choose) { return check_choice(world, journey, choose); },
        [&](Leave) { return check_leave(world, journey); });
}

void apply(const World& world, Journey& journey, const Action& action) {
    journey.news.clear();
    visit_cases(
        action, [&](Go go) { enter_stop(world, journey, go); },
        [&](const Buy& buy) { buy_ware(world, journey, buy); },
        [&](Repair) {
            journey.scrap -= repair_price(world, journey);
            mend_one(world, journey);
        },
        [&](Choose choose) {
            make_choice(world, journey, choose.index);
            advance(world, journey);
        },
        [&](Leave) { advance(world, journey); });
    judge(world, journey);
}

std::vector<Action> legal_actions(const World& world, const Journey& journey) {
    std::vector<Action> actions;
    const auto offer = [&](const Action& action) {
        if (!check(world, journey, action)) actions.push_back(action);
    };
    for (const Stop& stop : journey.map()) offer(Go{stop.row, stop.lane});
    for (const WareId ware : journey.stock) {
        offer(Buy{ware});
        for (std::size_t member = 0; member < journey.members.size(); ++member) {
            offer(Buy{ware, member});
            for (const AbilityId ability : journey.members[member].abilities)
                offer(Buy{ware, member, ability});
        }
    }
    offer(Repair{});
    for (std::size_t i = 0; i < max_choices; ++i) offer(Choose{i});
    offer(Leave{});
    return actions;
}

}  // namespace sortie::run
