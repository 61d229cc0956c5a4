#include "rulesets/gridless/geometry/shortest_paths.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <deque>
#include <queue>
#include <tuple>
#include <utility>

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
    /// It takes no way that is too long to reach the goal within `bound`. With `keeps`, it leaves
    /// the paths fit to be searched on toward another goal.
    Search(ShortestPaths& paths, std::optional<FinePoint> goal, Nano bound, bool keeps)
        : paths_(paths),
          posts_(paths.space_.posts()),
          notes_(paths.notes_),
          goal_(goal),
          bound_(bound),
          keeps_(keeps),
          known_(paths.sources_.size()) {
        notes_.resize(posts_.size());
        near_.resize((posts_.size() + word_bits - 1) / word_bits);
        least_left_.resize(posts_.size());
        const FinePoint start = paths.sources_.front().at;
        const FinePoint middle = midpoint(start, goal.value_or(start));
        for (std::size_t i = 0; i < posts_.size(); ++i) {
            const FreeSpace::Post& post = posts_[i];
            if (goal && !within(middle, post.centre, bound / 2 + post.radius + overshoot)) continue;
            const Nano left =
                goal ? std::max<Nano>(
                           rough_root(squared_distance(post.centre, *goal)) - post.radius, 0)
                     : 0;
            if (left > bound || !within(start, post.centre, bound - left + post.radius)) continue;
            near_[i / word_bits] |= std::uint64_t{1} << i % word_bits;
            least_left_[i] = left;
            ++near_count_;
        }
    }

    bool has_every_post() const { return near_count_ == posts_.size(); }

    /// Goes on until it is done or the allowance is spent.
    void run(Allowance& allowance) {
        const auto may_go_on = [&] {
            allowance.spend(std::exchange(tangents_, 0));
            return !allowance.is_spent();
        };
        while (may_go_on() && spread_ < known_) spread_from(spread_++);
        while (may_go_on() && !queue_.empty() && (keeps_ || std::get<0>(queue_.top()) < bound_)) {
            Source next = candidates_[std::get<1>(queue_.top())];
            queue_.pop();
            tangents_ += takes_all() ? 0 : 2;
            if (is_beaten(next) || (!takes_all() && !paths_.space_.is_clear(next.arrival)))
                continue;
            next.sweep = std::min(next.sweep, free_sweep(next));
            if (keeps_) next.sweep = useful_sweep(next);
            const Direction last = Direction::at(next.heading + next.hand() * next.sweep);
            next.last = {next.pivot.touched(last), last, 0};
            notes_[next.post].sources.push_back(paths_.sources_.size());
            paths_.sources_.push_back(next);
            paths_.blockers_.push_back(0);
            spread_from(paths_.sources_.size() - 1);
        }
    }

