#include "run/rules/offers.hpp"

#include <numeric>

#include "base/translation.hpp"
#include "run/rules/draws.hpp"
#include "run/rules/evaluator.hpp"
#include "run/rules/map.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

bool has_met(const Journey& journey, EventId event) {
    const auto holds_it = [&](const Map& map) {
        return std::any_of(map.begin(), map.end(),
                           [&](const Stop& stop) { return stop.visited && stop.event == event; });
    };
    return holds(journey.met, event) ||
           std::any_of(journey.maps.begin(), journey.maps.end(), holds_it);
}

/// The drawn one comes first. One that has been met will do if there is no other.
EventId event_at(const World& world, const Journey& journey, const Stop& stop, EventId drawn) {
    const Region& region = world.campaign.regions[journey.region];
    const auto can_happen = [&](EventId event) {
        return RunEvaluator(world, journey).holds(world[event].condition, {.stop = &stop});
    };
    const auto is_fresh = [&](EventId event) {
        return !has_met(journey, event) && can_happen(event);
    };
    if (pin_at(region, stop) != nullptr ? can_happen(drawn) : is_fresh(drawn)) return drawn;
    Random random = stream_at(Stream::spare_event, journey, &stop);
    std::vector<EventId> events = shuffled(region.events, random);
    events.insert(events.begin(), drawn);
    auto found = std::find_if(events.begin(), events.end(), is_fresh);
    if (found == events.end()) found = std::find_if(events.begin(), events.end(), can_happen);
    return found != events.end() ? *found : drawn;
}

std::vector<WareId> draw_wares(std::vector<WareId> wares, int count, Random& random) {
    wares = shuffled(std::move(wares), random);
    wares.resize(std::min(wares.size(), static_cast<std::size_t>(std::max(count, 0))));
    return wares;
}

std::vector<Choice> repair_choices(const World& world, const Journey& journey) {
    const RunOptions& terms = world.terms();
    const int hp =
        std::min(RunEvaluator(world, journey).modified(RunStat::mend, terms.mend), 10'000);
    std::vector<Choice> choices(2);
    choices[0].text = world.has_cargo() ? tr("Patch up the cargo") : tr("Tend the wounded");
    choices[0].cargo = world.has_cargo() ? hp : 0;
    if (terms.wounds_last || !world.has_cargo()) choices[0].effects = {{RunVerb::repair, hp}};
    choices[1].text = world.has_cargo() ? tr("Strip the place for parts") : tr("Search the place");
    choices[1].scrap = terms.strip;
    return choices;
}

}  // namespace

Stop as_offered(const World& world, const Journey& journey, Stop stop) {
    if (stop.visited) return stop;
    if (stop.event) stop.event = event_at(world, journey, stop, *stop.event);
    if (stop.is_battle())
        stop.pay = RunEvaluator(world, journey).modified(RunStat::pay, stop.pay, {.stop = &stop});
    stop.prize = prize_at(world, journey, &stop, prize_kind(world, stop, journey.region));
    return stop;
}

WareKind prize_kind(const World& world, const Stop& stop, std::size_t region) {
    if (stop.event)
        return world[*stop.event].offers_prize() ? world[*stop.event].prize : WareKind::none;
    if (stop.kind == StopKind::elite) return world.terms().elite_prize;
    const bool is_last = region + 1 == world.campaign.regions.size();
    return stop.kind == StopKind::boss && !is_last ? world.terms().boss_prize : WareKind::none;
}

std::optional<WareId> prize_at(const World& world, const Journey& journey, const Stop* stop,
                               WareKind kind) {
    if (kind == WareKind::none) return std::nullopt;
    const auto will_do = [&](WareId id) {
        return is_drawn_as(world, journey, id, kind) && !holds(journey.gifts, id) &&
               !is_owned(world, journey, id) && is_useful(world, journey, id);
    };
    if (stop != nullptr && stop->prize && will_do(*stop->prize)) return stop->prize;
    // All are shuffled, so that the spare prize stays the same until it too is owned.
    std::vector<std::size_t> all(world.campaign.wares.size());
    std::iota(all.begin(), all.end(), 0);
    Random random = stream_at(Stream::spare_prize, journey, stop);
    for (const std::size_t index : shuffled(std::move(all), random)) {
        if (will_do(WareId(index))) return WareId(index);
    }
    return std::nullopt;
}

Stop battle_stop(const World& world, const Journey& journey) {
    if (!journey.ambush) return journey.stop();
    Stop stop;
    if (const Stop* here = journey.here()) stop = {StopKind::battle, here->row, here->lane};
    stop.layout = journey.ambush;
    stop.pay = pay_for(world, journey, journey.region, stop.kind);
    return as_offered(world, journey, stop);
}

std::vector<WareId> shop_stock(const World& world, const Journey& journey) {
    Random random = stream_for(Stream::shop, journey.seed, journey.region, journey.stop());
    const int room =
        std::min(RunEvaluator(world, journey).modified(RunStat::stock, world.terms().stock),
                 static_cast<int>(max_stock));
    const std::vector<WareId> relics =
        draw_wares(useful_wares(world, journey, WareKind::relic),
                   std::min(world.terms().relic_stock, room), random);
    std::vector<WareId> stock = draw_wares(useful_wares(world, journey, WareKind::ware),
                                           room - static_cast<int>(relics.size()), random);
    stock.insert(stock.end(), relics.begin(), relics.end());
    return stock;
}

int price_of(const World& world, const Journey& journey, WareId ware) {
    if (journey.stage != Stage::shop) return 0;
    return RunEvaluator(world, journey).modified(RunStat::price, world[ware].price.value_or(0));
}

int repair_price(const World& world, const Journey& journey) {
    return RunEvaluator(world, journey).modified(RunStat::repair_price, world.terms().repair_price);
}

std::vector<WareId> perks_for(const World& world, const Journey& journey, const Member& member) {
    std::vector<WareId> perks = useful_wares(world, journey, WareKind::perk);
    std::erase_if(perks, [&](WareId perk) { return !suits(world, journey, perk, member); });
    Random random =
        Random::derived_from({journey.seed, static_cast<std::uint64_t>(Stream::perks),
                              member.unit.index(), static_cast<std::uint64_t>(member.level)});
    const int count =
        RunEvaluator(world, journey)
            .modified(RunStat::perk_choices, world.terms().perk_choices, {.it = member.unit});
    return draw_wares(std::move(perks), std::min(count, static_cast<int>(max_choices)), random);
}

std::optional<EventId> open_event(const World& world, const Journey& journey) {
    if (journey.stage == Stage::repair) return world.terms().rest;
    if (journey.stage != Stage::event) return std::nullopt;
    return journey.event ? journey.event : journey.stop().event;
}

std::optional<WareId> event_prize(const World& world, const Journey& journey) {
    const auto event = open_event(world, journey);
    if (!event || !world[*event].offers_prize()) return std::nullopt;
    return prize_at(world, journey, journey.here(), world[*event].prize);
}

std::vector<Choice> choices_of(const World& world, const Journey& journey) {
    std::vector<Choice> choices;
    if (const auto event = open_event(world, journey)) {
        for (const Choice& choice : world[*event].choices) {
            if (!choice.needs.empty() || RunEvaluator(world, journey).holds(choice.condition))
                choices.push_back(choice);
        }
    } else if (journey.stage == Stage::repair) {
        choices = repair_choices(world, journey);
    } else if (journey.stage == Stage::level) {
        for (const WareId perk : journey.stock) choices.emplace_back().text = world.title_of(perk);
    }
    return choices;
}

}  // namespace sortie::run
