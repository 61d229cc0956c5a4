#include "rules/gridless/space/region.hpp"

#include <algorithm>
#include <utility>

namespace sortie::gridless {
namespace {

/// Casts rays from each source of a field, and more between two whose tips do not line up.
class Surveyor {
public:
    Surveyor(const Field& field, const Going& going, Length budget, Length tolerance)
        : field_(field), going_(going), budget_(refined(budget)) {
        region_.tolerance = std::max<Length>(tolerance, 1);
        tolerance_ = refined(region_.tolerance);
    }

    Region survey() && {
        const std::vector<Field::Source>& sources = field_.sources();
        for (source_ = 0; source_ < sources.size(); ++source_) {
            const Field::Source& here = source();
            costs_.push_back(source_ == 0 ? 0
                                          : cost_round(here.parent, here.parent_turn) +
                                                going_.cost(Stretch{here.arrival}));
            if (source_ > 0) add_hug_of_side();
            if (costs_.back() < budget_) add_fans();
        }
        return std::move(region_);
    }

private:
    struct Ray {
        Angle turn = 0;
        Segment line;
        FinePoint tip;
        bool is_border = true;
    };

    const Field::Source& source() const { return field_.sources()[source_]; }

    static Stretch arc_of(const Field::Source& from, Angle turn) {
        return {{from.at, from.arrival.heading, arc_length(from.pivot.radius, turn)},
                from.pivot.radius};
    }

    Nano cost_round(std::size_t index, Angle turn) const {
        return costs_[index] + going_.cost(arc_of(field_.sources()[index], turn));
    }

    /// The way here, if it runs along the flat of a polygon.
    void add_hug_of_side() {
        Segment line = source().arrival;
        const FinePoint inward = across(line.heading.times(source().hand() * nano_per_micro));
        if (field_.room().is_free(line.at(line.length / 2) + inward)) return;
        line.length = going_.reach(Stretch{line},
                                   budget_ - cost_round(source().parent, source().parent_turn));
        if (line.length > 0) region_.hugs.push_back(Route{{Stretch{line}}}.outline());
    }

    /// One fan ends and the next begins where a way passes a post, as the rays jump there.
    void add_fans() {
        const Field::Source& here = source();
        Angle sweep = here.sweep;
        if (source_ > 0) {
            const Stretch arc = arc_of(here, sweep);
            const Nano reach = going_.reach(arc, budget_ - costs_.back());
            if (reach < arc.line.length) sweep = arc_turn(here.pivot.radius, reach);
        }
        std::vector<Angle> ends{sweep};
        for (std::size_t i = source_ + 1; i < field_.sources().size(); ++i) {
            const Field::Source& child = field_.sources()[i];
            if (child.parent == source_ && child.parent_turn < sweep)
                ends.push_back(child.parent_turn);
        }
        std::sort(ends.begin(), ends.end());
        const std::vector<Angle> landmarks = turns_to_landmarks();
        constexpr Angle hair = quarter_turn >> 14U;
        Angle first = 0;
        for (const Angle end : ends) {
            if (end - first > 2 * hair) add_fan(first + hair, end - hair, landmarks);
            first = end;
        }
    }

    /// A ray is aimed at each of these, so that nothing slips between two.
    std::vector<Angle> turns_to_landmarks() const {
        std::vector<Angle> turns;
        const auto add = [&](FinePoint at, Nano radius) {
            if (!within(source().at, at, budget_ - costs_.back() + radius)) return;
            if (const auto way = field_.leave(source_, {at, 0})) turns.push_back(way->turn);
        };
        for (const Room::Post& post : field_.room().posts()) add(post.centre, post.radius);
        for (const Going::Patch& patch : going_.patches()) {
            if (patch.shape.is_round()) add(patch.shape.circle.centre, patch.shape.circle.radius);
            for (const FinePoint corner : patch.shape.corners) add(corner, 0);
        }
        std::sort(turns.begin(), turns.end());
        return turns;
    }

    void add_fan(Angle first, Angle last, const std::vector<Angle>& landmarks) {
        region_.fans.emplace_back();
        rim_is_open_ = false;
        Ray before = cast(first);
        keep(before);
        auto landmark = std::upper_bound(landmarks.begin(), landmarks.end(), first);
        while (before.turn < last) {
            const Ray next =
                cast(landmark != landmarks.end() && *landmark < last ? *landmark++ : last);
            fill_between(before, next);
            keep(next);
            before = next;
        }
    }

