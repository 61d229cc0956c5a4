#include "run/rules/rules.hpp"

#include "base/overloaded.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "run/rules/draws.hpp"
#include "run/rules/map.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

using Verdict = std::optional<Refusal>;

/// Far more than any pack can spend, and far less than would overflow.
constexpr int most_scrap = 1'000'000'000;

Verdict check_go(const Journey& journey, Go go) {
    if (journey.stage != Stage::map) return Refusal::not_here;
    const Stop* stop = find_stop(journey.map(), go.row, go.lane);
    return stop != nullptr && journey.can_reach(*stop) ? Verdict() : Refusal::no_road;
}

Verdict check_buy(const World& world, const Journey& journey, const Buy& buy) {
    if (!journey.is_trading()) return Refusal::not_here;
    if (!holds(journey.stock, buy.ware)) return Refusal::not_in_stock;
    if (buy.vehicle >= journey.vehicles.size()) return Refusal::unsuited;
    const Vehicle& vehicle = journey.vehicles[buy.vehicle];
    if (!suits(world, buy.ware, vehicle)) return Refusal::unsuited;
    if (journey.scrap < price_of(world, journey, buy.ware)) return Refusal::no_scrap;
    if (!needs_room(world, buy.ware, vehicle)) return buy.dropped ? Refusal::unsuited : Verdict();
    return buy.dropped && holds(vehicle.abilities, *buy.dropped) ? Verdict() : Refusal::slots_full;
}

Verdict check_repair(const World& world, const Journey& journey) {
    if (journey.stage != Stage::shop) return Refusal::not_here;
    if (journey.cargo_hp() == full_cargo_hp(world)) return Refusal::no_damage;
    return journey.scrap < world.terms().repair_price ? Refusal::no_scrap : Verdict();
}

Verdict check_choice(const World& world, const Journey& journey, Choose choose) {
    const std::vector<Choice> choices = choices_of(world, journey);
    if (choices.empty()) return Refusal::not_here;
    if (choose.index >= choices.size()) return Refusal::no_choice;
    const Choice& choice = choices[choose.index];
    if (journey.scrap + choice.scrap < 0) return Refusal::no_scrap;
    return journey.cargo_hp() + choice.cargo < 1 ? Refusal::no_cargo : Verdict();
}

void earn(Journey& journey, int scrap) {
    journey.scrap = std::min(journey.scrap + scrap, most_scrap);
    journey.statistics.scrap = std::min(journey.statistics.scrap + std::max(scrap, 0), most_scrap);
}

/// The worst hurt piece that still runs, or else a wreck.
void mend_one(const World& world, Journey& journey) {
    int* worst = nullptr;
    for (std::size_t i = 0; i < journey.cargo.size(); ++i) {
        int& hp = journey.cargo[i];
        if (hp == world[world.terms().cargo[i]].hp) continue;
        if (worst == nullptr || (hp > 0 && (*worst == 0 || hp < *worst))) worst = &hp;
    }
    if (worst != nullptr) ++*worst;
}

void return_to_map(Journey& journey) {
    journey.stock.clear();
    journey.stage = Stage::map;
    if (journey.stop().kind == StopKind::boss) ++journey.region;
}

void offer_prize(Journey& journey) {
    const auto prize = journey.stop().prize;
    if (!prize) return return_to_map(journey);
    journey.stock = {*prize};
    journey.stage = Stage::salvage;
}

void go_to(const World& world, Journey& journey, Go go) {
    for (Stop& each : journey.maps[journey.region])
        each.visited = each.visited || (each.row == go.row && each.lane == go.lane);
    const Stop& stop = journey.stop();
    if (stop.is_battle()) {
        journey.stage = Stage::battle;
        journey.resets = world[journey.difficulty].resets;
    } else if (stop.kind == StopKind::shop) {
        Random random = stream_for(Stream::shop, journey.seed, journey.region, stop);
        journey.stage = Stage::shop;
        journey.stock = shuffled(useful_wares(world, journey), random);
        journey.stock.resize(
            std::min(journey.stock.size(), static_cast<std::size_t>(world.terms().stock)));
    } else {
        journey.stage = stop.kind == StopKind::event ? Stage::event : Stage::repair;
    }
}

void buy_ware(const World& world, Journey& journey, const Buy& buy) {
    journey.scrap -= price_of(world, journey, buy.ware);
    fit(world, buy.ware, journey.vehicles[buy.vehicle], buy.dropped);
    std::erase(journey.stock, buy.ware);
    if (journey.stage == Stage::salvage) return_to_map(journey);
}

