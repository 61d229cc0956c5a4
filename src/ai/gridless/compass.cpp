#include "ai/gridless/compass.hpp"

namespace sortie::ai {
namespace {

using namespace gridless;

Point free_place_near(const Room& room, Point goal, Length farthest) {
    constexpr Angle ways = 12;
    if (room.foothold(refined(goal))) return goal;
    for (Length step = farthest / 256 + 1; step < farthest; step += step / 2 + 1) {
        for (Angle way = 0; way < ways; ++way) {
            const Point beside = goal + Heading::at(full_turn / ways * way).times(step);
            if (room.foothold(refined(beside))) return beside;
        }
    }
    return goal;
}

}  // namespace

const Room& Compass::room_for(Length radius) {
    const auto known = rooms_.find(radius);
    if (known != rooms_.end()) return known->second;
    return rooms_.emplace(radius, terrain_room(setup_, radius, {{}, setup_.arena})).first->second;
}

Compass::Chart& Compass::chart_for(Length radius, Point goal) {
    const auto [chart, is_new] = charts_.try_emplace({radius, goal.x, goal.y});
    if (is_new)
        chart->second.root =
            free_place_near(room_for(radius), goal, setup_.arena.x + setup_.arena.y);
    return chart->second;
}

Length Compass::distance(const Circle& body, Point goal) {
    const Room& room = room_for(body.radius);
    const Length straight = gridless::distance(body.centre, goal);
    if (room.posts().empty()) return straight;
    Chart& chart = chart_for(body.radius, goal);
    const auto start = room.foothold(refined(body.centre));
    if (start && !room.obstruction(Segment::between(*start, refined(chart.root)))) return straight;
    if (!chart.ways) chart.ways.emplace(room, chart.root, Field::boundless);
    const auto way = start ? chart.ways->way_to(*start, Field::boundless) : std::nullopt;
    if (!way) return straight + setup_.arena.x + setup_.arena.y;
    return rounded_up(way->distance) + gridless::distance(chart.root, goal);
}

}  // namespace sortie::ai
