#include "run/rules/stages.hpp"

#include <utility>

#include "run/rules/effects.hpp"
#include "run/rules/offers.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

void begin_battle(const World& world, Journey& journey) {
    journey.stage = Stage::battle;
    journey.resets = resets_for(world, journey);
}

// Each of these takes one step, and returns false if it had none to take.

bool promote(const World& world, Journey& journey) {
    const std::vector<int>& levels = world.terms().levels;
    const auto is_due = [&](const Member& member) {
        const auto next = static_cast<std::size_t>(member.level) - 1;
        return next < levels.size() && member.xp >= levels[next];
    };
    const auto due = std::find_if(journey.members.begin(), journey.members.end(), is_due);
    if (due == journey.members.end()) return false;
    ++due->level;
    const UnitId unit = due->unit;
    fire_triggers(world, journey, RunOn::level, {.other = unit});
    journey.stock = perks_for(world, journey, *journey.member(unit));
    if (journey.stock.empty()) return true;
    journey.promoted = unit;
    journey.stage = Stage::level;
    return true;
}

bool offer_gift(const World& world, Journey& journey) {
    if (journey.gifts.empty()) return false;
    const WareId gift = journey.gifts.front();
    journey.gifts.erase(journey.gifts.begin());
    if (is_useful(world, journey, gift)) {
        journey.stock = {gift};
        journey.stage = Stage::salvage;
    } else {
        add_to_resource(world, journey, ResourceId(), world[gift].price.value_or(0));
    }
    return true;
}

bool open_next_event(const World& world, Journey& journey) {
    const auto event = std::exchange(journey.next_event, std::nullopt);
    if (!event) return false;
    if (!RunEvaluator(world, journey).holds(world[*event].condition)) return true;
    if (!holds(journey.met, *event)) journey.met.push_back(*event);
    journey.event = event;
    journey.stage = Stage::event;
    return true;
}

bool enter_next_region(const World& world, Journey& journey) {
    if (!journey.map().back().visited) return false;
    ++journey.region;
    fire_triggers(world, journey, RunOn::region);
    return true;
}

}  // namespace

void enter_stop(const World& world, Journey& journey, StopPlace place) {
    journey.follow_ups = 0;
    for (Stop& each : journey.maps[journey.region]) {
        if (StopPlace{each.row, each.lane} != place) continue;
        each = as_offered(world, journey, each);
        each.visited = true;
    }
    const StopKind kind = journey.stop().kind;
    fire_triggers(world, journey, RunOn::travel);
    if (kind == StopKind::shop) {
        fire_triggers(world, journey, RunOn::shop);
        journey.stage = Stage::shop;
        journey.stock = shop_stock(world, journey);
    } else if (kind == StopKind::repair) {
        fire_triggers(world, journey, RunOn::rest);
        journey.stage = Stage::repair;
    } else if (kind == StopKind::event) {
        journey.stage = Stage::event;
    } else {
        begin_battle(world, journey);
    }
}

void advance(const World& world, Journey& journey) {
    journey.stock.clear();
    journey.event.reset();
    journey.promoted.reset();
    journey.stage = Stage::map;
    if (journey.ambush) return begin_battle(world, journey);
    while (journey.stage == Stage::map && !judge(world, journey)) {
        if (!promote(world, journey) && !offer_gift(world, journey) &&
            !open_next_event(world, journey) && !enter_next_region(world, journey))
            return;
    }
}

bool judge(const World& world, Journey& journey, const RunBindings& with) {
    const RunEvaluator evaluator(world, journey);
    const auto is_met = [&](const Expression& end) {
        return !journey.is_over() && !end.empty() && evaluator.holds(end, with);
    };
    if (is_met(world.terms().lose)) {
        journey.stage = Stage::lost;
        journey.is_lost_by_rule = true;
    }
    if (is_met(world.terms().win)) journey.stage = Stage::won;
    if (journey.is_over()) {
        journey.stock.clear();
        journey.resets = 0;
    }
    for (std::size_t i = 0; i < world.campaign.achievements.size(); ++i) {
        const AchievementId id(i);
        if (!holds(journey.achievements, id) && evaluator.holds(world[id].condition, with))
            journey.achievements.push_back(id);
    }
    return journey.is_over();
}

int resets_for(const World& world, const Journey& journey) {
    constexpr int most = 1'000;
    return std::min(
        RunEvaluator(world, journey).modified(RunStat::resets, world[journey.difficulty].resets),
        most);
}

}  // namespace sortie::run
