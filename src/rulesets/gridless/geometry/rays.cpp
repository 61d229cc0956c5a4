#include "rulesets/gridless/geometry/rays.hpp"

#include <algorithm>

namespace sortie::gridless {
namespace {

/// Where a ray and a rival would be equally long, if the rival left from the same place.
std::optional<Nano> where_level(const Segment& line, Nano behind,
                                const ShortestPaths::LastLeg& rival) {
    const FinePoint offset = line.from - rival.last.from;
    const Nano lead = behind - (rival.distance - rival.last.length);
    const Nano closing = 2 * (lead - line.heading.ahead(offset));
    if (closing <= 0) return std::nullopt;
    const Wide level = (dot(offset, offset) - squared(lead)) / closing;
    return level > 0 && level < line.length ? std::optional(static_cast<Nano>(level))
                                            : std::nullopt;
}

}  // namespace

Rays::Rays(const ShortestPaths& paths, std::size_t source, const TerrainCost& terrain_cost,
           Nano budget, Nano tolerance)
    : paths_(paths),
      index_(source),
      source_(paths.sources()[source]),
      terrain_cost_(terrain_cost),
      budget_(budget),
      tolerance_(tolerance) {}

Angle Rays::sweep() const {
    const Stretch arc = source_.arc(source_.sweep);
    const Nano reach = terrain_cost_.reach(arc, budget_);
    return reach < arc.line.length ? arc_turn(source_.pivot.radius, reach) : source_.sweep;
}

std::vector<Angle> Rays::turns_to_landmarks() const {
    std::vector<Angle> turns;
    const auto add = [&](const Pivot& mark, Nano radius) {
        if (!within(source_.at, mark.centre, budget_ + radius) ||
            !source_.may_reach(mark.centre, radius))
            return;
        const auto way = paths_.leave(index_, mark);
        if (!way) return;
        // One that is hidden shapes no tip.
        Segment line = way->last;
        line.length = std::max<Nano>(line.length - (mark.radius == 0 ? radius : 0) - tolerance_, 0);
        if (paths_.space().is_clear(line)) turns.push_back(way->turn);
    };
    for (const FreeSpace::Post& post : paths_.space().posts()) add({post.centre, 0}, post.radius);
    const auto [least, most] = paths_.space().bounds();
    for (const FinePoint corner : {least, {most.x, least.y}, most, {least.x, most.y}})
        add({corner, 0}, 0);
    for (const TerrainCost::Patch& patch : terrain_cost_.patches()) {
        for (const FinePoint corner : patch.shape.corners) add({corner, 0}, 0);
        const auto [centre, radius] = patch.shape.circle;
        for (const Nano side : {-radius, Nano{0}, radius}) {
            if (patch.shape.is_round()) add({centre, side}, radius);
        }
    }
    std::sort(turns.begin(), turns.end());
    return turns;
}

Segment Rays::line_at(Angle turn, Nano length) const {
    const Direction heading = Direction::at(source_.heading + source_.hand() * turn);
    return {source_.pivot.touched(heading), heading, length};
}

Rays::Ray Rays::turned(const Ray& ray, Angle turn) const {
    const Segment line = line_at(turn, ray.line.length);
    return {turn, line, line.at(line.length), ray.is_border};
}

Rays::Ray Rays::cast(Angle turn) {
    const Stretch arc = source_.arc(turn);
    const Nano left = std::max<Nano>(budget_ - terrain_cost_.cost(arc), 0);
    Segment line = line_at(turn, left);
    if (const auto blocked = paths_.space().obstruction(line))
        line.length = std::max<Nano>(*blocked - nano_per_micro, 0);
    line.length = terrain_cost_.reach(Stretch{line}, left);
    const bool is_cut =
        line.length > 0 && cut_where_beaten(line, source_.distance + arc.line.length);
    return {turn, line, line.at(line.length), !is_cut};
}

/// The way that cut the last ray most often cuts this one too, which saves a search.
std::optional<Nano> Rays::guess_from_last_rival(const Segment& line, Nano behind) const {
    const auto rough = last_rival_ ? where_level(line, behind, *last_rival_) : std::nullopt;
    const auto rival =
        rough ? paths_.leave(last_rival_->source, {line.at(*rough), 0}) : std::nullopt;
    return rival ? where_level(line, behind, *rival) : std::nullopt;
}

/// Once another way is the shorter, it stays so, and so the place can be closed in on.
bool Rays::cut_where_beaten(Segment& line, Nano behind) {
    const Nano as_good = tolerance_ / 16;
    Nano ours = 0;
    std::optional<Nano> guess = guess_from_last_rival(line, behind);
    std::optional<ShortestPaths::LastLeg> rival;
    if (guess) rival = paths_.way_to(line.at(*guess), behind + *guess + as_good, index_);
    // A way that runs beside this one is level with it all along, and cuts nothing.
    const auto is_level = [&](Nano at) {
        constexpr Length apart = (Length{1} << Direction::bits) / 8;
        return rival->distance >= behind + at - as_good &&
               !within(rival->last.heading.unit, line.heading.unit, apart);
    };
    if (guess && rival && is_level(*guess)) {
        line.length = *guess;
        last_rival_ = rival;
        return true;
    }
    rival = paths_.way_to(line.at(line.length), behind + line.length - as_good, index_);
    if (!rival) return false;
    while (line.length - ours > tolerance_ / 2) {
        guess = rival ? where_level(line, behind, *rival) : std::nullopt;
        const Nano at = guess && *guess > ours ? *guess : (ours + line.length) / 2;
        rival = paths_.way_to(line.at(at), behind + at + as_good, index_);
        (rival ? line.length : ours) = at;
        if (rival) last_rival_ = rival;
        if (rival && rival->distance >= behind + at - as_good) break;
    }
    return true;
}

}  // namespace sortie::gridless
