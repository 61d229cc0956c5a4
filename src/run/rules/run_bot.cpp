#include "run/rules/run_bot.hpp"

#include <climits>
#include <utility>

#include "base/pick.hpp"
#include "run/rules/draws.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/map.hpp"
#include "run/rules/stages.hpp"

namespace sortie::run {
namespace {

// Appeal is counted in money, roughly.
constexpr int member_appeal = 20;
constexpr int ending_appeal = 100'000;
constexpr int events_looked_ahead = 2;
/// One event in so many is left to chance, to measure its choices.
constexpr std::uint64_t events_per_trial = 4;

std::string choice_id(const Event& event, const std::string& text) {
    const auto found = std::find_if(event.choices.begin(), event.choices.end(),
                                    [&](const Choice& each) { return each.text == text; });
    return event.id + "/" + std::to_string(found - event.choices.begin() + 1);
}

int worth_of(const Ware& ware) { return ware.worth.value_or(ware.price.value_or(0)); }

bool is_battered(const World& world, const Journey& journey) {
    int full = 0;
    int wounds = 0;
    for (const Member& member : journey.members) {
        full += fitted_unit(world, journey, member).hp;
        wounds += member.wounds;
    }
    return 3 * wounds > full || 3 * journey.cargo_hp() < 2 * full_cargo_hp(world, journey);
}

/// Weighs what the run offers, by trying it on a copy.
class Appraiser {
public:
    Appraiser(const World& world, const Journey& journey)
        : world_(world),
          risk_(is_battered(world, journey) ? 6 : 1),
          hp_worth_(std::max(world.terms().repair_price, 1) + (risk_ > 1 ? 2 : 0)) {}

    /// In hundredths, as the odds are.
    std::int64_t of(const Journey& journey, const Choice& choice, int depth = 0) const {
        Journey sure = journey;
        run_effects(world_, sure, choice.sure_effects());
        if (choice.odds.empty()) return of(std::move(sure), depth);
        std::int64_t sum = 0;
        for (const Consequence& each : choice.odds) {
            Journey after = sure;
            run_effects(world_, after, each.effects);
            sum += each.chance * of(std::move(after), depth);
        }
        return sum / 100;
    }

    std::int64_t of(const Journey& journey, const Stop& stop) const {
        switch (stop.kind) {
            case StopKind::shop: return journey.scrap * std::int64_t{2} / 3;
            case StopKind::repair:
                return world_.terms().repair_price *
                           std::min(world_.terms().mend, missing_hp(world_, journey)) +
                       risk_ - 1;
            case StopKind::event: return 2;
            case StopKind::elite:
                return stop.pay + (stop.prize ? worth_of(world_[*stop.prize]) : 0) - 3 * risk_ - 3;
            default: return stop.pay - risk_;
        }
    }

private:
    std::int64_t of(Journey journey, int depth) const {
        if (judge(world_, journey))
            return 100 * std::int64_t{journey.stage == Stage::won ? ending_appeal : -ending_appeal};
        if (!journey.next_event || depth == events_looked_ahead) return 100 * holdings(journey);
        journey.event = std::exchange(journey.next_event, std::nullopt);
        journey.stage = Stage::event;
        const std::vector<Choice> choices = choices_of(world_, journey);
        std::int64_t best = INT64_MIN / 100;
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (!check(world_, journey, Choose{i}))
                best = std::max(best, of(journey, choices[i], depth + 1));
        }
        return best;
    }

    std::int64_t holdings(const Journey& journey) const {
        std::int64_t sum = journey.scrap - std::int64_t{hp_worth_} * missing_hp(world_, journey);
        for (std::size_t i = 0; i < journey.resources.size(); ++i)
            sum += std::int64_t{journey.resources[i]} * world_.campaign.resources[i].worth;
        for (const WareId relic : journey.relics) sum += worth_of(world_[relic]);
        for (const WareId gift : journey.gifts)
            sum += std::max(worth_of(world_[gift]), world_[gift].is_forced() ? INT_MIN : 0);
        for (const Member& member : journey.members) sum += member_appeal + member.xp;
        if (journey.ambush) sum += battle_stop(world_, journey).pay - 2 * risk_ - 3;
        return sum;
    }

