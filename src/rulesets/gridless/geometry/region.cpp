#include "rulesets/gridless/geometry/region.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/gridless/geometry/rays.hpp"

namespace sortie::gridless {
namespace {

/// A fan's first and last rays graze something, so they are measured this far inside it.
constexpr Angle hair = quarter_turn >> 14U;
constexpr Angle widest_gap = full_turn / 24;

}  // namespace

/// Casts the rays of one source, and more between two whose tips do not line up.
class RayCaster {
public:
    /// One fan ends and the next begins at each of the `jumps`, where a ray just passes a post.
    RayCaster(const Rays& rays, std::vector<Angle> jumps, Region& region)
        : rays_(rays),
          source_(rays.source()),
          region_(region),
          tolerance_(refined(region.tolerance)),
          jumps_(std::move(jumps)),
          landmarks_(rays.turns_to_landmarks()) {
        const Angle sweep = rays_.sweep();
        std::erase_if(jumps_, [sweep](Angle turn) { return turn >= sweep; });
        jumps_.insert(jumps_.end(), {0, sweep});
        std::sort(jumps_.begin(), jumps_.end());
    }

    bool is_finished() const { return added_ + 1 == jumps_.size(); }
    /// Returns how many rays it has kept.
    std::size_t add_fan() {
        const Angle first = jumps_[added_];
        const Angle last = jumps_[++added_];
        if (last - first <= 2 * hair) return 0;
        add_fan(first, last);
        return region_.fans.back().size();
    }

private:
    using Ray = Rays::Ray;

    void add_fan(Angle first, Angle last) {
        region_.fans.emplace_back();
        rim_is_open_ = false;
        Ray before = rays_.cast(first + hair);
        keep(rays_.turned(before, first));
        for (const Angle turn : landmarks_) {
            if (turn <= before.turn || turn >= last - hair) continue;
            const Ray next = rays_.cast(turn);
            fill_between(before, next);
            keep(next);
            before = next;
        }
        const Ray end = rays_.cast(last - hair);
        fill_between(before, end);
        keep(rays_.turned(end, last));
    }

    void fill_between(const Ray& first, const Ray& last) {
        const Angle spread = last.turn - first.turn;
        const Nano far =
            std::max(first.line.length, last.line.length) + std::abs(source_.pivot.radius);
        if (spread <= widest_gap && arc_length(far, spread) <= 2 * tolerance_) return;
        const Ray middle = rays_.cast(first.turn + spread / 2);
        const bool is_enough = spread <= widest_gap && lines_up(first, middle, last);
        if (!is_enough) fill_between(first, middle);
        keep(middle);
        if (!is_enough) fill_between(middle, last);
    }

    bool lines_up(const Ray& first, const Ray& middle, const Ray& last) const {
        // A long chord may span an S, and one that is partly a border should be short.
        const Nano longest = first.is_border == last.is_border ? 80 * tolerance_ : 16 * tolerance_;
        if (!within(first.tip, last.tip, longest)) return false;
        // A middle that is close to one end says nothing of the gap to the other.
        const Wide before = squared_distance(first.tip, middle.tip);
        const Wide after = squared_distance(middle.tip, last.tip);
        return std::max(before, after) <= 4 * std::min(before, after) + 4 * squared(tolerance_) &&
               compare_distance(nearest_point(first.tip), nearest_point(last.tip),
                                nearest_point(middle.tip), 2 * region_.tolerance) <= 0;
    }

    void keep(const Ray& ray) {
        const Point from = nearest_point(ray.line.from);
        region_.fans.back().push_back({from, nearest_point(ray.tip), ray.is_border});
        const bool was_open =
            std::exchange(rim_is_open_, source_.pivot.radius != 0 && ray.line.length > 0);
        if (rim_is_open_ && !was_open) region_.obstacle_edges.emplace_back();
        if (rim_is_open_) region_.obstacle_edges.back().push_back(from);
    }

