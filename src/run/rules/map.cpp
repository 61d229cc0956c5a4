#include "run/rules/map.hpp"

#include <span>

#include "run/rules/draws.hpp"
#include "run/rules/offers.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

/// Walks both rows from the first lane to the last, and joins each pair that it passes.
void lay_roads(std::span<Stop> row, int next_lanes, Random& random) {
    std::size_t from = 0;
    for (int to = 0;;) {
        row[from].exits.push_back(to);
        const bool may_leave = from + 1 < row.size();
        const bool may_enter = to + 1 < next_lanes;
        if (!may_leave && !may_enter) return;
        // It leans back toward the straight way across, so that no road runs past a third stop.
        const int lead =
            static_cast<int>(from) * (next_lanes - 1) - to * (static_cast<int>(row.size()) - 1);
        const bool leaves_first = lead == 0 ? random.below(2) == 0 : lead < 0;
        // Now and then it steps on both rows at once, which leaves a gap between two routes.
        const bool is_both = random.below(5) == 0;
        if (may_leave && (!may_enter || leaves_first || is_both)) ++from;
        if (may_enter && (!may_leave || !leaves_first || is_both)) ++to;
    }
}

void add_prizes(const World& world, const Journey& journey, std::size_t region, Map& map) {
    Random random = stream_for(Stream::prizes, journey.seed, region);
    for (const WareKind kind : {WareKind::ware, WareKind::relic}) {
        Deck<WareId> prizes(useful_wares(world, journey, kind));
        for (Stop& stop : map) {
            if (!prizes.is_empty() && prize_kind(world, stop, region) == kind)
                stop.prize = prizes.deal(random);
        }
    }
}

void fill_pinned(Stop& stop, const Pin& pin) {
    stop.event = pin.event;
    stop.layout = pin.layout;
    if (pin.event) stop.kind = StopKind::event;
    if (pin.layout && stop.kind != StopKind::elite) stop.kind = StopKind::battle;
}

}  // namespace

Map draw_map(const World& world, const Journey& journey, std::size_t region) {
    const Region& land = world.campaign.regions[region];
    Random random = stream_for(Stream::map, journey.seed, region);
    Deck<LayoutId> layouts(land.layouts);
    Deck<EventId> events(land.events);
    Map map;
    std::size_t row_start = 0;
    for (std::size_t row = 0; row <= land.rows.size(); ++row) {
        std::vector<StopKind> kinds{StopKind::boss};
        if (row < land.rows.size()) kinds = shuffled(land.rows[row], random);
        kinds.resize(std::min(kinds.size(), max_lanes));
        if (row > 0)
            lay_roads(std::span(map).subspan(row_start), static_cast<int>(kinds.size()), random);
        row_start = map.size();
        for (const StopKind kind : kinds) {
            Stop& stop = map.emplace_back();
            stop.kind = kind;
            stop.row = static_cast<int>(row);
            stop.lane = static_cast<int>(map.size() - row_start) - 1;
            if (const Pin* pin = pin_at(land, stop)) {
                fill_pinned(stop, *pin);
            } else if (kind == StopKind::event) {
                stop.event = events.deal(random);
            } else if (kind != StopKind::shop && kind != StopKind::repair) {
                stop.layout = kind == StopKind::boss ? land.boss : layouts.deal(random);
            }
            if (stop.is_battle()) stop.pay = pay_for(world, journey, region, stop.kind);
        }
    }
    add_prizes(world, journey, region, map);
    return map;
}

int pay_for(const World& world, const Journey& journey, std::size_t region, StopKind kind) {
    const int extra = kind == StopKind::boss ? world.terms().boss_pay : world.terms().elite_pay;
    return std::max(0, world.campaign.regions[region].pay + world[journey.difficulty].scrap +
                           (kind == StopKind::battle ? 0 : extra));
}

const Pin* pin_at(const Region& region, const Stop& stop) {
    for (const Pin& pin : region.pins) {
        if (pin.stop == StopPlace{stop.row, stop.lane}) return &pin;
    }
    return nullptr;
}

const Stop* find_stop(const Map& map, int row, int lane) {
    for (const Stop& stop : map) {
        if (stop.row == row && stop.lane == lane) return &stop;
    }
    return nullptr;
}

bool leads_to(const Stop& from, const Stop& to) {
    return to.row == from.row + 1 && holds(from.exits, to.lane);
}

}  // namespace sortie::run