void make_choice(const World& world, Journey& journey, const Choice& choice) {
    earn(journey, choice.scrap);
    for (int i = 0; i < choice.cargo; ++i) mend_one(world, journey);
    for (int i = 0; i > choice.cargo; --i) {
        --*std::max_element(journey.cargo.begin(), journey.cargo.end());
        ++journey.statistics.cargo_lost;
    }
    choice.salvage ? offer_prize(journey) : return_to_map(journey);
}

/// Returns how many vehicles were wrecked.
int take_losses(Journey& journey, const grid::State& last) {
    std::size_t id = 0;
    for (int& hp : journey.cargo) {
        if (hp == 0) continue;
        const grid::Piece* piece = last.find(PieceId(id++));
        const int left = piece != nullptr ? std::clamp<int>(piece->hp, 1, hp)
                                          : 0;  // A modifier may have lent it more.
        journey.statistics.cargo_lost += hp - left;
        hp = left;
    }
    int wrecks = 0;
    for (std::size_t i = 0; i < journey.vehicles.size(); ++i)
        wrecks += last.find(PieceId(id++)) == nullptr ? 1 : 0;
    return wrecks;
}

}  // namespace

std::optional<Refusal> check(const World& world, const Journey& journey, const Action& action) {
    if (journey.is_over()) return Refusal::run_over;
    return visit_cases(
        action, [&](Go go) { return check_go(journey, go); },
        [&](const Buy& buy) { return check_buy(world, journey, buy); },
        [&](Repair) { return check_repair(world, journey); },
        [&](Choose choose) { return check_choice(world, journey, choose); },
        [&](Leave) { return journey.is_trading() ? Verdict() : Refusal::not_here; });
}

void apply(const World& world, Journey& journey, const Action& action) {
    visit_cases(
        action, [&](Go go) { go_to(world, journey, go); },
        [&](const Buy& buy) { buy_ware(world, journey, buy); },
        [&](Repair) {
            journey.scrap -= world.terms().repair_price;
            mend_one(world, journey);
        },
        [&](Choose choose) {
            make_choice(world, journey, choices_of(world, journey)[choose.index]);
        },
        [&](Leave) { return_to_map(journey); });
}

std::vector<Action> legal_actions(const World& world, const Journey& journey) {
    std::vector<Action> actions;
    const auto offer = [&](const Action& action) {
        if (!check(world, journey, action)) actions.push_back(action);
    };
    for (const Stop& stop : journey.map()) offer(Go{stop.row, stop.lane});
    for (const WareId ware : journey.stock) {
        for (std::size_t vehicle = 0; vehicle < journey.vehicles.size(); ++vehicle) {
            offer(Buy{ware, vehicle, std::nullopt});
            for (const AbilityId ability : journey.vehicles[vehicle].abilities)
                offer(Buy{ware, vehicle, ability});
        }
    }
    offer(Repair{});
    for (std::size_t i = 0; i < max_choices; ++i) offer(Choose{i});
    offer(Leave{});
    return actions;
}

void settle(const World& world, Journey& journey, const grid::Scenario& scenario,
            const grid::State& last) {
    Statistics& statistics = journey.statistics;
    const int wrecks = take_losses(journey, last);
    statistics.wrecks += wrecks;
    statistics.turns += last.turn;
    statistics.kills += enemies_beaten(scenario, last);
    journey.payout = {};
    journey.resets = 0;
    if (last.outcome != grid::Outcome::won) {
        journey.stage = Stage::lost;
        return;
    }
    Payout& payout = journey.payout;
    payout.pay = journey.stop().pay;
    for (const grid::Bonus& bonus : scenario.setup.bonuses) {
        if (progress_of(scenario, last, bonus) != grid::Progress::met) continue;
        payout.bonuses += bonus.scrap;
        ++statistics.bonuses;
    }
    payout.wrecks = std::min(wrecks * world.terms().wreck_cost, payout.total());
    earn(journey, payout.total());
    ++statistics.battles;
    if (journey.stop().kind == StopKind::boss && journey.region + 1 == journey.maps.size()) {
        journey.stage = Stage::won;
    } else {
        offer_prize(journey);
    }
}

std::vector<Choice> choices_of(const World& world, const Journey& journey) {
    if (journey.stage == Stage::repair) {
        return {{"Patch up the cargo", 0, world.terms().mend},
                {"Strip the place for parts", world.terms().strip}};
    }
    if (journey.stage != Stage::event) return {};
    return world[journey.stop().event.value_or(EventId())].choices;
}

int price_of(const World& world, const Journey& journey, WareId ware) {
    return journey.stage == Stage::salvage ? 0 : world[ware].price;
}

}  // namespace sortie::run