    void fill_between(const Ray& first, const Ray& last) {
        constexpr Angle widest = full_turn / 24;
        const Angle spread = last.turn - first.turn;
        const Nano longer = std::max(first.line.length, last.line.length);
        const Nano far = spread > widest ? budget_ : longer + std::abs(source().pivot.radius);
        if (arc_length(far, spread) <= 2 * tolerance_) return;
        const Ray middle = cast(first.turn + spread / 2);
        const bool is_enough = spread <= widest && first.is_border == last.is_border &&
                               lines_up(first.tip, middle.tip, last.tip);
        if (!is_enough) fill_between(first, middle);
        keep(middle);
        if (!is_enough) fill_between(middle, last);
    }

    /// A middle that is close to an end says nothing of the gap to the other, where a jump may lie.
    bool lines_up(FinePoint first, FinePoint middle, FinePoint last) const {
        const Wide before = squared_distance(first, middle);
        const Wide after = squared_distance(middle, last);
        if (std::max(before, after) > 4 * std::min(before, after) + squared(2 * tolerance_))
            return false;
        return compare_distance(nearest_point(first), nearest_point(last), nearest_point(middle),
                                2 * region_.tolerance) <= 0;
    }

    void keep(const Ray& ray) {
        region_.fans.back().push_back(
            {nearest_point(ray.line.from), nearest_point(ray.tip), ray.is_border});
        const bool was_open = std::exchange(rim_is_open_, source_ > 0 && ray.line.length > 0);
        if (rim_is_open_ && !was_open) region_.hugs.emplace_back();
        if (rim_is_open_) region_.hugs.back().push_back(nearest_point(ray.line.from));
    }

    Ray cast(Angle turn) const {
        const Field::Source& here = source();
        const Heading heading = Heading::at(here.heading + here.hand() * turn);
        const Nano left = std::max<Nano>(budget_ - cost_round(source_, turn), 0);
        Ray ray{turn, {here.pivot.touched(heading), heading, left}, {}};
        Segment& line = ray.line;
        if (const auto blocked = field_.room().obstruction(line))
            line.length = std::max<Nano>(*blocked - nano_per_micro, 0);
        line.length = going_.reach(Stretch{line}, left);
        ray.is_border =
            !cut_where_beaten(line, here.distance + arc_length(here.pivot.radius, turn));
        ray.tip = line.at(line.length);
        return ray;
    }

    /// Ends a ray where another way becomes the shorter, as it then stays. True if there is one.
    bool cut_where_beaten(Segment& line, Nano behind) const {
        const Nano as_good = tolerance_ / 16;
        auto rival = field_.way_to(line.at(line.length), behind + line.length - as_good, source_);
        if (!rival) return false;
        Nano ours = 0;
        while (line.length - ours > tolerance_ / 2) {
            Nano guess = rival ? where_level(line, behind, *rival) : -1;
            if (guess <= ours || guess >= line.length) guess = (ours + line.length) / 2;
            rival = field_.way_to(line.at(guess), behind + guess + as_good, source_);
            (rival ? line.length : ours) = guess;
            if (rival && rival->distance >= behind + guess - as_good) break;
        }
        return true;
    }

    /// Where the ray and a rival would be equally long, if the rival left from the same place.
    static Nano where_level(const Segment& line, Nano behind, const Field::Way& rival) {
        const FinePoint offset = line.from - rival.last.from;
        const Nano lead = behind - (rival.distance - rival.last.length);
        const Nano closing = 2 * (lead - line.heading.ahead(offset));
        if (closing <= 0) return -1;
        return static_cast<Nano>(
            std::clamp<Wide>((dot(offset, offset) - squared(lead)) / closing, -1, line.length));
    }

    const Field& field_;
    const Going& going_;
    Nano budget_;
    Nano tolerance_ = 0;
    std::size_t source_ = 0;
    std::vector<Nano> costs_;   ///< Of the way to each source so far.
    bool rim_is_open_ = false;  ///< Whether the last ray that was kept left from a free rim.
    Region region_;
};

bool is_in_triangle(Point a, Point b, Point c, Point point) {
    const int facing = sign(cross(b - a, c - a));
    return facing != 0 && facing * cross(b - a, point - a) >= 0 &&
           facing * cross(c - b, point - b) >= 0 && facing * cross(a - c, point - c) >= 0;
}

}  // namespace

bool Region::contains(Point point) const {
    for (const Fan& fan : fans) {
        for (std::size_t i = 1; i < fan.size(); ++i) {
            if (is_in_triangle(fan[i - 1].from, fan[i - 1].to, fan[i].to, point) ||
                is_in_triangle(fan[i - 1].from, fan[i].to, fan[i].from, point))
                return true;
        }
    }
    return false;
}

Region reachable_region(const Field& field, const Going& going, Length budget) {
    return Surveyor(field, going, budget, budget / 400).survey();
}

Region visible_region(const Room& room, Point from, Length range) {
    return Surveyor(Field(room, from, 0), Going(), range, range / 4'000).survey();
}

}  // namespace sortie::gridless
