#include "rulesets/gridless/geometry/shortest_paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <tuple>

namespace sortie::gridless {
namespace {

/// A corner's open side only spares work, as what is just past it fails the test of its tangent.
/// On a post that is no more than a skin, a few nanometres are a wide angle.
Angle leeway_of(const FreeSpace::Post& post) {
    return quarter_turn / (post.true_radius == 0 ? 2 : 100);
}

/// More than skins and footholds can add to a way.
constexpr Nano overshoot = 100 * nano_per_micro;

/// From one heading to another, on a source's hand. Within rounding of none, it is none.
Angle turn_of(const ShortestPaths::Source& source, Angle heading) {
    constexpr Angle rounding = 1 << 10;
    const Angle turn = wrapped(source.hand() * (heading - source.heading));
    return turn > full_turn - rounding ? 0 : turn;
}

std::optional<Segment> straight_part(const ShortestPaths::Source& from, const Pivot& to) {
    const auto line = tangent(from.pivot, to, FreeSpace::rounding);
    if (!line) return std::nullopt;
    return Segment{from.pivot.touched(line->heading), line->heading, line->length};
}

}  // namespace

class ShortestPaths::Search {
public:
    Search(ShortestPaths& paths, std::optional<FinePoint> goal)
        : paths_(paths),
          posts_(paths.space_.posts()),
          goal_(goal),
          bound_(paths.limit_ + overshoot),
          notes_(posts_.size()) {
        for (std::size_t i = 0; goal_ && i < posts_.size(); ++i)
            notes_[i].least_left =
                std::max<Nano>(left_from(posts_[i].centre) - posts_[i].radius, 0);
    }

    void run() {
        spread_from(0);
        while (!queue_.empty() && std::get<0>(queue_.top()) < bound_) {
            Source next = candidates_[std::get<1>(queue_.top())];
            queue_.pop();
            if (is_beaten(next) || !paths_.space_.is_clear(next.arrival)) continue;
            next.sweep = std::min(next.sweep, free_sweep(next));
            const Direction last = Direction::at(next.heading + next.hand() * next.sweep);
            next.last = {next.pivot.touched(last), last, 0};
            notes_[next.post].sources.push_back(paths_.sources_.size());
            paths_.sources_.push_back(next);
            spread_from(paths_.sources_.size() - 1);
        }
    }

private:
    struct Notes {
        Nano least_left = 0;
        std::vector<std::size_t> sources;
        std::optional<std::vector<Angle>> blocked_sides;
    };

    Nano left_from(FinePoint point) const {
        return goal_ ? floor_root(squared_distance(point, *goal_)) : 0;
    }

    /// Whether an earlier arrival at the post gets to the same place as soon.
    bool is_beaten(const Source& late) const {
        for (const std::size_t index : notes_[late.post].sources) {
            const Source& early = paths_.sources_[index];
            const Angle turn = turn_of(early, late.heading);
            if (early.hand() == late.hand() && turn <= early.sweep &&
                early.distance + arc_length(early.pivot.radius, turn) <=
                    late.distance + FreeSpace::give)
                return true;
        }
        return false;
    }

    Angle free_sweep(const Source& source) {
        auto& sides = notes_[source.post].blocked_sides;
        if (!sides) sides = paths_.space_.blocked_sides(posts_[source.post]);
        Angle sweep = arc_turn(source.pivot.radius, bound_ - source.distance);
        for (const Angle side : *sides)
            sweep = std::min(sweep, turn_of(source, side + source.hand() * quarter_turn));
        return sweep;
    }

    void spread_from(std::size_t index) {
        const Source& source = paths_.sources_[index];
        if (const auto way = goal_ ? paths_.leave(index, {*goal_, 0}) : std::nullopt) {
            if (way->distance < bound_ && paths_.space_.is_clear(way->last))
                return void(bound_ = way->distance);
        }
        for (std::size_t post = 0; post < posts_.size(); ++post) {
            const Nano to_spend = bound_ - source.distance - notes_[post].least_left;
            if (to_spend < 0 ||
                !within(source.at, posts_[post].centre, to_spend + posts_[post].radius) ||
                !source.may_reach(posts_[post].centre, posts_[post].radius))
                continue;
            // `offer` adds no source, so the reference stays good.
            offer(index, post, 1);
            offer(index, post, -1);
        }
    }

