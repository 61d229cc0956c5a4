#include "rulesets/gridless/geometry/terrain_cost.hpp"

#include <algorithm>
#include <cstdlib>

#include "rulesets/gridless/geometry/free_space.hpp"

namespace sortie::gridless {
namespace {

/// Lists the distances along a line at which it may cross the shape's outline.
void cut_line(const Segment& line, const Shape& shape, std::vector<Nano>& cuts) {
    if (shape.is_round()) {
        const FinePoint offset = shape.circle.centre - line.from;
        const Wide depth = squared(shape.circle.radius) - squared(line.heading.aside(offset));
        if (depth <= 0) return;
        const Nano half = floor_root(depth);
        const Nano ahead = line.heading.ahead(offset);
        cuts.insert(cuts.end(), {ahead - half, ahead + half});
    }
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const auto [a, b] = shape.side(i);
        const Nano off_a = line.heading.aside(a - line.from);
        const Nano off_b = line.heading.aside(b - line.from);
        if (sign(off_a) == sign(off_b)) continue;
        const Nano ahead = line.heading.ahead(a - line.from);
        const Nano gain = line.heading.ahead(b - line.from) - ahead;
        cuts.push_back(ahead + static_cast<Nano>(Wide{gain} * off_a / (off_a - off_b)));
    }
}

void cut_arc(const Stretch& arc, const Shape& shape, std::vector<Nano>& cuts) {
    const Circle circle{arc.pivot().centre, std::abs(arc.radius)};
    const int hand = sign(arc.radius);
    const Angle start = arc.line.heading.angle() - hand * quarter_turn;
    const auto add = [&](const Crossings& found) {
        for (const auto& side : {found.first, found.second}) {
            if (side) cuts.push_back(arc_length(arc.radius, wrapped(hand * (*side - start))));
        }
    };
    if (shape.is_round()) add(crossings(circle, shape.circle));
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const auto [a, b] = shape.side(i);
        add(crossings(circle, Segment::between(a, b)));
    }
}

}  // namespace

void TerrainCost::add(const Shape& shape, int factor) {
    Patch& patch = patches_.emplace_back(Patch{refined(shape), {}, factor});
    patch.bounds = Bounds::of(patch.shape);
}

int TerrainCost::factor_at(FinePoint point) const {
    int most = 1;
    for (const Patch& patch : patches_) {
        if (patch.factor > most && patch.bounds.meets({point, point}) &&
            is_inside(patch.shape, point))
            most = patch.factor;
    }
    return most;
}

TerrainCost::Spending TerrainCost::spend(const Stretch& stretch, Nano budget) const {
    const Segment& line = stretch.line;
    const bool is_arc = stretch.radius != 0;
    const Bounds bounds = is_arc ? Bounds{line.from, line.from}.grown(line.length)
                                 : Bounds::of(line.from, line.at(line.length));
    std::vector<Nano> cuts;
    bool is_near = false;
    for (const Patch& patch : patches_) {
        if (!patch.bounds.meets(bounds)) continue;
        is_near = true;
        is_arc ? cut_arc(stretch, patch.shape, cuts) : cut_line(line, patch.shape, cuts);
    }
    if (!is_near) return {std::min(line.length, budget), std::min(line.length, budget)};
    cuts.push_back(line.length);
    std::sort(cuts.begin(), cuts.end());

    // Wider than a skin, so that a search and the route that it finds agree about an outline.
    constexpr Nano sidestep = 2 * FreeSpace::give;
    Spending spent;
    for (const Nano cut : cuts) {
        const Nano length = std::min(cut, line.length) - spent.distance;
        if (length <= 0) continue;
        const FinePoint middle = stretch.at(spent.distance + length / 2);
        const FinePoint aside =
            is_arc ? Segment::between(stretch.pivot().centre, middle).heading.times(sidestep)
                   : across(line.heading.times(sidestep));
        const int factor = std::min(factor_at(middle + aside), factor_at(middle - aside));
        if (length * factor > budget - spent.cost)
            return {spent.distance + (budget - spent.cost) / factor, budget};
        spent = {spent.distance + length, spent.cost + length * factor};
    }
    return spent;
}

Nano TerrainCost::cost(const Stretch& stretch) const { return spend(stretch, INT64_MAX).cost; }

Nano TerrainCost::cost(const Route& route) const {
    Nano sum = 0;
    for (const Stretch& stretch : route.stretches) sum += cost(stretch);
    return sum;
}

Nano TerrainCost::reach(const Stretch& stretch, Nano budget) const {
    return spend(stretch, budget).distance;
}

Nano TerrainCost::reach(const Route& route, Nano budget) const {
    Nano distance = 0;
    for (const Stretch& stretch : route.stretches) {
        const Spending spent = spend(stretch, budget);
        distance += spent.distance;
        budget -= spent.cost;
    }
    return distance;
}

}  // namespace sortie::gridless