    Rays rays_;
    const ShortestPaths::Source& source_;
    Region& region_;
    Nano tolerance_;
    std::vector<Angle> jumps_;
    std::vector<Angle> landmarks_;
    std::size_t added_ = 0;
    bool rim_is_open_ = false;  ///< Whether the last ray that was kept left from a free rim.
};

namespace {

/// The way to a source, as far as the budget lasts, if it runs along the flat of a polygon.
void add_obstacle_edge(const FreeSpace& space, const TerrainCost& terrain_cost,
                       const ShortestPaths::Source& source, Nano budget, Region& region) {
    Segment line = source.arrival;
    const FinePoint inward = across(line.heading.times(source.hand() * nano_per_micro));
    if (space.is_free(line.at(line.length / 2) + inward)) return;
    line.length = terrain_cost.reach(Stretch{line}, budget);
    if (line.length > 0) region.obstacle_edges.push_back(Route{{Stretch{line}}}.outline());
}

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

ReachSearch::ReachSearch(FreeSpace space, TerrainCost terrain_cost, Point from, Length budget)
    : space_(std::move(space)),
      terrain_cost_(std::move(terrain_cost)),
      paths_(space_, from, refined(budget)),
      budget_(refined(budget)) {
    const Point arena = nearest_point(space_.bounds().most);
    region_.tolerance = std::min(budget, arena.x + arena.y) / 300 + 1;
}

ReachSearch::~ReachSearch() = default;

bool ReachSearch::advance(Allowance& allowance) {
    while (!is_finished_ && paths_.search(allowance)) {
        const auto sources = static_cast<std::int64_t>(paths_.sources().size());
        if (caster_ && !caster_->is_finished()) {
            // Each ray looks through the sources for one that has a shorter way.
            allowance.spend(static_cast<std::int64_t>(caster_->add_fan()) * (8 + sources / 12));
        } else if (left_.size() < paths_.sources().size()) {
            begin_source(left_.size());
            allowance.spend(static_cast<std::int64_t>(space_.posts().size()) / 2);
        } else {
            is_finished_ = true;
        }
    }
    return is_finished_;
}

void ReachSearch::begin_source(std::size_t index) {
    const std::vector<ShortestPaths::Source>& sources = paths_.sources();
    const ShortestPaths::Source& source = sources[index];
    Nano& left = left_.emplace_back(budget_);
    if (index > 0) {
        left = left_[source.parent] -
               terrain_cost_.cost(sources[source.parent].arc(source.parent_turn));
        if (left > 0) add_obstacle_edge(space_, terrain_cost_, source, left, region_);
        left -= terrain_cost_.cost(Stretch{source.arrival});
    }
    if (left <= 0) return;
    std::vector<Angle> jumps;
    for (std::size_t child = index + 1; child < sources.size(); ++child) {
        if (sources[child].parent == index) jumps.push_back(sources[child].parent_turn);
    }
    caster_ = std::make_unique<RayCaster>(
        Rays(paths_, index, terrain_cost_, left, refined(region_.tolerance)), std::move(jumps),
        region_);
}

Region visible_region(const FreeSpace& space, Point from, Length range) {
    Region region{{}, {}, range / 4'000 + 1};
    const ShortestPaths paths(space, space.vantage(from), 0);
    if (paths.sources().empty()) return region;
    std::vector<Angle> jumps;
    for (const FreeSpace::Post& post : space.posts()) {
        for (const Nano radius : {-post.radius, post.radius}) {
            const auto way = paths.leave(0, {post.centre, radius});
            if (way && space.is_clear(way->last)) jumps.push_back(way->turn);
        }
    }
    const TerrainCost no_slow_ground;
    const Rays rays(paths, 0, no_slow_ground, refined(range), refined(region.tolerance));
    for (RayCaster caster(rays, std::move(jumps), region); !caster.is_finished();) caster.add_fan();
    return region;
}

}  // namespace sortie::gridless