    void offer(std::size_t from, std::size_t to_post, int hand) {
        const FreeSpace::Post& post = posts_[to_post];
        const Pivot pivot{post.centre, hand * post.radius};
        const auto way = paths_.leave(from, pivot);
        if (!way || way->distance >= bound_) return;
        const Source& parent = paths_.sources_[from];
        const Angle heading = wrapped(parent.heading + parent.hand() * way->turn);
        Angle sweep = full_turn;
        if (post.open_span < full_turn) {
            const Angle leeway = leeway_of(post);
            const Angle into = wrapped(heading - hand * quarter_turn - post.open_from + leeway);
            if (into > post.open_span + 2 * leeway) return;
            sweep = hand > 0 ? post.open_span + 2 * leeway - into : into;
        }
        const Source next{pivot,   way->last, pivot.touched(way->last.heading),
                          heading, sweep,     way->distance,
                          to_post, from,      way->turn};
        if (is_beaten(next)) return;
        queue_.emplace(next.distance + left_from(next.at), candidates_.size());
        candidates_.push_back(next);
    }

    using Entry = std::tuple<Nano, std::size_t>;  // No two are equal, so every library agrees.

    ShortestPaths& paths_;
    const std::vector<FreeSpace::Post>& posts_;
    std::optional<FinePoint> goal_;
    Nano bound_;
    std::vector<Notes> notes_;
    std::vector<Source> candidates_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

bool ShortestPaths::Source::may_reach(FinePoint point, Nano radius) const {
    if (sweep >= half_turn) return true;
    const Nano slack = radius + 2 * FreeSpace::give;
    return hand() * arrival.heading.aside(point - at) >= -slack &&
           hand() * last.heading.aside(point - last.from) <=
               slack + hand() * last.heading.aside(at - last.from);
}

ShortestPaths::ShortestPaths(const FreeSpace& space, Point from, Nano limit,
                             std::optional<Point> goal)
    : space_(space), from_(from), limit_(limit) {
    const auto start = space.foothold(refined(from));
    const auto end = goal ? space.foothold(refined(*goal)) : std::nullopt;
    if (!start || (goal && !end)) return;
    sources_.push_back({{*start, 0}, {*start, {}, 0}, *start, 0, full_turn});
    if (limit > 0) Search(*this, end).run();
    blockers_.resize(sources_.size());
}

std::optional<ShortestPaths::LastLeg> ShortestPaths::leave(std::size_t source,
                                                           const Pivot& to) const {
    const auto straight = straight_part(sources_[source], to);
    return straight ? way_by(source, *straight) : std::nullopt;
}

std::optional<ShortestPaths::LastLeg> ShortestPaths::way_by(std::size_t source,
                                                            const Segment& straight) const {
    const Source& from = sources_[source];
    const Angle turn = turn_of(from, straight.heading.angle());
    if (turn > from.sweep) return std::nullopt;
    return LastLeg{source, turn, straight,
                   from.distance + arc_length(from.pivot.radius, turn) + straight.length};
}

std::optional<ShortestPaths::LastLeg> ShortestPaths::way_to(FinePoint point, Nano bound,
                                                            std::size_t skipped) const {
    if (!sources_.empty() && skipped != 0 && point == sources_[0].at) return LastLeg{};
    std::optional<LastLeg> best;
    // The tests go from the cheapest to the costliest, as a region makes thousands of calls.
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        const Source& source = sources_[i];
        if (source.distance >= bound || !within(source.at, point, bound - source.distance) ||
            i == skipped || !source.may_reach(point, 0))
            continue;
        const auto straight = straight_part(source, {point, 0});
        const auto way = straight && space_.is_clear(*straight, blockers_[i]) ? way_by(i, *straight)
                                                                              : std::nullopt;
        if (!way || way->distance >= bound) continue;
        best = way;
        bound = way->distance;
    }
    return best;
}

std::optional<Route> ShortestPaths::route_to(Point point) const {
    const auto end = space_.foothold(refined(point));
    const auto way = end ? way_to(*end, limit_ + overshoot) : std::nullopt;
    if (!way) return std::nullopt;
    std::vector<Bend> bends;
    Angle turn = way->turn;
    for (std::size_t i = way->source; i != 0; i = sources_[i].parent) {
        const Source& source = sources_[i];
        const Nano radius = space_.posts()[source.post].true_radius;
        // The turn also says which way round a corner of no radius it goes, so it is never 0.
        bends.push_back(
            {{source.pivot.centre, source.hand() * radius}, source.hand() * (turn + 1)});
        turn = source.parent_turn;
    }
    std::reverse(bends.begin(), bends.end());
    return Route::round(from_, std::move(bends), point);
}

}  // namespace sortie::gridless