private:
    static constexpr std::size_t word_bits = 64;

    /// Whether it takes every candidate in the end, and so may as well weed them out at once.
    bool takes_all() const { return keeps_ || !goal_; }
    /// The longest way that is to be found in full.
    Nano longest() const { return keeps_ ? boundless : bound_; }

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
        Angle sweep = arc_turn(source.pivot.radius, longest() - source.distance);
        for (const Angle side : *sides)
            sweep = std::min(sweep, turn_of(source, side + source.hand() * quarter_turn));
        return sweep;
    }

    /// As far round as it goes before another way to the same place on the rim is as short.
    Angle useful_sweep(const Source& late) const {
        constexpr Angle margin = quarter_turn >> 20;
        const PostNotes& notes = notes_[late.post];
        Angle sweep = late.sweep;
        // Past half a turn, it would be shorter to go round the other way.
        if (notes.blocked_sides->empty() && posts_[late.post].open_span == full_turn)
            sweep = std::min(sweep, half_turn - 1);
        for (const std::size_t index : notes.sources) {
            const Source& early = paths_.sources_[index];
            const Angle turn = turn_of(late, early.heading);
            if (early.hand() == late.hand() && turn + margin < sweep &&
                early.distance <= late.distance + arc_length(late.pivot.radius, turn))
                sweep = turn + margin;
        }
        return sweep;
    }

    void spread_from(std::size_t index) {
        const Source& source = paths_.sources_[index];
        if (keeps_) {
            if (source.distance > bound_ || !within(source.at, *goal_, bound_ - source.distance))
                return;
            paths_.offered_.resize(paths_.sources_.size() * near_.size());
        } else if (const auto way = goal_ ? paths_.leave(index, {*goal_, 0}) : std::nullopt) {
            if (way->distance < bound_ && paths_.space_.is_clear(way->last))
                return void(bound_ = way->distance);
        }
        for (std::size_t word = 0; word < near_.size(); ++word) {
            std::uint64_t unkept = 0;
            std::uint64_t& offered = keeps_ ? paths_.offered_[index * near_.size() + word] : unkept;
            for (std::uint64_t rest = near_[word] & ~offered; rest != 0; rest &= rest - 1) {
                const auto bit = static_cast<unsigned>(std::countr_zero(rest));
                if (offer_if_near(index, word * word_bits + bit))
                    offered |= std::uint64_t{1} << bit;
            }
        }
    }

    /// False if the post may yet be of use to a search with another goal or bound.
    bool offer_if_near(std::size_t from, std::size_t to_post) {
        const Source& source = paths_.sources_[from];
        const FreeSpace::Post& post = posts_[to_post];
        if (!source.may_reach(post.centre, post.radius)) return true;
        const Nano to_spend = bound_ - source.distance - least_left_[to_post];
        if (to_spend < 0 || !within(source.at, post.centre, to_spend + post.radius)) return false;
        offer(from, to_post, 1);
        offer(from, to_post, -1);
        tangents_ += 2;
        return true;
    }

    void offer(std::size_t from, std::size_t to_post, int hand) {
        const FreeSpace::Post& post = posts_[to_post];
        const Pivot pivot{post.centre, hand * post.radius};
        const auto way = paths_.leave(from, pivot);
        if (!way || way->distance >= longest()) return;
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
        if (is_beaten(next) ||
            (takes_all() && !paths_.space_.is_clear(next.arrival, paths_.blockers_[from])))
            return;
        queue_.emplace(next.distance + left_from(next.at), candidates_.size());
        candidates_.push_back(next);
    }

    using Entry = std::tuple<Nano, std::size_t>;  // No two are equal, so every library agrees.

    ShortestPaths& paths_;
    const std::vector<FreeSpace::Post>& posts_;
    std::vector<PostNotes>& notes_;
    std::optional<FinePoint> goal_;
    Nano bound_;
    bool keeps_;
    std::size_t known_;  ///< The sources that were there before it, which it spreads from first.
    std::size_t spread_ = 0;
    std::int64_t tangents_ = 0;  ///< Tried since the allowance was last told.
    std::vector<std::uint64_t>
        near_;  ///< A bit for each post that a way within the bound may pass.
    std::size_t near_count_ = 0;
    std::vector<Nano> least_left_;   ///< From each of those to the goal.
    std::deque<Source> candidates_;  ///< A vector would pause for long to grow.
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
    blockers_.push_back(0);
    if (limit > 0) paused_ = std::make_unique<Search>(*this, end, limit + overshoot, false);
}

bool ShortestPaths::search(Allowance& allowance) {
    if (paused_) paused_->run(allowance);
    if (allowance.is_spent()) return false;
    paused_.reset();
    return true;
}

ShortestPaths::ShortestPaths(const FreeSpace& space, Point from) : ShortestPaths(space, from, 0) {
    limit_ = boundless;
}

ShortestPaths::~ShortestPaths() = default;

std::optional<Route> ShortestPaths::find_route_to(Point point, Allowance& allowance) {
    const auto end = sources_.empty() ? std::nullopt : space_.foothold(refined(point));
    if (!search(allowance) || !end) return std::nullopt;
    const Nano straight = ceiling_root(squared_distance(sources_.front().at, *end));
    // Points are asked for in clusters, so the last detour is a good guess.
    const Nano margin = straight / 64 + overshoot;
    Nano bound = std::min(straight + last_detour_ + margin, boundless);
    for (;; bound = std::min(straight + 3 * (bound - straight), boundless)) {
        auto way = way_to(*end, bound);
        Search search(*this, end, way ? way->distance : bound, true);
        const std::size_t known = sources_.size();
        search.run(allowance);
        if (allowance.is_spent()) {
            paused_ = std::make_unique<Search>(std::move(search));
            // The next attempt starts at this width.
            last_detour_ = std::max<Nano>(bound - straight - margin, 0);
            return std::nullopt;
        }
        if (sources_.size() > known) way = way_to(*end, bound);
        if (way) {
            last_detour_ = std::max<Nano>(way->distance - straight, 0);
            return route_by(*way, point);
        }
        if (bound == boundless || space_.separates(sources_.front().at, *end)) return std::nullopt;
        if (search.has_every_post()) bound = boundless;
    }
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
    return way ? std::optional(route_by(*way, point)) : std::nullopt;
}

Route ShortestPaths::route_by(const LastLeg& way, Point point) const {
    std::vector<Bend> bends;
    Angle turn = way.turn;
    for (std::size_t i = way.source; i != 0; i = sources_[i].parent) {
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
