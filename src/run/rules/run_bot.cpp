#include "run/rules/run_bot.hpp"

#include "base/pick.hpp"
#include "run/rules/draws.hpp"
#include "run/rules/map.hpp"

namespace sortie::run {
namespace {

int missing_cargo(const World& world, const Journey& journey) {
    return full_cargo_hp(world) - journey.cargo_hp();
}

bool is_battered(const World& world, const Journey& journey) {
    return 3 * journey.cargo_hp() < 2 * full_cargo_hp(world);
}

// Appeal is counted in scrap, roughly.

int appeal_of(const World& world, const Journey& journey, const Choice& choice) {
    const int hp_worth = world.terms().repair_price + (is_battered(world, journey) ? 2 : 0);
    const auto prize = journey.stop().prize;
    return choice.scrap + hp_worth * std::min(choice.cargo, missing_cargo(world, journey)) +
           (choice.salvage && prize ? world[*prize].price : 0);
}

int appeal_of(const World& world, const Journey& journey, const Stop& stop) {
    const int risk = is_battered(world, journey) ? 6 : 1;
    switch (stop.kind) {
        case StopKind::shop: return journey.scrap * 2 / 3;
        case StopKind::repair:
            return world.terms().repair_price *
                       std::min(world.terms().mend, missing_cargo(world, journey)) +
                   risk - 1;
        case StopKind::event: return 2;
        case StopKind::elite:
            return stop.pay + (stop.prize ? world[*stop.prize].price : 0) - 3 * risk - 3;
        default: return stop.pay - risk;
    }
}

/// It never drops an ability.
std::vector<Action> ways_to_buy(const World& world, const Journey& journey, WareId ware) {
    std::vector<Action> ways;
    for (std::size_t vehicle = 0; vehicle < journey.vehicles.size(); ++vehicle) {
        const Buy buy{ware, vehicle, {}};
        if (!check(world, journey, buy)) ways.emplace_back(buy);
    }
    return ways;
}

BotChoices go_shopping(const World& world, Journey journey, Random& random) {
    BotChoices chosen;
    const auto take = [&](const Action& action) {
        apply(world, journey, action);
        chosen.actions.push_back(action);
    };
    while (is_battered(world, journey) && !check(world, journey, Repair{})) take(Repair{});
    for (const WareId ware : shuffled(journey.stock, random)) {
        const std::vector<Action> ways = ways_to_buy(world, journey, ware);
        if (ways.empty()) continue;
        chosen.trials.push_back({ware, random.below(2) == 0});
        if (chosen.trials.back().is_bought) take(pick(ways, random));
    }
    while (!check(world, journey, Repair{})) take(Repair{});
    take(Leave{});
    return chosen;
}

}  // namespace

BotChoices choose_between_battles(const World& world, const Journey& journey, Random& random) {
    if (journey.stage == Stage::shop) return go_shopping(world, journey, random);
    if (journey.stage == Stage::salvage) {
        const std::vector<Action> ways = journey.stock.empty()
                                             ? std::vector<Action>()
                                             : ways_to_buy(world, journey, journey.stock.front());
        return {{ways.empty() ? Leave{} : pick(ways, random)}, {}};
    }
    const std::vector<Choice> choices = choices_of(world, journey);
    const auto appeal = [&](const Action& action) {
        const auto* go = std::get_if<Go>(&action);
        return go != nullptr
                   ? appeal_of(world, journey, *find_stop(journey.map(), go->row, go->lane))
                   : appeal_of(world, journey, choices[std::get<Choose>(action).index]);
    };
    const auto appeals_less = [&](const Action& a, const Action& b) {
        return appeal(a) < appeal(b);
    };
    const std::vector<Action> actions = shuffled(legal_actions(world, journey), random);
    return {{*std::max_element(actions.begin(), actions.end(), appeals_less)}, {}};
}

}  // namespace sortie::run