    const World& world_;
    int risk_;
    int hp_worth_;
};

/// It drops an ability only if it must, and takes nothing that is worth less than nothing.
std::vector<Action> ways_to_buy(const World& world, const Journey& journey, WareId ware) {
    std::vector<Action> ways = legal_actions(world, journey);
    const bool is_forced = check(world, journey, Leave{}).has_value();
    std::erase_if(ways, [&](const Action& action) {
        const auto* buy = std::get_if<Buy>(&action);
        return buy == nullptr || buy->ware != ware ||
               (!is_forced && (buy->dropped || worth_of(world[ware]) < 0));
    });
    return ways;
}

BotChoices go_shopping(const World& world, Journey journey, Random& random) {
    BotChoices chosen;
    const auto take = [&](const Action& action) {
        if (check(world, journey, action)) return false;
        apply(world, journey, action);
        chosen.actions.push_back(action);
        return true;
    };
    while (is_battered(world, journey) && take(Repair{})) {
    }
    for (const WareId ware : shuffled(journey.stock, random)) {
        const std::vector<Action> ways = ways_to_buy(world, journey, ware);
        if (ways.empty()) continue;
        chosen.trials.push_back({world[ware].id, random.below(2) == 0});
        if (chosen.trials.back().is_taken) take(pick(ways, random));
    }
    while (take(Repair{})) {
    }
    take(Leave{});
    return chosen;
}

}  // namespace

std::map<std::string, std::string> trial_names(const World& world) {
    std::map<std::string, std::string> names;
    for (std::size_t i = 0; i < world.campaign.wares.size(); ++i) {
        const Ware& ware = world.campaign.wares[i];
        names[ware.id] = world.title_of(WareId(i));
        if (ware.kind != WareKind::ware)
            names[ware.id] += " (" + std::string(keyword(ware.kind)) + ")";
    }
    for (const Event& event : world.campaign.events) {
        for (const Choice& choice : event.choices)
            names[choice_id(event, choice.text)] = event.title() + ": " + choice.text;
    }
    return names;
}

BotChoices choose_between_battles(const World& world, const Journey& journey, Random& random) {
    if (journey.stage == Stage::shop) return go_shopping(world, journey, random);
    if (journey.stage == Stage::salvage) {
        const std::vector<Action> ways = ways_to_buy(world, journey, journey.stock.front());
        return {{ways.empty() ? Leave{} : pick(ways, random)}, {}};
    }
    const Appraiser appraiser(world, journey);
    const std::vector<Choice> choices = choices_of(world, journey);
    std::vector<std::pair<std::int64_t, Action>> options;
    for (const Action& action : legal_actions(world, journey)) {
        if (const auto* go = std::get_if<Go>(&action)) {
            const Stop& stop = *find_stop(journey.map(), go->row, go->lane);
            options.emplace_back(appraiser.of(journey, as_offered(world, journey, stop)), action);
        } else if (const std::size_t i = std::get<Choose>(action).index; journey.promoted) {
            options.emplace_back(worth_of(world[journey.stock[i]]), action);
        } else {
            options.emplace_back(appraiser.of(journey, choices[i]), action);
        }
    }
    std::int64_t best = INT64_MIN;
    for (const auto& option : options) best = std::max(best, option.first);
    // Even a trial takes no choice that might end the run.
    const bool is_trial = (journey.stage == Stage::event || journey.stage == Stage::level) &&
                          random.below(events_per_trial) == 0;
    std::erase_if(options, [&](const auto& option) {
        return option.first < best - (is_trial ? ending_appeal / 2 : 0);
    });
    BotChoices chosen{{pick(options, random).second}, {}};
    const auto event = open_event(world, journey);
    if (options.size() == 1 || !(event || journey.promoted)) return chosen;
    for (const auto& option : options) {
        const std::size_t i = std::get<Choose>(option.second).index;
        chosen.trials.push_back(
            {event ? choice_id(world[*event], choices[i].text) : world[journey.stock[i]].id,
             option.second == chosen.actions.front()});
    }
    return chosen;
}

}  // namespace sortie::run
